"""A small network that judges a player by their moves. tools/fit_beliefs fits it."""

from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from ...content.schemas import load_checked, mapping

BELIEFS_FILE = "beliefs.yaml"

# A row for each unit: its weights, and last its bias.
Layer = list[list[float]]


class Prediction(NamedTuple):
    """The network's outputs for one player and one monk, as logarithms of odds."""

    owns_monk: float
    # By `PlayerType`, supposing that the player owns him.
    player_types: list[float]


def predict(inputs: Sequence[float]) -> Prediction:
    hidden_layer, output_layer = _layers()
    hidden = [value if value > 0 else 0.0 for value in _weighted_sums(hidden_layer, inputs)]
    outputs = _weighted_sums(output_layer, hidden)
    return Prediction(outputs[0], outputs[1:])


def _weighted_sums(layer: Layer, inputs: Sequence[float]) -> list[float]:
    # `map` stops at the last input, so the bias is only the sum's starting value.
    return [sum(map(mul, inputs, row), row[-1]) for row in layer]


@cache
def _layers() -> tuple[Layer, Layer]:
    layers = load_checked(BELIEFS_FILE, mapping({"hidden": list, "output": list}))
    return layers["hidden"], layers["output"]
