"""The widgets that show a game: its board, its days and its verdict."""
