"""What one player of a shared game can do, from a phone or at the laptop.

Each act runs to its end without waiting, so two never interleave. Any may raise `Declined`.
"""

import contextlib
from collections.abc import Mapping, Sequence

from ..advisor.counsel import Secret
from ..engine.ballots import Ballot
from ..engine.cards import HAND_SIZE, Card
from ..engine.entries import Entry
from ..prompt.position import Position
from ..record.bookkeeping import allows_assistance
from ..storage.own_mix import BadMix, load_mix
from ..storage.saved_game import Stale
from ..text.words import Words, message
from .advice import Advising, RuledOut, cards_in_play, cards_wanted, require_assistance
from .declined import Declined, NotAllowed, Overtaken
from .picking import NextPick, describe_ballot, walk_ballot, walk_turn
from .sharing import SECRET_PHASES, Sharing

LONGEST_NOTE = 300
# A new entry would set the unread lines aside, which only the laptop can show.
NEEDS_MENDING = message("The record has a line that needs mending on the laptop first.")
_MOVED_ON = message("The game moved on first, so this tap did not count. Look again.")


class Seat:
    def __init__(self, sharing: Sharing, letter: str) -> None:
        self.sharing, self.letter, self.chair = sharing, letter, sharing.chairs[letter]
        self._saved = sharing.saved

    @property
    def cards_wanted(self) -> int | None:
        """None while there is no advice to be had."""
        wanted = cards_wanted(self.sharing.state, self.letter)
        return wanted if allows_assistance(self._saved.document) else None

    @property
    def cards_in_play(self) -> list[Card]:
        """Before this seat's second use: the cards that could have made the first."""
        state = self.sharing.state
        is_due = state.first_use and state.mover == self.letter
        return cards_in_play(self._saved.document.steps) if is_due else []

    def task(self, words: Words) -> NextPick | None:
        first = None if self._saved.document.unread else self._walk((), words)
        return first if isinstance(first, NextPick) else None

    def sealed(self, words: Words) -> str:
        """This player's secret answer, while others have yet to give theirs."""
        if (ballot := self.sharing.ballots.get(self.letter)) is None:
            return ""
        answer = describe_ballot(ballot, self.letter, self.sharing.state, words)
        return words.say("Your answer is in. {answer}", answer=answer)

    def pick(self, picks: Sequence[str], revision: int, words: Words) -> NextPick | None:
        """All the picks so far, made against this revision. None once they are confirmed."""
        self._require_latest(revision)
        if self._saved.document.unread:
            raise Overtaken(NEEDS_MENDING)
        if (reached := self._walk(picks, words)) is None:
            raise NotAllowed(message("It is not your turn."))
        if isinstance(reached, NextPick):
            return reached
        try:
            if isinstance(reached, Ballot):
                self.sharing.cast(self.letter, reached)
            else:
                self._saved.enter(reached, revision)
        except Stale:
            raise Overtaken(_MOVED_ON) from None
        return None

    def note(self, monk: str | None, notes: Mapping[str, str]) -> None:
        if any(len(note) > LONGEST_NOTE for note in notes.values()):
            raise Declined(message("That note is too long. Keep it to 300 characters."))
        if monk != self.chair.monk:
            self.chair.stop_advising()
        self.chair.monk = monk
        self.chair.notes.update(notes)
        self.sharing.publish()

    def ask_for_advice(self, hand: Sequence[Card], revision: int) -> None:
        document, chair = self._saved.document, self.chair
        require_assistance(document)
        self._require_latest(revision)
        secret = Secret(self.letter, chair.monk or "", tuple(hand[:HAND_SIZE]))
        try:
            advising = Advising(document, secret, load_mix())
        except RuledOut:
            raise Declined(
                message("First choose your monk, one that you have not revealed.")
            ) from None
        except BadMix:
            raise Declined(message("The laptop's file of cards and tiles needs mending.")) from None
        chair.stop_advising()
        chair.advising = advising.start(self.sharing.publish)
        self.sharing.publish()

    def _walk(
        self, picks: Sequence[str], words: Words
    ) -> NextPick | Ballot | tuple[Entry, ...] | None:
        position = Position(self._saved.document.steps)
        if position.state.phase in SECRET_PHASES:
            return walk_ballot(position.state, self.letter, self.chair.monk, picks, words)
        return walk_turn(position, self.letter, picks, words)

    def _require_latest(self, revision: int) -> None:
        if revision != self._saved.revision:
            raise Overtaken(_MOVED_ON)


class LaptopBallot:
    """A secret answer, on the laptop, for a player who has no phone."""

    def __init__(self, sharing: Sharing, seat: str) -> None:
        self._sharing, self._seat, self._state = sharing, seat, sharing.state
        self.picks: list[str] = []

    def next_pick(self, words: Words) -> NextPick:
        reached = walk_ballot(self._state, self._seat, None, self.picks, words)
        assert isinstance(reached, NextPick)
        return reached

    def take_back(self) -> None:
        del self.picks[-1:]

    def pick(self, value: str, words: Words) -> bool:
        """True once it is cast."""
        reached = walk_ballot(self._state, self._seat, None, [*self.picks, value], words)
        if isinstance(reached, NextPick):
            self.picks.append(value)
            return False
        with contextlib.suppress(Stale):
            if self._sharing.is_same_poll(self._state) and self._seat not in self._sharing.chairs:
                self._sharing.cast(self._seat, reached)
                return True
        raise Overtaken(message("The game moved on while you were choosing. Look again."))
