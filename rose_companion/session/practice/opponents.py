"""The bots of a practice game. Each is told the public steps and its own secret, nothing else."""

import contextlib
import random

from ...advisor.bots import levels
from ...advisor.counsel import Play
from ...engine.ballots import Ballot
from ...engine.entries import Skip
from ...record.document import Document
from ...storage.changes import Author, Change
from ...storage.saved_game import SavedGame, Stale
from ..phones.poll import SECRET_PHASES
from .match import Match


class Opponents:
    """Plays for the bots, at a pace that the player can follow."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._ballots: dict[str, Ballot] = {}
        self._skips_next_tick = True

    def on_change(self, change: Change) -> None:
        self._ballots = {}
        self.wait()  # Each move then stays in sight for a second at least.

    def wait(self) -> None:
        self._skips_next_tick = True

    def tick(self, match: Match) -> None:
        if self._skips_next_tick:
            self._skips_next_tick = False
        elif match.is_bots_turn:
            self.play_on(match)
            self._skips_next_tick = False  # The next tick is a whole second away.
        elif match.state.phase in SECRET_PHASES:
            self._decide_one_ballot(match)

    def play_on(self, match: Match) -> None:
        """Commit the next bot's move, or else what the dealer has to add."""
        document = bot_move(match) if match.is_bots_turn else match.dealt()
        with contextlib.suppress(Stale):  # The autosave tells the player.
            self._saved.commit(document, Author.BOT)

    def ballots(self, match: Match) -> dict[str, Ballot]:
        """Return every bot's secret answer to the reveal or the verdict, by seat."""
        for seat in self._undecided_seats(match):
            self._ballots[seat] = bot_ballot(match, seat)
        return self._ballots

    def _decide_one_ballot(self, match: Match) -> None:
        """Let a bot think while the player does, so that Enter need not wait for all of them."""
        if seats := self._undecided_seats(match):
            self._ballots[seats[0]] = bot_ballot(match, seats[0])

    def _undecided_seats(self, match: Match) -> list[str]:
        return [seat for seat in match.bots if seat not in self._ballots]


def bot_move(match: Match) -> Document:
    """Return the record after one use of a card by the bot whose turn it is."""
    play = _ask_bot(match, match.state.turn)
    return match.played(play.move or Skip(), play.card)


def bot_ballot(match: Match, seat: str) -> Ballot:
    play = _ask_bot(match, seat)
    if play.reveal:
        return Ballot(play.reveal)
    return Ballot(match.secret(seat).monk, play.guesses)


def _ask_bot(match: Match, seat: str) -> Play:
    deal = match.deal
    steps = match.document.steps
    # The bot's seed is hashed, since the deal's own seed would tell it every hand.
    seed = random.Random(f"{deal.seed} {seat} {len(steps)}").getrandbits(32)
    return levels.bot_play(deal.level, steps, match.secret(seat), deal.mix, seed)
