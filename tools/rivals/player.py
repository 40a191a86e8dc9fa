"""A player made of a way to move, a way to reveal and a way to guess."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from rose_companion.advisor.counsel import Play, Secret
from rose_companion.advisor.simulator.board import MONK_INDEXES, Board, FastMove
from rose_companion.advisor.simulator.fast_moves import (
    basic_fast_moves,
    max_tiles_to_spend,
    tiles_to_keep_day_going,
    to_engine_move,
)
from rose_companion.engine.day import unrevealed
from rose_companion.engine.game import Step
from rose_companion.engine.pieces import DAY_HOURS, MONKS
from rose_companion.engine.state import Phase, State

from .guessing import Reading, best_set, chances
from .moving import Aim
from .notes import Notes, gains_from
from .view import Habits, View


@dataclass(frozen=True)
class Style:
    """Call it with a random number generator to draw one player of this style."""

    move: Callable[[View], Aim]
    reveal: Callable[[View], int]
    # The signs by which it guesses, with their weights.
    signs: Mapping[Reading, float]
    bluffs: bool = True

    def __call__(self, rng: random.Random) -> "Rival":
        return Rival(self, rng)


class Rival:
    def __init__(self, style: Style, rng: random.Random) -> None:
        self.style = style
        self.habits = Habits(
            zeal=rng.uniform(0.7, 1.3),
            turning_day=rng.choice((4, 5, 5)),
            spite=rng.uniform(0.7, 1.5),
            sloppiness=rng.uniform(0.05, 0.5),
            card_dread=rng.uniform(1.3, 2.6),
            tile_worth=rng.uniform(0.05, 0.3),
            favourites=tuple(rng.sample(MONK_INDEXES, len(MONK_INDEXES))),
        )
        confidence = rng.uniform(1, 2.5)
        self.signs = {
            reading: weight * confidence * rng.uniform(0.7, 1.3)
            for reading, weight in style.signs.items()
        }
        self.notes = Notes(attention=rng.uniform(0.4, 0.8), retention=rng.uniform(0.85, 0.98))

    def play(self, steps: Sequence[Step], secret: Secret, rng: random.Random) -> Play:
        self.notes.catch_up(steps, rng)
        state = steps[-1].after
        view = self._view(state, secret, rng)
        if state.phase == Phase.VERDICT:
            guesses = best_set(view.suspects)
            return Play(guesses=tuple((seat, MONKS[monk]) for seat, monk in guesses.items()))
        if state.phase == Phase.REVEAL:
            return Play(reveal=MONKS[self.style.reveal(view)])
        return _best_move(state, secret, view, self.style.move(view))

    def _view(self, state: State, secret: Secret, rng: random.Random) -> View:
        board = Board(state)
        own = MONKS.index(secret.monk)

        def possible(seat: str) -> list[int]:
            left = unrevealed(state, seat)
            return [monk for monk in self.habits.favourites if monk != own and MONKS[monk] in left]

        conduct = self.notes.conduct
        suspects = {
            seat: chances(self.signs, conduct[seat], board, possible(seat))
            for seat in state.players
            if seat != secret.seat
        }
        covers = possible(secret.seat)
        return View(board, own, covers, conduct[secret.seat], suspects, self.habits, rng)


def _best_move(state: State, secret: Secret, view: View, aim: Aim) -> Play:
    board = view.board
    is_second_use = state.phase == Phase.AGAIN
    standing = board.projected_clues_now()
    # Clues that must be handed out go to the monk who is liked least.
    scapegoat = min(MONK_INDEXES, key=lambda monk: aim.care[monk])
    options = []
    for card in dict.fromkeys(secret.hand):
        for fast_move in basic_fast_moves(board, card, state.first_use):
            if board.hands_out_clues(fast_move.figure, fast_move.building):
                fast_move = fast_move._replace(give=(scapegoat,))
            misjudged = view.rng.uniform(0, view.habits.sloppiness)
            for spend in _spends(board, fast_move, aim):
                paid = fast_move._replace(spend=spend) if spend else fast_move
                options.append((_worth(paid, view, aim, standing) + misjudged, card, paid))
    if is_second_use and all(worth <= 0 for worth, _, _ in options):
        return Play()
    _, card, fast_move = max(options, key=lambda option: option[0])
    return Play(card=card, move=to_engine_move(fast_move, card, is_second_use))


def _spends(board: Board, fast_move: FastMove, aim: Aim) -> tuple[int, ...]:
    if aim.spends_freely:
        return (max_tiles_to_spend(board, fast_move.hours),)
    needed = tiles_to_keep_day_going(board, fast_move.hours)
    return (0, needed) if needed else (0,)


def _worth(fast_move: FastMove, view: View, aim: Aim, standing: Sequence[int]) -> float:
    """Return what a move is worth to this player. `standing` is the projected clues before it."""
    board = view.board
    suspicion, clues = board.tracks_after(fast_move)
    gains = gains_from(board, suspicion, clues)
    after = board.projected_clues(suspicion, board.clues_after_turn(suspicion, clues))
    hours = fast_move.hours - fast_move.spend
    # The later in the day, the likelier that the present order is the one that counts.
    finality = min((board.time + hours) / DAY_HOURS, 1)
    trust = 0 if aim.is_shortsighted else 0.4 + 0.6 * finality
    worth = aim.taste(fast_move, gains) + aim.hurry * hours
    for monk, care in enumerate(aim.care):
        saved_tonight = standing[monk] - after[monk]
        worth += care * (trust * saved_tonight + (1 - trust) * gains[monk])
    if board.time < DAY_HOURS <= board.time + hours:
        worth -= view.habits.card_dread
    if not aim.spends_freely:
        worth -= view.habits.tile_worth * fast_move.spend
    return worth
