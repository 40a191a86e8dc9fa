"""Pages and files to take away from the app."""
