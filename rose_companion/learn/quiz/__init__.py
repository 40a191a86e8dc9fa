"""A quiz that never runs out: positions made at random, and marked by the engine."""
