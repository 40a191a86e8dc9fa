"""What the phones share all evening: who has which seat, and the game that the laptop has open."""

import os
import zlib
from collections.abc import Callable, Iterable, Sequence

from ..engine.ballots import Ballot
from ..engine.entries import Entry, Version
from ..engine.game import Step
from ..engine.state import State
from ..prompt.position import Position
from ..record.bookkeeping import allows_assistance, with_entries
from ..record.document import Document
from ..record.taking_back import without_play
from ..storage.evening import TOKEN, Bookmark
from ..storage.saved_game import SavedGame, Stale
from ..text.words import Words, message
from .companion import Companion
from .declined import Declined, Overtaken
from .news import News, TakenBack, news_after
from .poll import SECRET_PHASES, Poll
from .roster import Roster, new_token
from .tasks import turns_taken

MOVED_ON = message("The game has moved on, so this tap changed nothing. Look again.")
NOT_UNDERSTOOD = message("The laptop did not understand that. Reload the page.")
NO_GAME = message("The laptop has no game open. Your seat is kept for the next one.")
# A new entry would set the unread lines aside, which only the laptop can show.
NEEDS_MENDING = message("A line of the record must be repaired on the laptop first.")
CLASH = message(
    "Two players claimed the same monk. Everyone, look at your card and name your monk again. "
    "Your guesses are kept."
)


def key_of(saved: SavedGame) -> str:
    """Tells one game from the next, also after a restart, and says nothing of where it is."""
    return f"{zlib.crc32(os.fsencode(saved.file.path)):08x}"


def _checksum_of(saved: SavedGame) -> str:
    """What can be redone is part of it, since an entry and its undo leave the same record."""
    # Opening and saving may change the version's line and the comments, but no other entry.
    entries = [step.entry for step in saved.document.steps if not isinstance(step.entry, Version)]
    held = (key_of(saved), entries, saved.history.redo)
    return f"{zlib.crc32(ascii(held).encode()):08x}"


def _only_adds(old: Sequence[Step], new: Sequence[Step]) -> bool:
    return [step.entry for step in old] == [step.entry for step in new[: len(old)]]


def _decision_at(steps: Sequence[Step]) -> object:
    """What the table has to decide. A refill or a corrected track leaves it the same."""
    position = Position(steps)
    state = position.state
    return state.day, state.phase, state.turn, turns_taken(position)


