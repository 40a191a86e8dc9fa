"""A seeded game between the player under test and rivals of mixed styles."""

from copy import copy, deepcopy
from functools import cache
from random import Random

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.beliefs.public import beliefs_of, best_guesses
from rose_companion.advisor.bots.dealing import Dealer
from rose_companion.advisor.bots.habits import play_in_style
from rose_companion.advisor.counsel import Play
from rose_companion.advisor.styles import STYLES
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.cards import Card
from rose_companion.engine.entries import Entry, Guess, Identity, Join, Reveal, Skip, TurnUp
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import LAST_DAY, SEATS
from rose_companion.engine.state import Phase, Score, State
from rose_companion.engine.verdict import score

from .player import Player


class Table:
    """The engine judges every entry. The seed picks the player's seat and the rivals' styles."""

    def __init__(self, seed: int, players: int) -> None:
        rng = Random(f"styles {seed}")
        self.seed = seed
        self.seats = SEATS[:players]
        self.me = self.seats[seed % players]
        self.styles = {seat: rng.choice(list(STYLES.values())) for seat in self.seats}
        self.dealer = Dealer(self.seats, assumed_mix(), seed)
        self.inference = infer(())
        for seat in self.seats:
            self.enter(Join(seat, seat))

    @property
    def state(self) -> State:
        return self.inference.state

    def enter(self, entry: Entry, card: Card | None = None) -> None:
        step = apply(self.state, entry)
        self.dealer.follow(step, card)
        self.inference = self.inference.after([step])

    def ask(self, seat: str, player: Player) -> Play:
        """Return the seat's decision: the player's for its own seat, or else a rival's."""
        # Luck goes by a seat's moves, so that two games share it even after they part.
        moves_made = self.inference.move_features(seat).moves
        moment = moves_made if self.state.mover else f"day {self.state.day}"
        rng = Random(f"{self.seed} {seat} {moment}")
        secret = self.dealer.secret(seat, self.state)
        if seat == self.me:
            return player.play(self.inference, secret, rng)
        return play_in_style(self.styles[seat], self.inference, secret, rng)

    def make_next_entry(self, player: Player) -> None:
        dealt = self.dealer.due(self.state)
        if dealt:
            self.enter(dealt)
        elif self.state.phase == Phase.REVEAL:
            shown = [(seat, self.ask(seat, player).reveal) for seat in self.seats]
            self.enter(Reveal(tuple(shown)))
        else:
            play = self.ask(self.state.turn, player)
            self.enter(play.move or Skip(), play.card)

    def play_to_last_event(self, player: Player) -> None:
        """Play until the last day is about to get its event."""
        while self.state.day != LAST_DAY or self.state.phase != Phase.EVENT:
            self.make_next_entry(player)

    def play_to_end(self, player: Player) -> None:
        while self.state.phase != Phase.VERDICT:
            self.make_next_entry(player)
        # Everyone guesses before any guess is shown.
        guesses = [Guess(seat, self.ask(seat, player).guesses) for seat in self.seats]
        for guess in guesses:
            self.enter(guess)
        self.enter(Identity(tuple(self.dealer.monks.items())))

    def scores_against_readers(self) -> list[Score]:
        """Return the final scores, had every rival guessed by the advisor's beliefs."""
        monks = self.dealer.monks
        guesses = dict(self.state.guesses)
        for seat, monk in monks.items():
            if seat != self.me:
                guesses[seat] = best_guesses(beliefs_of(self.inference, (seat, monk)), seat)
        state = self.state._replace(guesses=guesses)
        return [score(state, seat, monk) for seat, monk in monks.items()]


@cache
def _after_five_days(seed: int, players: int) -> Table:
    table = Table(seed, players)
    table.play_to_last_event(Player())
    return table


def _last_day_under(event: str, seed: int, players: int) -> Table:
    table = copy(_after_five_days(seed, players))
    table.dealer = deepcopy(table.dealer)
    table.inference = copy(table.inference)
    # All 14 events share the same five days, so one may come for the second time.
    table.inference.state = table.state._replace(earlier_events=frozenset())
    table.enter(TurnUp(event))
    return table


def play_game(player: Player, seed: int, players: int, event: str | None = None) -> Table:
    """With an event, the usual player plays five days, and this one plays day 6 under it."""
    table = _last_day_under(event, seed, players) if event else Table(seed, players)
    table.play_to_end(player)
    return table
