"""The rulebook, its search, the lessons, the coach and the quiz."""
