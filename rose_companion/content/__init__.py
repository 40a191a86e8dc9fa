"""Loads and validates data/."""
