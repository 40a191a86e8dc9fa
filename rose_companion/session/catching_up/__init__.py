"""Checking the game against the real board, and catching up with it."""
