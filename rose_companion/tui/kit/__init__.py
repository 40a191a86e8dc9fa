"""Lines of styled text, and the two widgets that show every page."""
