"""Beliefs, search and bots. They see a game's public steps and one player's secret."""
