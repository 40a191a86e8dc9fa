"""The one meaning of a chance of winning: at a table of players about as good as you."""

from collections.abc import Sequence
from math import exp, sqrt

from ...engine.verdict import POINTS_FOR_A_GUESS
from ..beliefs.inference import Inference
from ..counsel import Play
from ..weights import CALIBRATION, WEIGHTS, Calibration
from .forecast import card_points, clues_tonight, read_by_others


def win_chances(
    inference: Inference, knowing: tuple[str, str] | None = None, fit: Calibration = CALIBRATION
) -> dict[str, float]:
    """Every seat's, from public facts and perhaps one seat's monk. They sum to 1."""
    state = inference.state
    if state.result:
        winners = state.result.winners
        return {seat: (seat in winners) / len(winners) for seat in state.players}
    if not state.has_enough_players:
        return dict.fromkeys(state.players, 1.0)
    odds = _odds(inference, fit)
    totals = [0.0] * len(odds)
    for monks, chance in inference.deals(knowing, fit.trust):
        each = list(map(list.__getitem__, odds, monks))
        scale = chance / sum(each)
        totals = [total + scale * own for total, own in zip(totals, each, strict=True)]
    return {seat: min(1.0, total) for seat, total in zip(state.players, totals, strict=True)}


def own_chance(inference: Inference, seat: str, monk: str, fit: Calibration = CALIBRATION) -> float:
    return win_chances(inference, (seat, monk), fit)[seat]


def with_chances(plays: Sequence[Play], best: float, inference: Inference) -> tuple[Play, ...]:
    """From the best play's chance, and how far behind it each one is."""
    spread = _spread(inference, CALIBRATION)
    odds = [best * exp(-play.behind / spread) for play in plays]
    return tuple(
        play._replace(win_chance=own and own / (own + (1 - best)))
        for play, own in zip(plays, odds, strict=True)
    )


def _spread(inference: Inference, fit: Calibration) -> float:
    """A guess counts for more at a small table, and so does the luck of it."""
    guess = POINTS_FOR_A_GUESS[len(inference.state.players)]
    return (
        fit.spread
        + fit.spread_a_guess * guess
        + fit.spread_to_come * sqrt(inference.board.share_to_come)
    )


def _odds(inference: Inference, fit: Calibration) -> list[list[float]]:
    """By seat and monk, from the score that is forecast for them."""
    board, players = inference.board, len(inference.state.players)
    clues, points = clues_tonight(board, WEIGHTS), card_points(board, WEIGHTS)
    if not board.is_over:
        waits = [(seat - board.turn) % players / players for seat in range(players)]
        points = [cards + fit.tempo * wait for cards, wait in zip(points, waits, strict=True)]
    at_stake = fit.unmasking * POINTS_FOR_A_GUESS[players] * (players - 1)
    scores = [
        [own + cards + at_stake * named for own, named in zip(clues, read, strict=True)]
        for cards, read in zip(points, read_by_others(inference, WEIGHTS), strict=True)
    ]
    least, spread = min(map(min, scores)), _spread(inference, fit)
    return [[exp(max(-200.0, (least - score) / spread)) for score in row] for row in scores]
