"""Seeded games between simulated players, to fit and measure the advisor."""
