"""A game's evidence added up for each player, and the deals of monks that it allows."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import exp
from operator import add, mul
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.entries import Move
from ..engine.game import Step
from ..engine.pieces import MONKS
from ..engine.state import State
from ..record.source import MOST_LINES
from .board import EACH_MONK
from .evidence import Evidence, Row, evidence_of

# Careless, subtle and greedy, before any move is seen.
_STYLE_PRIOR = (0.35, 0.25, 0.4)
# How often a player has the style that prevails at the table.
_ALIKE = 0.7
# How often the monk that a subtle player seems to favour is a decoy.
_BLUFF = 0.65
_NOTHING = Evidence(*[(0.0,) * len(MONKS)] * 3)

# Each seat's monk, with the chance of that deal.
Lineup = tuple[tuple[int, ...], float]


class _Seen:
    """Steps hold dictionaries and cannot be hashed, so the cache knows them by identity."""

    def __init__(self, step: Step, mix: Mix) -> None:
        self.step, self.mix = step, mix

    def __hash__(self) -> int:
        return id(self.step)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Seen) and self.step is other.step and self.mix == other.mix


# Room for the longest record: a cache one move too small forgets each just before it is needed.
@lru_cache(maxsize=MOST_LINES)
def _evidence(seen: _Seen) -> Evidence | None:
    return evidence_of(seen.step, seen.mix)


@lru_cache(maxsize=1 << 8)
def _likelihoods(evidence: Evidence) -> tuple[Row, ...]:
    """By monk, then by style, up to one factor."""
    subtle, greedy, _ = evidence
    top = max(0.0, *subtle, *greedy)
    favours = [exp(value - top) for value in subtle]
    bluff = _BLUFF * sum(favours) / len(favours)
    # The floor keeps a monk possible however long the record speaks against him.
    careless = exp(-top) + 1e-12
    return tuple(
        (careless, (1 - _BLUFF) * favours[monk] + bluff, exp(greedy[monk] - top))
        for monk in EACH_MONK
    )


class Inference(NamedTuple):
    state: State
    totals: Mapping[str, Evidence]

    def helped(self, seat: str) -> Row:
        return self.totals.get(seat, _NOTHING).helped

    def styles(self, seat: str) -> list[Row]:
        """For each monk, the unscaled odds that the seat owns him and plays in each style."""
        table: Row = _STYLE_PRIOR
        for other, evidence in self.totals.items():
            if other != seat:
                fits = [sum(column) for column in zip(*_likelihoods(evidence), strict=True)]
                usual = sum(map(mul, fits, _STYLE_PRIOR))
                table = tuple(map(mul, table, [_ALIKE * fit / usual + 1 - _ALIKE for fit in fits]))
        prior = [
            _ALIKE * odds / sum(table) + (1 - _ALIKE) * usual
            for odds, usual in zip(table, _STYLE_PRIOR, strict=True)
        ]
        return [
            tuple(map(mul, prior, row)) for row in _likelihoods(self.totals.get(seat, _NOTHING))
        ]

    def deals(self, knowing: tuple[str, str] | None = None) -> list[Lineup]:
        # Reveals that leave no deal at all hold a slip, so then as few as possible are doubted.
        return self._deals(knowing, 0.0) or self._deals(knowing, 1e-20)

    def _deals(self, knowing: tuple[str, str] | None, doubt: float) -> list[Lineup]:
        deals: list[Lineup] = [((), 1.0)]
        for seat, player in self.state.players.items():
            odds = [
                sum(styles) * (doubt if monk in player.revealed else 1.0)
                for monk, styles in zip(MONKS, self.styles(seat), strict=True)
            ]
            if knowing and knowing[0] == seat:
                odds = [float(monk == knowing[1]) for monk in MONKS]
            possible = [(monk, chance) for monk, chance in enumerate(odds) if chance]
            deals = [
                ((*monks, monk), so_far * chance)
                for monks, so_far in deals
                for monk, chance in possible
                if monk not in monks
            ]
        total = sum([chance for _, chance in deals])
        return [(monks, chance / total) for monks, chance in deals]


def marginals(deals: Sequence[Lineup]) -> list[list[float]]:
    rows = [[0.0] * len(MONKS) for _ in deals[0][0]]
    for monks, chance in deals:
        for row, monk in zip(rows, monks, strict=True):
            row[monk] += chance
    return rows


def inferences(steps: Sequence[Step], mix: Mix) -> Iterator[Inference]:
    """One after each step."""
    totals: dict[str, Evidence] = {}
    for step in steps:
        if isinstance(step.entry, Move) and (found := _evidence(_Seen(step, mix))):
            seat = step.before.turn
            rows = zip(totals.get(seat, _NOTHING), found, strict=True)
            totals = {**totals, seat: Evidence(*[tuple(map(add, *pair)) for pair in rows])}
        yield Inference(step.after, totals)


def infer(steps: Sequence[Step], mix: Mix) -> Inference:
    return [Inference(State(), {}), *inferences(steps, mix)][-1]
