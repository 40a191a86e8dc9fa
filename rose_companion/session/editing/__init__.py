"""Changing an earlier entry of a game."""
