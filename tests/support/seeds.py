"""Seeds for the tests that play many random games."""

import pytest


def mostly_slow(count, quick):
    """The seeds below `count`, as parameters. All but `quick` are marked as slow."""
    return [
        seed if seed == quick else pytest.param(seed, marks=pytest.mark.slow)
        for seed in range(count)
    ]
