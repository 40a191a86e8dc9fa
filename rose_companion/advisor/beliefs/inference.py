"""A position, with what each player's moves so far suggest about their monk."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from math import exp

from ...engine.entries import Move
from ...engine.game import Step
from ...engine.pieces import MONKS
from ...engine.state import State
from ...record.parse.source import MAX_LINES
from ..simulator.board import MONK_INDEXES, Board
from .deals import WeightedDeal, weighted_deals
from .impressions import RULED_OUT, Impression, impression_of
from .move_features import MoveFeatures, features_of_step

_NO_MOVES = MoveFeatures()
# So small that a deal which doubts one more reveal than another counts for nothing beside it.
_ODDS_OF_A_WRONG_REVEAL = 1e-40


class Inference:
    def __init__(
        self,
        state: State,
        features_by_seat: Mapping[str, MoveFeatures],
        before_catch_up: State | None = None,
    ) -> None:
        self.state = state
        self._features_by_seat = features_by_seat
        # A catch-up says nothing about anyone. Until the next move, players are judged by the
        # board as it stood before it.
        self._before_catch_up = before_catch_up

    def after(self, steps: Iterable[Step]) -> "Inference":
        state = self.state
        features_by_seat = dict(self._features_by_seat)
        before_catch_up = self._before_catch_up
        for step in steps:
            state = step.after
            if step.is_catch_up:
                before_catch_up = before_catch_up or step.before
            elif isinstance(step.entry, Move):
                before_catch_up = None
                seat = step.before.turn
                so_far = features_by_seat.get(seat, _NO_MOVES)
                features_by_seat[seat] = so_far.plus(_cached_move_features(_StepKey(step)))
        return Inference(state, features_by_seat, before_catch_up)

    def on_the_present_board(self) -> "Inference":
        """Return the same moves, judged by the board as any catch-up has left it."""
        if self._before_catch_up is None:
            return self
        return Inference(self.state, self._features_by_seat)

    def move_features(self, seat: str) -> MoveFeatures:
        return self._features_by_seat.get(seat, _NO_MOVES)

    def possible_monks(self, seat: str) -> list[int]:
        """Return the monks that a seat has not revealed, or all if by some slip none is left."""
        revealed = self.state.players[seat].revealed
        unrevealed = [monk for monk in MONK_INDEXES if MONKS[monk] not in revealed]
        return unrevealed or list(MONK_INDEXES)

    @cached_property
    def board(self) -> Board:
        """The position on the quick board. It is shared, so copy it before changing it."""
        return Board(self.state)

    @cached_property
    def impressions(self) -> list[Impression]:
        """One for each seat, in order."""
        board = Board(self._before_catch_up) if self._before_catch_up else self.board
        return [
            impression_of(self.move_features(seat), self.possible_monks(seat), board)
            for seat in self.state.players
        ]

    def deals(
        self, knowing: tuple[str, str] | None = None, trust: float = 1.0
    ) -> list[WeightedDeal]:
        """Return every deal of monks that the reveals allow, with its chance.

        `knowing` is a seat and its monk. With `trust` below 1, the impressions count for less.
        """
        deals = weighted_deals(self._odds_by_seat(knowing, trust, odds_if_revealed=0.0))
        if deals:
            return deals
        # Reveals that leave no deal at all hold a slip, so as few as possible are doubted.
        return weighted_deals(self._odds_by_seat(knowing, trust, _ODDS_OF_A_WRONG_REVEAL))

    def _odds_by_seat(
        self, knowing: tuple[str, str] | None, trust: float, odds_if_revealed: float
    ) -> list[list[float]]:
        known_seat, known_monk = knowing or (None, None)
        odds_by_seat = []
        for seat, impression in zip(self.state.players, self.impressions, strict=True):
            if seat == known_seat:
                odds = [1.0 if monk == known_monk else 0.0 for monk in MONKS]
            else:
                odds = [
                    odds_if_revealed if log_odds == RULED_OUT else exp(trust * log_odds)
                    for log_odds in impression.log_odds
                ]
            odds_by_seat.append(odds)
        return odds_by_seat


def infer(steps: Sequence[Step]) -> Inference:
    """Return the inference after all these steps."""
    return Inference(State(), {}).after(steps)


def inferences(steps: Sequence[Step]) -> Iterator[Inference]:
    """Yield the inference after each step."""
    inference = infer(())
    for step in steps:
        inference = inference.after([step])
        yield inference


class _StepKey:
    """Steps hold dictionaries and cannot be hashed, so the cache knows them by identity."""

    def __init__(self, step: Step) -> None:
        self.step = step

    def __hash__(self) -> int:
        return id(self.step)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _StepKey) and self.step is other.step


# Room for the longest record: a cache one move too small forgets each just before it is needed.
@lru_cache(maxsize=MAX_LINES)
def _cached_move_features(key: _StepKey) -> MoveFeatures:
    return features_of_step(key.step)
