"""Past games, the people who played them, and the standings."""
