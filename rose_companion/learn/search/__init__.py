"""Finds the fact that answers a question."""
