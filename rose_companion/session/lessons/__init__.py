"""The tutorial, its guided game and the quiz."""
