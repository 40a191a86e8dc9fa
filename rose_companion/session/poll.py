"""The sealed answers to one reveal or to the verdict. They live in memory alone."""

from collections.abc import Sequence

from ..engine.ballots import Ballot, entries_from
from ..engine.entries import Entry, Pairs
from ..engine.game import apply_all
from ..engine.refusals import Refusal
from ..engine.state import Phase, State
from .roster import new_token

SECRET_PHASES = (Phase.REVEAL, Phase.VERDICT)


class Poll:
    def __init__(self, state: State, tickets: Sequence[str] = ()) -> None:
        """With the `tickets` of a poll that a restart broke off, answers to that still count."""
        self._state = state
        self.ballots: dict[str, Ballot] = {}
        # The guesses of an answer that has to be given again.
        self.guesses: dict[str, Pairs] = {}
        # An answer counts only with its seat's ticket, which is new each time the seat is asked.
        self.tickets = {seat: new_token() for seat in state.players}
        self.tickets.update(zip(state.players, tickets, strict=False))
        self.has_clashed = False

    @property
    def awaited(self) -> list[str]:
        return [seat for seat in self._state.players if seat not in self.ballots]

    def outlasts(self, state: State) -> bool:
        """A refill or a corrected track, but nothing that its answers depend on."""
        return _question(state) == _question(self._state)

    def cast(self, seat: str, ballot: Ballot) -> tuple[Entry, ...]:
        """The entries for everyone, once the last answer is in and all can be true."""
        self.ballots[seat] = ballot
        if self.awaited:
            return ()
        entries = tuple(entries_from(self._state, self.ballots))
        try:
            apply_all(self._state, entries)
        except Refusal:
            # Asking only the two who claimed one monk would give them away.
            self.has_clashed = True
            for each in self._state.players:
                self.hand_back(each)
            return ()
        return entries

    def hand_back(self, seat: str) -> None:
        if ballot := self.ballots.pop(seat, None):
            self.guesses[seat] = ballot.guesses
            self.tickets[seat] = new_token()

    def forget(self, seat: str) -> None:
        self.ballots.pop(seat, None)
        self.guesses.pop(seat, None)
        self.tickets[seat] = new_token()


def _question(state: State) -> object:
    return state.phase, state.day, [player.revealed for player in state.players.values()]
