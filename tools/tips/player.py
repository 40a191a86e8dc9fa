"""A player whose habits can be changed one at a time."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from rose_companion.advisor.beliefs.inference import Inference
from rose_companion.advisor.bots.habits import current_aims, play_in_style
from rose_companion.advisor.counsel import Play, Secret
from rose_companion.advisor.search.exposure import decoys_of
from rose_companion.advisor.simulator.board import MONK_INDEXES, WILLIAM_INDEX, Board, FastMove
from rose_companion.advisor.simulator.fast_moves import (
    basic_fast_moves,
    tiles_to_keep_day_going,
    to_engine_move,
)
from rose_companion.advisor.styles import STYLES, Aims, PlayerType, Style
from rose_companion.engine.cards import Card
from rose_companion.engine.pieces import DAY_HOURS, LAST_DAY, MONKS
from rose_companion.engine.state import Phase
from rose_companion.engine.verdict import POINTS_FOR_A_CARD

# What a time tile is worth, in points, as the bots count.
TILE_WORTH = 0.15
# Likewise, a point of suspicion that changes no rank.
SUSPICION_WORTH = 0.03
# Making no second use of a card is like moving William nowhere.
NO_MOVE = FastMove(WILLIAM_INDEX, building=-2, hours=0)


class Option(NamedTuple):
    """A move that the player is weighing."""

    board: Board
    fast_move: FastMove
    own_monk: int

    @property
    def hour(self) -> int:
        return self.board.time + self.fast_move.hours - self.fast_move.spend

    @property
    def ends_day(self) -> bool:
        return self.board.time < DAY_HOURS <= self.hour

    @property
    def moves_monk(self) -> bool:
        return self.fast_move.figure in MONK_INDEXES

    @property
    def takes_tile(self) -> bool:
        pile = self.board.piles[self.fast_move.building]
        return any(colour == self.fast_move.figure for colour, _ in pile)

    @property
    def ranks_low(self) -> bool:
        """A conversion now would give the player's monk at least 2 clues under the others' mean."""
        suspicion, _ = self.board.tracks_after(self.fast_move)
        clues = self.board.awards(suspicion)
        own_clues = clues[self.own_monk]
        others_mean = (sum(clues) - own_clues) / (len(clues) - 1)
        return others_mean - own_clues >= 2


def worth_on_tracks(board: Board, fast_move: FastMove, aims: Aims) -> float:
    """Return how well the tracks would suit these aims, were the day to end after the move."""
    suspicion, clues = board.tracks_after(fast_move)
    projected = board.projected_clues(suspicion, board.clues_after_turn(suspicion, clues))
    return weighted_sum(aims, projected) + SUSPICION_WORTH * weighted_sum(aims, suspicion)


def weighted_sum(aims: Aims, track: Sequence[float]) -> float:
    return sum(aim * value for aim, value in zip(aims, track, strict=True))


def without_event(board: Board) -> Board:
    plain = board.copy()
    plain.turn_up(None)
    return plain


def at_random(helped: float) -> float:
    return 0


def least_helped(helped: float) -> float:
    return helped


def never_spends(board: Board, hours_due: int) -> int:
    return 0


class Player(NamedTuple):
    """Takes the move that suits its style best, were the day to end now."""

    style: Style = STYLES["covered"]._replace(random_move_rate=0)
    # From this day on it plays openly for its own monk.
    open_from: int = LAST_DAY + 1
    # A tip: how many points it adds to a move's worth.
    urge: Callable[[Option], float] | None = None
    # How many tiles it spends on a card's hours.
    spends: Callable[[Board, int], int] = tiles_to_keep_day_going
    card_cost: float = POINTS_FOR_A_CARD
    sees_event: bool = True
    uses_twice: bool = True
    # Given how much it has helped a monk, how loath it is to reveal that colour.
    reveals: Callable[[float], float] = least_helped
    guesses: PlayerType = PlayerType.PLAIN

    def play(self, inference: Inference, secret: Secret, rng: Random) -> Play:
        state = inference.state
        if state.phase == Phase.VERDICT:
            return play_in_style(Style(self.guesses), inference, secret, rng)
        if state.phase == Phase.REVEAL:
            return self._reveal(inference, secret, rng)
        if state.first_use and not self.uses_twice:
            return Play()
        style = self.style
        if state.day >= self.open_from:
            style = style._replace(cover_weight=0, bluff_until=0)
        aims = current_aims(style, inference, secret.seat, MONKS.index(secret.monk), rng)
        assert aims is not None, "a style that moves at random follows no tip"
        return self._best_move(inference, secret, aims)

    def _reveal(self, inference: Inference, secret: Secret, rng: Random) -> Play:
        helped = inference.move_features(secret.seat).helped
        colours = decoys_of(inference.state, secret.seat, MONKS.index(secret.monk))
        shown = min(colours, key=lambda monk: self.reveals(helped[monk]) + rng.random())
        return Play(reveal=MONKS[shown])

    def _best_move(self, inference: Inference, secret: Secret, aims: Aims) -> Play:
        seen_board = inference.board if self.sees_event else without_event(inference.board)
        is_second_use = inference.state.first_use is not None
        best_play = Play()
        best_worth = -inf
        if is_second_use:
            # A second use must be better than none.
            best_worth = worth_on_tracks(seen_board, NO_MOVE, aims) + 1e-9
        for card, option in self._options(inference, secret, aims):
            worth = self._worth(option, seen_board, aims)
            if worth > best_worth:
                move = to_engine_move(option.fast_move, card, is_second_use)
                best_play = Play(card=card, move=move)
                best_worth = worth
        return best_play

    def _options(
        self, inference: Inference, secret: Secret, aims: Aims
    ) -> Iterator[tuple[Card, Option]]:
        """Yield every use of each card. Clues go to the monk that the player most wants to harm."""
        board = inference.board
        own_monk = MONKS.index(secret.monk)
        target = max(MONK_INDEXES, key=lambda monk: aims[monk])
        for card in secret.hand:
            for move in basic_fast_moves(board, card, inference.state.first_use):
                give = (target,) if board.hands_out_clues(move.figure, move.building) else ()
                spend = self.spends(board, move.hours)
                yield card, Option(board, move._replace(give=give, spend=spend), own_monk)

    def _worth(self, option: Option, seen_board: Board, aims: Aims) -> float:
        move = option.fast_move
        seen_move = move if self.sees_event else move._replace(give=())
        tiles_taken = 1 if option.takes_tile else 0
        card_cost = self.card_cost if option.ends_day else 0
        worth = worth_on_tracks(seen_board, seen_move, aims)
        worth += TILE_WORTH * (tiles_taken - move.spend) - card_cost
        if self.urge:
            worth += self.urge(option)
        return worth
