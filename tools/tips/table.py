"""A player whose habits can be changed one at a time, and a seeded game against mixed styles."""

from collections.abc import Callable
from copy import copy, deepcopy
from functools import cache
from operator import mul
from random import Random
from typing import NamedTuple

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.beliefs.public import beliefs_of, best_guesses
from rose_companion.advisor.bots.dealing import Dealer
from rose_companion.advisor.bots.habits import current_aims, play_in_style
from rose_companion.advisor.counsel import Play
from rose_companion.advisor.search.exposure import decoys_of
from rose_companion.advisor.simulator.board import MONK_INDEXES, WILLIAM_INDEX, Board, FastMove
from rose_companion.advisor.simulator.fast_moves import (
    basic_fast_moves,
    tiles_to_keep_day_going,
    to_engine_move,
)
from rose_companion.advisor.styles import STYLES, PlayerType, Style
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.entries import Guess, Identity, Join, Reveal, Skip, TurnUp
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import DAY_HOURS, LAST_DAY, MONKS, SEATS
from rose_companion.engine.state import Phase
from rose_companion.engine.verdict import POINTS_FOR_A_CARD, score

# What a time tile is worth, and a point of suspicion that changes no rank, as the bots count.
TILE, LEEWAY = 0.15, 0.03


class Option(NamedTuple):
    """A move that the player is weighing."""

    board: Board
    fast_move: FastMove
    own: int

    @property
    def hour(self):
        return self.board.time + self.fast_move.hours - self.fast_move.spend

    @property
    def ends_day(self):
        return self.board.time < DAY_HOURS <= self.hour

    @property
    def ranks_low(self):
        """A conversion now would give the player's monk at least 2 clues under the others' mean."""
        clues = self.board.awards(self.board.tracks_after(self.fast_move)[0])
        return (sum(clues) - clues[self.own]) / (len(clues) - 1) - clues[self.own] >= 2


def plain_day(board):
    blind = board.copy()
    blind.turn_up(None)
    return blind


def at_random(helped):
    return 0


def least_helped(helped):
    return helped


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
    reveals: Callable[[float], float] = least_helped
    guesses: PlayerType = PlayerType.PLAIN

    def play(self, inference, secret, rng):
        state, own = inference.state, MONKS.index(secret.monk)
        if state.phase == Phase.VERDICT:
            return play_in_style(Style(self.guesses), inference, secret, rng)
        if state.phase == Phase.REVEAL:
            helped = inference.move_features(secret.seat).helped
            colours = decoys_of(state, secret.seat, own)
            shown = min(colours, key=lambda monk: self.reveals(helped[monk]) + rng.random())
            return Play(reveal=MONKS[shown])
        if state.first_use and not self.uses_twice:
            return Play()
        style = self.style
        if state.day >= self.open_from:
            style = style._replace(cover_weight=0, bluff_until=0)
        return self._move(inference, secret, current_aims(style, inference, secret.seat, own, rng))

    def _move(self, inference, secret, aims):
        board, first, own = inference.board, inference.state.first_use, MONKS.index(secret.monk)
        seen = board if self.sees_event else plain_day(board)
        target = max(MONK_INDEXES, key=aims.__getitem__)

        def worth(fast_move):
            suspicion, clues = seen.tracks_after(fast_move)
            standing = seen.projected_clues(suspicion, seen.clues_after_turn(suspicion, clues))
            return sum(map(mul, aims, standing)) + LEEWAY * sum(map(mul, aims, suspicion))

        # A second use must be better than none, which is like moving William nowhere.
        best, most = Play(), worth(FastMove(WILLIAM_INDEX, -2, 0)) + 1e-9 if first else -1e9
        for card in secret.hand:
            for fast_move in basic_fast_moves(board, card, first):
                give = (
                    (target,) if board.hands_out_clues(fast_move.figure, fast_move.building) else ()
                )
                fast_move = FastMove(*fast_move[:5], give, self.spends(board, fast_move.hours))
                option = Option(board, fast_move, own)
                takes = any(
                    colour == fast_move.figure for colour, _ in board.piles[fast_move.building]
                )
                found = worth(fast_move if self.sees_event else fast_move._replace(give=()))
                found += TILE * (takes - fast_move.spend) - self.card_cost * option.ends_day
                found += self.urge(option) if self.urge else 0
                if found > most:
                    best, most = (
                        Play(card=card, move=to_engine_move(fast_move, card, bool(first))),
                        found,
                    )
        return best


def never_spends(board, due):
    return 0


class Table:
    """The engine judges every entry. The seed picks the player's seat and the rivals' styles."""

    def __init__(self, seed, size):
        seats, rng = SEATS[:size], Random(f"styles {seed}")
        self.seed, self.me = seed, seats[seed % size]
        self.styles = {seat: rng.choice(list(STYLES.values())) for seat in seats}
        self.dealer, self.inference = Dealer(seats, assumed_mix(), seed), infer(())
        for seat in seats:
            self.enter(Join(seat, seat))

    @property
    def state(self):
        return self.inference.state

    def enter(self, entry, card=None):
        step = apply(self.state, entry)
        self.dealer.follow(step, card)
        self.inference = self.inference.after([step])

    def ask(self, seat, player):
        # Luck goes by a seat's moves, so that two games share it even after they part.
        moves, secret = (
            self.inference.move_features(seat).moves,
            self.dealer.secret(seat, self.state),
        )
        moment = moves if self.state.mover else f"day {self.state.day}"
        rng = Random(f"{self.seed} {seat} {moment}")
        if seat == self.me:
            return player.play(self.inference, secret, rng)
        return play_in_style(self.styles[seat], self.inference, secret, rng)

    def play(self, player, until=None):
        """To the verdict, or to the moment before day `until` gets its event."""
        seats = list(self.state.players)
        while (state := self.state).phase != Phase.VERDICT:
            if (state.day, state.phase) == (until, Phase.EVENT):
                return self
            if entry := self.dealer.due(state):
                self.enter(entry)
            elif state.phase == Phase.REVEAL:
                self.enter(Reveal(tuple((seat, self.ask(seat, player).reveal) for seat in seats)))
            else:
                play = self.ask(state.turn, player)
                self.enter(play.move or Skip(), play.card)
        for guess in [Guess(seat, self.ask(seat, player).guesses) for seat in seats]:
            self.enter(guess)
        self.enter(Identity(tuple(self.dealer.monks.items())))
        return self

    def scores_against_readers(self):
        """The final scores, had every rival guessed by the advisor's beliefs."""
        monks, guesses = self.dealer.monks, dict(self.state.guesses)
        for seat in monks.keys() - {self.me}:
            guesses[seat] = best_guesses(beliefs_of(self.inference, (seat, monks[seat])), seat)
        return [score(self.state._replace(guesses=guesses), *pair) for pair in monks.items()]


@cache
def _last_morning(seed, size):
    return Table(seed, size).play(Player(), until=LAST_DAY)


def game(player, seed, size, event=None):
    """With an event, the usual player plays five days, and this one plays day 6 under it."""
    if not event:
        return Table(seed, size).play(player)
    table = copy(_last_morning(seed, size))
    table.dealer, table.inference = deepcopy(table.dealer), copy(table.inference)
    # All 14 events share the same five days, so one may come for the second time.
    table.inference.state = table.state._replace(earlier_events=frozenset())
    table.enter(TurnUp(event))
    return table.play(player)
