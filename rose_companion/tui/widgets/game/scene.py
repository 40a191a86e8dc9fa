"""What the board's panels are drawn from, and the marks that they share."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.content import Content

from ....engine.state import State
from ....session.practice.bot_turns import BotTurn
from ....storage.settings import Settings
from ....text.words import Words
from ...paint.cells import BLANK, STRONG, Align, StyledText, fit, line, link


class Scene(NamedTuple):
    state: State
    # Whatever differs from this state is marked.
    earlier: State
    words: Words
    settings: Settings
    # The seat to point at.
    seat: str | None = None
    # Whether `state` is only a preview of what the typed line would do.
    is_foreseen: bool = False
    # For each figure, building or event that is an answer now, the value that picks it.
    picks: Mapping[str, str] = {}
    # The one of them that Enter would take, or the building that is asked about.
    pointed_at: str | None = None
    # Whether a click on a value corrects it, and whether names have a button to their ledger.
    may_correct: bool = False
    may_explain: bool = False
    # The monks whose suspicion is not known.
    unstated: frozenset[str] = frozenset()
    # What the bots did since the player's turn. It is None unless it takes the log's place.
    bot_turns: Sequence[BotTurn] | None = None

    @property
    def mark(self) -> str:
        """The style of a value that has changed."""
        background = "$foreseen" if self.is_foreseen else "$changed"
        return f"bold $foreground on {background}"

    def correctable(self, piece: StyledText, *entry: str) -> Content:
        """Make a click on the text start a correction, with these first words of an entry."""
        return link(piece, "correct", entry) if self.may_correct else line(piece)

    def ledger_button(self, subject: str) -> Content:
        """Return a button to a monk's or a player's ledger, if this screen has ledgers."""
        if not self.may_explain:
            return BLANK
        return link(("≡", "bold $primary on $button"), "explain", subject)

    def pickable(self, piece: StyledText, item: str) -> Content:
        """Make a click on the text pick `item`, if that is an answer now."""
        return link(piece, "pick", (self.picks[item],)) if item in self.picks else line(piece)

    def pointer(self, item: str) -> Content:
        """Return an arrow if `item` is the one pointed at, or else a space."""
        return line(("▸", STRONG)) if item == self.pointed_at else Content(" ")

    def number(self, before: int, after: int, width: int, align: Align = "centre") -> Content:
        """Return a number. If it has changed, it is marked, after its old value if that fits."""
        if before == after:
            return fit((str(after), "bold"), width, align)
        change = f"{before}›{after}"
        if len(change) > width:
            change = f"›{after}"
        return fit((change, self.mark), width, align)
