"""The secret answers to one reveal or to the verdict. They are kept only in memory."""

from collections.abc import Sequence

from ...engine.ballots import Ballot, entries_from
from ...engine.entries import Entry, Pairs
from ...engine.game import apply_all
from ...engine.refusals import Refusal
from ...engine.state import Phase, State
from .roster import new_token

SECRET_PHASES = (Phase.REVEAL, Phase.VERDICT)


class Poll:
    def __init__(self, state: State, tickets: Sequence[str] = ()) -> None:
        """Pass the `tickets` of a poll that a restart broke off, and answers to it still count."""
        self._state = state
        self.ballots: dict[str, Ballot] = {}
        # By seat, the guesses of an answer that has to be given again.
        self.guesses: dict[str, Pairs] = {}
        # An answer counts only with its seat's ticket, which is new each time the seat is asked.
        self.tickets = {seat: new_token() for seat in state.players}
        self.tickets.update(zip(state.players, tickets, strict=False))
        # Whether two players have claimed the same monk.
        self.has_clashed = False

    @property
    def awaited(self) -> list[str]:
        """The seats that have yet to answer."""
        return [seat for seat in self._state.players if seat not in self.ballots]

    def still_applies_to(self, state: State) -> bool:
        """Return whether `state` asks the same question, as after a refill or a corrected track."""
        return _question_in(state) == _question_in(self._state)

    def cast(self, seat: str, ballot: Ballot) -> tuple[Entry, ...]:
        """Take an answer. Return everyone's entries once all are in and can be true together."""
        self.ballots[seat] = ballot
        if self.awaited:
            return ()
        entries = tuple(entries_from(self._state, self.ballots))
        try:
            apply_all(self._state, entries)
        except Refusal:
            self._ask_everyone_again()
            return ()
        return entries

    def _ask_everyone_again(self) -> None:
        # Asking only the two who claimed one monk would give them away.
        self.has_clashed = True
        for seat in self._state.players:
            self.hand_back(seat)

    def hand_back(self, seat: str) -> None:
        """Ask this seat again, and keep its guesses to start from."""
        ballot = self.ballots.pop(seat, None)
        if ballot:
            self.guesses[seat] = ballot.guesses
            self.tickets[seat] = new_token()

    def forget(self, seat: str) -> None:
        """Ask this seat again, and keep nothing of its answer."""
        self.ballots.pop(seat, None)
        self.guesses.pop(seat, None)
        self.tickets[seat] = new_token()


def _question_in(state: State) -> object:
    """Return all that the secret answers depend on, as a value to compare."""
    return state.phase, state.day, [player.revealed for player in state.players.values()]
