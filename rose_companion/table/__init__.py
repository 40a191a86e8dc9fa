"""The game in hand: its record, its undo history, and saving both."""
