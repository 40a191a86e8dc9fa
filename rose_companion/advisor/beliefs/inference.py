"""Each player's conduct added up, what it suggests, and the deals of monks that it allows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from math import exp
from typing import NamedTuple

from ...engine.entries import Move
from ...engine.game import Step
from ...engine.pieces import MONKS
from ...engine.state import State
from ...record.parse.source import MAX_LINES
from ..simulator.board import MONK_INDEXES, Board
from ..styles import PlayerType
from .move_features import MoveFeatures, Row, conduct_in, network_inputs
from .network import judge

# Each seat's monk, with the chance of that deal.
Lineup = tuple[tuple[int, ...], float]

_NO_CONDUCT = MoveFeatures()
# The logarithm of the odds of a colour that was revealed, and the furthest that any other goes.
RULED_OUT, _SUREST = -60.0, 12.0


class _Seen:
    """Steps hold dictionaries and cannot be hashed, so the cache knows them by identity."""

    def __init__(self, step: Step) -> None:
        self.step = step

    def __hash__(self) -> int:
        return id(self.step)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Seen) and self.step is other.step


# Room for the longest record: a cache one move too small forgets each just before it is needed.
@lru_cache(maxsize=MAX_LINES)
def _cached_move_features(seen: _Seen) -> MoveFeatures:
    return conduct_in(seen.step)


class Impression(NamedTuple):
    """What one player looks like to the table, by monk."""

    # The logarithm of the odds that they own him.
    owns: Row
    # The chance of each manner of play, if they do.
    manners: tuple[Row, ...]


def impression_of(conduct: MoveFeatures, possible: Sequence[int], board: Board) -> Impression:
    standing = board.projected_clues(board.suspicion, board.clues)
    signs = network_inputs(conduct, possible, standing, 1 - board.share_to_come, len(board.held))
    judged = dict(zip(possible, map(judge, signs), strict=True))
    top = max([outputs[0] for outputs in judged.values()])
    owns, manners = [], []
    for monk in MONK_INDEXES:
        odds, *styles = judged.get(monk) or [RULED_OUT] + [0.0] * len(PlayerType)
        owns.append(max(odds - top, -_SUREST) if monk in judged else RULED_OUT)
        manners.append(shares([exp(value - max(styles)) for value in styles]))
    return Impression(tuple(owns), tuple(manners))


def shares(odds: Sequence[float]) -> Row:
    total = sum(odds)
    return tuple([each / total for each in odds])


class Inference:
    def __init__(self, state: State, conducts: Mapping[str, MoveFeatures]) -> None:
        self.state, self._conducts = state, conducts

    def after(self, steps: Iterable[Step]) -> "Inference":
        inference = self
        for step in steps:
            conducts = inference._conducts
            if isinstance(step.entry, Move):
                seat = step.before.turn
                conducts = {
                    **conducts,
                    seat: inference.move_features(seat).plus(_cached_move_features(_Seen(step))),
                }
            inference = Inference(step.after, conducts)
        return inference

    def move_features(self, seat: str) -> MoveFeatures:
        return self._conducts.get(seat, _NO_CONDUCT)

    def possible_monks(self, seat: str) -> list[int]:
        revealed = self.state.players[seat].revealed
        return [monk for monk in MONK_INDEXES if MONKS[monk] not in revealed] or list(MONK_INDEXES)

    @cached_property
    def board(self) -> Board:
        """Copy it before changing it."""
        return Board(self.state)

    @cached_property
    def impressions(self) -> list[Impression]:
        seats = self.state.players
        return [
            impression_of(self.move_features(seat), self.possible_monks(seat), self.board)
            for seat in seats
        ]

    def deals(self, knowing: tuple[str, str] | None = None, trust: float = 1.0) -> list[Lineup]:
        """With `trust` below 1, impressions count for less."""
        rows = [
            [0.0 if value == RULED_OUT else exp(trust * value) for value in owns]
            for owns, _ in self.impressions
        ]
        # Reveals that leave no deal at all hold a slip, so then as few as possible are doubted.
        return self._deals(knowing, rows) or self._deals(
            knowing, [[odds or 1e-40 for odds in row] for row in rows]
        )

    def _deals(self, knowing: tuple[str, str] | None, rows: list[list[float]]) -> list[Lineup]:
        deals: list[Lineup] = [((), 1.0)]
        for seat, odds in zip(self.state.players, rows, strict=True):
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


def inferences(steps: Sequence[Step]) -> Iterator[Inference]:
    """One after each step."""
    inference = infer(())
    for step in steps:
        yield (inference := inference.after([step]))


def infer(steps: Sequence[Step]) -> Inference:
    return Inference(State(), {}).after(steps)
