"""A small network that reads a player's conduct. tools/fit_beliefs.py fits it."""

from collections.abc import Sequence
from functools import cache
from operator import mul

from ...content.schemas import load_checked, mapping

BELIEFS_FILE = "beliefs.yaml"

# A row for each unit: its weights, and last its bias.
Layer = list[list[float]]


@cache
def _layers() -> tuple[Layer, Layer]:
    found = load_checked(BELIEFS_FILE, mapping({"hidden": list, "output": list}))
    return found["hidden"], found["output"]


def judge(signs: Sequence[float]) -> list[float]:
    """As logarithms of odds: that the player owns this monk, and then each manner if they do."""
    hidden, output = _layers()
    sums = [sum(map(mul, signs, row), row[-1]) for row in hidden]
    active = [value if value > 0 else 0.0 for value in sums]
    return [sum(map(mul, active, row), row[-1]) for row in output]
