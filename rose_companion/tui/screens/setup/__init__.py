"""The ways to begin a game."""
