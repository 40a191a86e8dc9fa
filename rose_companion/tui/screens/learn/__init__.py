"""The rulebook, the tutorial and the quiz."""
