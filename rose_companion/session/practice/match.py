"""A practice game at one point: its record, followed by the dealer who knows the rest."""

from collections.abc import Mapping, Sequence

from ...advisor.counsel import Secret
from ...engine.ballots import Ballot, entries_from
from ...engine.cards import Card
from ...engine.entries import (
    Date,
    Entry,
    Guess,
    Identity,
    Join,
    Move,
    Reveal,
    Skip,
    SwitchRule,
    TurnUp,
    Version,
)
from ...engine.game import Step
from ...engine.holding import is_played_with
from ...engine.state import Phase, State
from ...record import bookkeeping
from ...record.document import Document
from ...record.faults import Unreadable
from ...record.hands import read_hand, write_card
from .deal import BadDeal, Deal, Flaw

_CARD = "# card "


class Match:
    """Raises `BadDeal` for a record that this deal could not have led to."""

    def __init__(self, deal: Deal, document: Document) -> None:
        self.deal, self.document = deal, document
        self.state = document.state
        if deal.seat not in self.state.players or document.problem:
            raise BadDeal(Flaw.STRAYED)
        self._dealer = deal.dealer(list(self.state.players))
        # The player's secret before each of their decisions, by the index of its step.
        self.hands: dict[int, Secret] = {}
        try:
            for index, line in enumerate(document.step_lines):
                self._follow(index, document.steps[index], document.lines[line])
        except (ValueError, IndexError, Unreadable):
            raise BadDeal(Flaw.STRAYED) from None

    def _follow(self, index: int, step: Step, line: str) -> None:
        state, card = step.before, None
        if isinstance(step.entry, Move):
            secret = self._dealer.secret(state.turn, state)
            (card,) = secret.hand if step.entry.again else read_hand(line.partition(_CARD)[2])
        if self._is_own(step):
            self.hands[index] = self._dealer.secret(self.deal.seat, state)
        if not self._could_be(step, card):
            raise BadDeal(Flaw.STRAYED)
        self._dealer.follow(step, card)

    def _is_own(self, step: Step) -> bool:
        if isinstance(step.entry, Move | Skip):
            return step.before.turn == self.deal.seat
        is_own_guess = isinstance(step.entry, Guess) and step.entry.seat == self.deal.seat
        return is_own_guess or isinstance(step.entry, Reveal)

    def _could_be(self, step: Step, card: Card | None) -> bool:
        state, entry, monks = step.before, step.entry, self._dealer.monks
        if isinstance(entry, Version | Date | Join | SwitchRule):
            return state.phase == Phase.SETUP
        if due := self._dealer.due(state):
            return entry == due
        match entry:
            case Move():
                return card is not None and is_played_with(card, state, entry)
            case Skip():
                return state.phase == Phase.AGAIN
            case Reveal(colours):
                return all(monks[seat] != monk for seat, monk in colours)
            case Identity(shown):
                return dict(shown) == monks
        return isinstance(entry, Guess)

    def secret(self, seat: str) -> Secret:
        return self._dealer.secret(seat, self.state)

    @property
    def is_own_second_use(self) -> bool:
        return self.state.phase == Phase.AGAIN and self.state.turn == self.deal.seat

    @property
    def cards_in_sight(self) -> tuple[Card, ...]:
        """Until the turn is over, the card played stands in for the one to be drawn."""
        hand = self.secret(self.deal.seat).hand
        if self.is_own_second_use:
            return (*hand, *self._dealer.hands[self.deal.seat][:-1])
        return () if self.state.phase == Phase.VERDICT else hand

    @property
    def bots(self) -> list[str]:
        return [seat for seat in self.state.players if seat != self.deal.seat]

    @property
    def due(self) -> Entry | None:
        return self._dealer.due(self.state)

    @property
    def is_bots_turn(self) -> bool:
        return self.state.mover not in (None, self.deal.seat) and self.due is None

    def dealt(self, with_event: bool = True) -> Document:
        """The record once the box has done its part."""
        match = self
        while (due := match.due) and (with_event or not isinstance(due, TurnUp)):
            match = match._after([due])
        return match.document

    def played(self, entry: Move | Skip, card: Card | None = None) -> Document:
        """With the refill, but not a new day's event: the day's end is looked at first."""
        is_first_use = isinstance(entry, Move) and not entry.again
        comment = _CARD + write_card(card) if card is not None and is_first_use else ""
        return self._after([entry], comment).dealt(with_event=False)

    def polled(self, ballots: Mapping[str, Ballot]) -> Document:
        """With everyone's reveal and the next event, or everyone's guesses and identities."""
        return self._after(list(entries_from(self.state, ballots))).dealt()

    def before_last_decision(self) -> Document | None:
        """The record when the player last had to choose. Facts noted since then stay."""
        document = self.document
        for index in reversed(range(len(document.steps))):
            if self._is_decision(document.steps, index):
                line = document.step_lines[index]
                facts = [text for text in document.lines[line:] if text.startswith("#: ")]
                return bookkeeping.with_end_time(document.spliced(line, len(document.lines), facts))
        return None

    def _is_decision(self, steps: Sequence[Step], index: int) -> bool:
        state, entry = steps[index].before, steps[index].entry
        if isinstance(entry, Move | Skip):
            return state.turn == self.deal.seat
        return isinstance(entry, Reveal) or _opens_the_verdict(state)

    def _after(self, entries: Sequence[Entry], comment: str = "") -> "Match":
        return Match(self.deal, bookkeeping.with_entries(self.document, entries, comment))


def _opens_the_verdict(before: State) -> bool:
    return before.phase == Phase.VERDICT and not before.guesses
