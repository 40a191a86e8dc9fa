"""The opponents of a practice game, and its dealer."""
