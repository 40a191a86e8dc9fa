"""Starting a game: the steps of New game, and the forms that they are made of."""
