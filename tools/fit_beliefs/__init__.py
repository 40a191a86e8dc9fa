"""Fits the network that reads who is who. Run it with `python -m tools.fit_beliefs`."""
