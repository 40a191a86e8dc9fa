"""Advice for one player, whichever front end asks for it."""
