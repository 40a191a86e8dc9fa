"""The game at the table, and what opens from it."""