class Sharing:
    def __init__(
        self,
        companion: Companion,
        token: str,
        people: Iterable[tuple[str, str, str]] = (),
        bookmark: Bookmark | None = None,
    ) -> None:
        self._companion, self.settings = companion, companion.settings
        self.token, self.roster = token, Roster(people)
        # Between two games there is none, and the phones go on showing the last.
        self.saved: SavedGame | None = None
        self.document, self.game_key, self.revision = Document(), "", 0
        self.poll = Poll(self.state)
        # An id that lasts while entries are only added. An undo or an edit begins another.
        self.timeline = new_token()
        self.bookmark = bookmark or Bookmark()
        self.news: News | None = None
        # The token of each open page.
        self.connected: list[str] = []
        self.subscribers: list[Callable[[], object]] = []
        self.is_closed = False
        self._being_taken_back: TakenBack | None = None

    @property
    def state(self) -> State:
        return self.document.state

    @property
    def blocked_reason(self) -> str:
        """A sentence, still to be translated, while no phone can enter anything."""
        return NO_GAME if not self.saved else NEEDS_MENDING if self.document.unread else ""

    @property
    def is_polling(self) -> bool:
        return bool(self.saved and self.roster.with_phones) and self.state.phase in SECRET_PHASES

    @property
    def watchers(self) -> int:
        return sum(self.roster.seat_of(token) is None for token in self.connected)

    def is_connected(self, seat: str) -> bool:
        return any(self.roster.seat_of(token) == seat for token in self.connected)

    def follow(self, saved: SavedGame) -> None:
        if saved is not self.saved:
            self.leave(self.saved)
            self.saved, self.game_key, self.news = saved, key_of(saved), None
            self.document, self.revision = saved.document, saved.revision
            self.roster.seat(self.state.names, is_same_game=False)
            if self.bookmark.game == _checksum_of(saved):
                self.timeline = self.bookmark.timeline
                self.poll = Poll(self.state, self.bookmark.tickets)
            else:
                self.timeline = new_token()
                self.poll = Poll(self.state)
            saved.subscribers.append(self._follow_record)
            self.publish()

    def leave(self, saved: SavedGame | None) -> None:
        if saved and saved is self.saved:
            saved.subscribers.remove(self._follow_record)
            self.saved, self.poll = None, Poll(self.state)
            self.news = None
            self._stop_advising()
            self.publish()

    def sit(self, seat: str, token: str) -> None:
        """A phone makes its own token, so that a lost reply loses no seat. Raises `Declined`."""
        if not TOKEN.fullmatch(token):
            raise Declined(NOT_UNDERSTOOD)
        person, owner = self.roster.seated.get(seat), self.roster.owner_of(token)
        if person is None or (person.token and person is not owner):
            raise Overtaken(message("Someone has that seat. You can free it on the laptop."))
        if person is not owner:
            if earlier := self.roster.seat_of(token):
                self.poll.forget(earlier)
            if owner:
                owner.forget_phone()
            person.token = token
            # What the laptop answered for this seat is not for whoever sits down next.
            self.poll.forget(seat)
            self.publish()

    def free(self, seat: str) -> None:
        if seat in self.roster.with_phones:
            self.roster.seated[seat].forget_phone()
            self.poll.forget(seat)
            self.publish()

    def catch_up(self) -> None:
        """To be called before a tap is judged."""
        if self.saved:
            self.saved.catch_up()

    def enter(self, entries: Sequence[Entry]) -> None:
        self._change(with_entries(self.document, entries))

    def take_back(self, step_index: int, taken_back: TakenBack) -> None:
        """Raises `Overtaken`."""
        assert self.saved
        earlier = without_play(self.document, step_index, self.saved.history.undo)
        if earlier.problem:
            raise Overtaken(
                message("A later correction depends on this entry, so change it on the laptop.")
            )
        self._being_taken_back = taken_back
        try:
            self._change(earlier)
        finally:
            self._being_taken_back = None
        words = self._companion.words
        self._companion.tell(words.sentences(taken_back.tell(words)))

    def _change(self, document: Document) -> None:
        """Raises `Overtaken` if the file has changed under it."""
        assert self.saved
        try:
            self.saved.change(document, self.revision)
        except Stale:
            raise Overtaken(MOVED_ON) from None

    def cast(self, seat: str, ballot: Ballot) -> None:
        """The last ballot enters them all at once. Raises `Overtaken`."""
        try:
            if entries := self.poll.cast(seat, ballot):
                self.enter(entries)
        except Overtaken:
            self.poll.hand_back(seat)
            raise
        finally:
            self.publish()

    def waiting(self, words: Words) -> str:
        if not self.is_polling:
            return ""
        names = words.names(self.state)
        waiting = words.say(
            "Answers stay secret until all are in. Waiting for {players}.",
            players=words.all_of(names[seat] for seat in self.poll.awaited),
        )
        return words.sentences([words.say(CLASH) * self.poll.has_clashed, waiting])

    def loss(self) -> str:
        unsaved = message("The secret answers are not saved until everyone has answered.")
        return unsaved if self.poll.ballots or self.poll.guesses else ""

    def follow_settings(self) -> None:
        if self.settings != self._companion.settings:
            self.settings = self._companion.settings
            self.publish()

    def close(self) -> None:
        self.is_closed = True
        self.leave(self.saved)
        self.publish()

    def publish(self) -> None:
        if self.saved and self.revision == self.saved.revision:
            tickets = tuple(self.poll.tickets.values())
            self.bookmark = Bookmark(_checksum_of(self.saved), self.timeline, tickets)
        for subscriber in list(self.subscribers):
            subscriber()

    def _stop_advising(self) -> None:
        for person in self.roster.people:
            person.stop_advising()

    def _follow_record(self) -> None:
        if not self.saved or self.revision == self.saved.revision:
            return
        old, seated = self.document.steps, self.roster.seated
        self.document, self.revision = self.saved.document, self.saved.revision
        self.news = news_after(self.news, old, self.document.steps, self._being_taken_back)
        if not _only_adds(old, self.document.steps):
            self.timeline = new_token()
        self.roster.seat(self.state.names, is_same_game=True)
        is_reseated = seated != self.roster.seated
        if is_reseated or not self.poll.outlasts(self.state):
            self.poll = Poll(self.state)
        has_moved_on = _decision_at(old) != _decision_at(self.document.steps)
        if is_reseated or has_moved_on or not allows_assistance(self.document):
            self._stop_advising()
        self.publish()
