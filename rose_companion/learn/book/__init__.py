"""The rulebook's topics, facts and pictures, in one language."""
