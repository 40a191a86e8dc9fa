"""The widgets of the rulebook, the lessons and the quiz."""
