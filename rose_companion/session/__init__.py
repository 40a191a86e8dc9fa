"""Everything that a user can do, with no screen. Front ends show these views and pass on input."""
