"""One seeded game between simulated players. The engine judges every entry."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from rose_companion.advisor.bots.dealing import Dealer
from rose_companion.advisor.counsel import Play, Secret
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.cards import Card
from rose_companion.engine.effects import DayEnded
from rose_companion.engine.entries import Entry, Guess, Identity, Join, Reveal, Skip, SwitchRule
from rose_companion.engine.game import Step, apply
from rose_companion.engine.pieces import SEATS
from rose_companion.engine.state import Phase, Result, State

# How many games a tool plays at once.
PROCESSES = 2
# Where the seeds start for the games that are reported, and for those that tune and fit.
FIRST_SEED = 1000
FIRST_TUNING_SEED = 10_000


class Player(Protocol):
    def play(self, steps: Sequence[Step], secret: Secret, rng: Random) -> Play:
        """Return the move, the reveal or the guesses, whichever is due."""


class Decision(NamedTuple):
    # How many steps came before it.
    step_count: int
    secret: Secret
    play: Play


class Game(NamedTuple):
    """A finished game."""

    steps: list[Step]
    # Each seat's monk.
    monks: dict[str, str]
    decisions: list[Decision]

    @property
    def result(self) -> Result:
        result = self.steps[-1].after.result
        assert result is not None
        return result

    def evenings(self) -> list[list[Step]]:
        """Return the steps up to each day's end."""
        ends = [index for index, step in enumerate(self.steps) if step.find(DayEnded)]
        return [self.steps[: index + 1] for index in ends]

    def share(self, seat: str) -> float:
        """Return the seat's share of the win."""
        winners = self.result.winners
        return 1 / len(winners) if seat in winners else 0.0

    def lead(self, seat: str) -> int:
        """Return how many points lower this seat's score is than the best other."""
        totals = {score.seat: score.total for score in self.result.scores}
        own_total = totals.pop(seat)
        return min(totals.values()) - own_total


def play_game(players: Sequence[Player], seed: int, house_rules: Iterable[str] = ()) -> Game:
    table = _Table(players, seed)
    table.set_up(house_rules)
    table.play_the_days()
    table.give_the_verdict()
    return Game(table.steps, table.dealer.monks, table.decisions)


def match(player: Player, rivals: Sequence[Player], seed: int) -> tuple[Game, str]:
    """Play one against the rivals. Return the game and their seat, which rotates with the seed."""
    position = seed % (len(rivals) + 1)
    players = list(rivals)
    players.insert(position, player)
    return play_game(players, seed), SEATS[position]


class _Table:
    """A game that is being played."""

    def __init__(self, players: Sequence[Player], seed: int) -> None:
        self.players = dict(zip(SEATS, players, strict=False))
        self.dealer = Dealer(list(self.players), assumed_mix(), seed)
        self.rngs = {seat: Random(f"{seed} {seat}") for seat in self.players}
        self.state = State()
        self.steps: list[Step] = []
        self.decisions: list[Decision] = []

    def set_up(self, house_rules: Iterable[str]) -> None:
        for seat in self.players:
            self._enter(Join(seat, seat))
        for rule in house_rules:
            self._enter(SwitchRule(rule))

    def play_the_days(self) -> None:
        while self.state.phase != Phase.VERDICT:
            if entry := self.dealer.due(self.state):
                self._enter(entry)
            elif self.state.phase == Phase.REVEAL:
                self._reveal()
            else:
                play = self._ask(self.state.turn)
                self._enter(play.move or Skip(), play.card)

    def _reveal(self) -> None:
        colours = []
        for seat in self.players:
            colour = self._ask(seat).reveal
            assert colour is not None
            colours.append((seat, colour))
        self._enter(Reveal(tuple(colours)))

    def give_the_verdict(self) -> None:
        # Everyone guesses before any guess is shown.
        guesses = [Guess(seat, self._ask(seat).guesses) for seat in self.players]
        for guess in guesses:
            self._enter(guess)
        self._enter(Identity(tuple(self.dealer.monks.items())))

    def _ask(self, seat: str) -> Play:
        secret = self.dealer.secret(seat, self.state)
        play = self.players[seat].play(self.steps, secret, self.rngs[seat])
        self.decisions.append(Decision(len(self.steps), secret, play))
        return play

    def _enter(self, entry: Entry, card: Card | None = None) -> None:
        step = apply(self.state, entry)
        self.dealer.follow(step, card)
        self.steps.append(step)
        self.state = step.after
