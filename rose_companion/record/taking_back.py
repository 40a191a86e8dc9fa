"""Taking the last play out of a record, with what was entered along with it and its refill.

Corrections and other tiles that came since are left in.
"""

from collections.abc import Sequence
from enum import StrEnum

from ..engine.day_scores import is_a_days_score, is_scoring
from ..engine.effects import TileTaken
from ..engine.entries import Convert, Correct, Move, Place, Skip, SwitchRule, Tiles, TurnUp
from ..engine.game import Step
from ..engine.state import Phase
from .bookkeeping import comment_out_stale_headings
from .document import Document
from .patches import Patch

_NOT_PLAY = Tiles | Place | Correct | SwitchRule
_BEFORE_ANY_CHANGE = -1


class PlayKind(StrEnum):
    MOVE = "move"
    EVENT = "event"
    SCORES = "scores"
    MEETING = "meeting"


def kind_of_play(step: Step) -> PlayKind | None:
    """Passing up a second use counts as a move."""
    if isinstance(step.entry, Move):
        return PlayKind.MOVE
    if isinstance(step.entry, Skip) and step.before.phase == Phase.AGAIN:
        return PlayKind.MOVE
    if isinstance(step.entry, TurnUp):
        return PlayKind.EVENT
    if is_scoring(step):
        return PlayKind.MEETING if isinstance(step.entry, Convert) else PlayKind.SCORES
    return None


def last_play_index(steps: Sequence[Step]) -> int | None:
    """None once the game has gone on from it in any other way, such as by a reveal."""
    for at in reversed(range(len(steps))):
        step = steps[at]
        if kind_of_play(step):
            return at
        if not isinstance(step.entry, _NOT_PLAY) or step.before.day != step.after.day:
            break
    return None


def without_play(document: Document, at: int, undo: Sequence[Patch]) -> Document:
    """`undo` is the game's steps of undo, which tell what was entered in one go."""
    gone_steps = [*range(first_entered_with(document, at, undo), at + 1), *_refills(document, at)]
    gone = {document.step_lines[index] for index in gone_steps}
    start = min(gone)
    kept = [text for line, text in enumerate(document.lines[start:], start) if line not in gone]
    return comment_out_stale_headings(document.spliced(start, len(document.lines), kept), document)


def _refills(document: Document, at: int) -> list[int]:
    taken = document.steps[at].find(TileTaken)
    if taken is None:
        return []
    return [
        index
        for index, step in enumerate(document.steps[at:], at)
        if isinstance(step.entry, Tiles) and step.entry.building == taken.building
    ]


def first_entered_with(document: Document, at: int, undo: Sequence[Patch]) -> int:
    """The first of the steps that were entered in one go with the play at `at`."""
    play = document.steps[at]
    play_added = _change_that_added(document.step_lines[at], undo)

    def belongs(index: int) -> bool:
        step = document.steps[index]
        added = _change_that_added(document.step_lines[index], undo)
        if is_scoring(play) and is_a_days_score(step):
            # An edit may have added a score since. With no steps of undo, all of them go.
            return added >= play_added
        if added != play_added or added == _BEFORE_ANY_CHANGE:
            return False
        if is_scoring(play):
            return isinstance(step.entry, TurnUp | Skip)
        return isinstance(play.entry, Move) and isinstance(step.entry, Tiles | Skip)

    first = at
    while first > 0 and belongs(first - 1):
        first -= 1
    return first


def _change_that_added(line: int, undo: Sequence[Patch]) -> int:
    """Its index in `undo`. A line that an edit wrote is as old as the one that it replaced."""
    for index in reversed(range(len(undo))):
        start, written, replaced = undo[index]
        offset = line - start
        if offset < 0:
            continue
        if offset >= len(written):
            line += len(replaced) - len(written)
        elif not replaced:
            return index
        elif written[offset] in replaced:
            line = start + replaced.index(written[offset])
        else:
            line = start + min(offset, len(replaced) - 1)
    return _BEFORE_ANY_CHANGE
