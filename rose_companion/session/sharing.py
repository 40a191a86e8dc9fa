"""A game shared with phones: who has which seat, and their secrets, in memory alone."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from ..engine.ballots import Ballot, entries_from
from ..engine.game import apply_all
from ..engine.refusals import Refusal
from ..engine.state import Phase, State
from ..storage.saved_game import SavedGame
from ..text.words import Words, message
from .advice import Advising
from .companion import Companion
from .declined import Overtaken

SECRET_PHASES = (Phase.REVEAL, Phase.VERDICT)
# Sixteen of these make 80 bits, and can still be typed from the screen.
_TOKEN_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_token() -> str:
    return "".join(secrets.choice(_TOKEN_LETTERS) for _ in range(16))


def is_token(given: str, token: str) -> bool:
    return secrets.compare_digest(given.encode("utf-8", "replace"), token.encode())


@dataclass(repr=False)
class Chair:
    """A seat that a phone has taken."""

    token: str = field(default_factory=new_token)
    monk: str | None = None
    notes: dict[str, str] = field(default_factory=dict)
    advising: Advising | None = None

    def stop_advising(self) -> None:
        if self.advising:
            self.advising.stop()
            self.advising = None


class Sharing:
    def __init__(self, companion: Companion, saved: SavedGame) -> None:
        self._companion, self.saved, self.settings = companion, saved, companion.settings
        self.token = new_token()
        self.chairs: dict[str, Chair] = {}
        self.ballots: dict[str, Ballot] = {}
        # The last verdict's answers could not all be true.
        self.has_clashed = False
        # The seat token, or "", of each open page.
        self.connected: list[str] = []
        self.subscribers: list[Callable[[], None]] = []
        self.is_closed = False
        self._revision, self._poll = saved.revision, self._poll_of(self.state)
        saved.subscribers.append(self._follow_record)

    @property
    def state(self) -> State:
        return self.saved.document.state

    @property
    def is_polling(self) -> bool:
        return bool(self.chairs) and self.state.phase in SECRET_PHASES

    @property
    def awaited(self) -> list[str]:
        return [seat for seat in self.state.players if seat not in self.ballots]

    @property
    def watchers(self) -> int:
        return sum(self.seat_of(token) is None for token in self.connected)

    def is_connected(self, seat: str) -> bool:
        return seat in self.chairs and self.chairs[seat].token in self.connected

    def seat_of(self, token: str) -> str | None:
        return next((s for s, chair in self.chairs.items() if is_token(token, chair.token)), None)

    def sit(self, seat: str) -> str:
        """The seat's own token. Raises `Overtaken`."""
        if seat in self.chairs or seat not in self.state.players:
            raise Overtaken(message("That seat is not free. The laptop can free it."))
        self.chairs[seat] = Chair()
        # What the laptop answered for this seat is not for whoever sits down next.
        self.ballots.pop(seat, None)
        self.publish()
        return self.chairs[seat].token

    def free(self, seat: str) -> None:
        if chair := self.chairs.pop(seat, None):
            chair.stop_advising()
            self.ballots.pop(seat, None)
            self.publish()

    def cast(self, seat: str, ballot: Ballot) -> None:
        """The last ballot enters them all at once. Raises `Stale` if the file changed under it."""
        self.ballots[seat], self.has_clashed = ballot, False
        try:
            if not self.awaited:
                steps = apply_all(self.state, entries_from(self.state, self.ballots))
                self.saved.enter([step.entry for step in steps], self.saved.revision)
        except Refusal:
            # Saying which monk was claimed twice would give him away.
            self.ballots, self.has_clashed = {}, True
        finally:
            self.publish()

    def waiting(self, words: Words) -> str:
        if not self.is_polling:
            return ""
        names = words.names(self.state)
        clash = words.say(
            "Two players claimed the same monk. Check your cards, and all answer again."
        )
        waiting = words.say(
            "Answers stay secret until all are in. Waiting for {players}.",
            players=words.all_of(names[seat] for seat in self.awaited),
        )
        return words.sentences([clash if self.has_clashed else "", waiting])

    def loss(self) -> str:
        unsaved = message("The secret answers are not saved until everyone has answered.")
        return unsaved if self.ballots else ""

    def follow_settings(self) -> None:
        if self.settings != self._companion.settings:
            self.settings = self._companion.settings
            self.publish()

    def close(self) -> None:
        self.saved.subscribers.remove(self._follow_record)
        for seat in list(self.chairs):
            self.free(seat)
        self.is_closed = True
        self.publish()

    def publish(self) -> None:
        for subscriber in list(self.subscribers):
            subscriber()

    def is_same_poll(self, state: State) -> bool:
        return self._poll_of(state) == self._poll

    def _poll_of(self, state: State) -> object:
        """Ballots outlast a refill or a corrected track, but nothing that they depend on."""
        return state.phase, state.day, [player.revealed for player in state.players.values()]

    def _follow_record(self) -> None:
        if self._revision != self.saved.revision:
            self._revision, poll = self.saved.revision, self._poll_of(self.state)
            if poll != self._poll:
                self._poll, self.ballots, self.has_clashed = poll, {}, False
            for seat, chair in list(self.chairs.items()):
                chair.stop_advising()
                if seat not in self.state.players:
                    self.free(seat)
            self.publish()
