"""What the board's panels are drawn from, and the marks that they share."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.content import Content

from ...engine.state import State
from ...storage.settings import Settings
from ...text.words import Words
from ..paint.cells import BLANK, STRONG, Align, StyledText, fit, line, link


class Scene(NamedTuple):
    state: State
    # Whatever differs from this state is marked.
    earlier: State
    words: Words
    settings: Settings
    # The seat to point at.
    seat: str | None = None
    is_foreseen: bool = False
    # For each figure, building or event that is an answer now, the value that picks it.
    picks: Mapping[str, str] = {}
    # The one of them that Enter would take, or the building that is asked about.
    pointed_at: str | None = None
    may_correct: bool = False
    may_explain: bool = False
    # The monks whose suspicion is not known.
    unstated: frozenset[str] = frozenset()

    @property
    def mark(self) -> str:
        return f"bold $foreground on ${'foreseen' if self.is_foreseen else 'changed'}"

    def correctable(self, piece: StyledText, *entry: str) -> Content:
        """A click starts a correction from these words of an entry."""
        return link(piece, "correct", entry) if self.may_correct else line(piece)

    def why(self, subject: str) -> Content:
        """A button to a monk's or a player's ledger, where there is one to be had."""
        return (
            link(("≡", "bold $primary on $button"), "explain", subject)
            if self.may_explain
            else BLANK
        )

    def pickable(self, piece: StyledText, item: str) -> Content:
        return link(piece, "pick", (self.picks[item],)) if item in self.picks else line(piece)

    def pointer(self, item: str) -> Content:
        return line(("▸", STRONG)) if item == self.pointed_at else Content(" ")

    def number(self, before: int, after: int, width: int, align: Align = "centre") -> Content:
        if before == after:
            return fit((str(after), "bold"), width, align)
        change = f"{before}›{after}"
        return fit((change if len(change) <= width else f"›{after}", self.mark), width, align)
