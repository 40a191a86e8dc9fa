"""Ranks a player's moves, reveals and guesses by a forecast of the final scores."""
