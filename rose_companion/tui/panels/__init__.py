"""Functions from a game to lines of styled text."""
