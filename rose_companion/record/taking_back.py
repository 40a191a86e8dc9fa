"""Taking the last move out of a record, with its refill, and leaving all else that came since."""

from collections.abc import Sequence

from ..engine.effects import TileTaken
from ..engine.entries import Correct, Move, Place, Skip, SwitchRule, Tiles
from ..engine.game import Step
from ..engine.state import Phase
from .bookkeeping import past_old_headings
from .document import Document

_NOT_PLAY = Tiles | Place | Correct | SwitchRule


def last_move_at(steps: Sequence[Step]) -> int | None:
    """Passing up a second use counts as a move. None once anything else has been played."""
    for at in reversed(range(len(steps))):
        before, entry = steps[at].before, steps[at].entry
        if isinstance(entry, Move) or (isinstance(entry, Skip) and before.phase == Phase.AGAIN):
            return at
        if not isinstance(entry, _NOT_PLAY) or before.day != steps[at].after.day:
            break
    return None


def without_move(document: Document) -> Document:
    at = last_move_at(document.steps)
    assert at is not None
    taken, start = document.steps[at].find(TileTaken), document.step_lines[at]
    refills = {
        line
        for line, step in zip(document.step_lines[at:], document.steps[at:], strict=True)
        if taken and isinstance(step.entry, Tiles) and step.entry.building == taken.building
    }
    later = enumerate(document.lines[start + 1 :], start + 1)
    kept = [text for line, text in later if line not in refills]
    return past_old_headings(document.spliced(start, len(document.lines), kept), document)
