"""Past games, standings, reviews and exports."""
