"""What one player looks like to the table, before the other players are taken into account."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from ..simulator.board import MONK_INDEXES, Board
from ..styles import PlayerType
from .move_features import MoveFeatures, network_inputs
from .network import predict

# The log odds of a colour that the player has revealed.
RULED_OUT = -60.0
# The lowest log odds of any other colour.
_LEAST_LIKELY = -12.0
_EVEN_CHANCES = (1 / len(PlayerType),) * len(PlayerType)


class Impression(NamedTuple):
    # By monk: the logarithm of the odds that the player owns him. The likeliest monk has 0.
    log_odds: tuple[float, ...]
    # By monk: the chance of each `PlayerType`, supposing that the player owns him.
    type_chances: tuple[tuple[float, ...], ...]


def impression_of(features: MoveFeatures, possible: Sequence[int], board: Board) -> Impression:
    """Judge a player who has made these moves and may own any of the `possible` monks."""
    predictions = [predict(inputs) for inputs in network_inputs(features, possible, board)]
    highest = max([prediction.owns_monk for prediction in predictions])

    log_odds = [RULED_OUT for _ in MONK_INDEXES]
    type_chances = [_EVEN_CHANCES for _ in MONK_INDEXES]
    for monk, prediction in zip(possible, predictions, strict=True):
        log_odds[monk] = max(prediction.owns_monk - highest, _LEAST_LIKELY)
        type_chances[monk] = _softmax(prediction.player_types)
    return Impression(tuple(log_odds), tuple(type_chances))


def _softmax(log_odds: Sequence[float]) -> tuple[float, ...]:
    highest = max(log_odds)
    odds = [exp(value - highest) for value in log_odds]
    total = sum(odds)
    return tuple([value / total for value in odds])
