"""Takes the last play out of a record, with its refill and whatever was entered along with it.

A play is a move, an event or a day's scores. Corrections and other tiles that came since stay.
"""

from collections.abc import Sequence
from enum import StrEnum

from ...engine.day_scores import is_a_days_score, is_scoring
from ...engine.effects import TileTaken
from ...engine.entries import Convert, Correct, Move, Place, Skip, SwitchRule, Tiles, TurnUp
from ...engine.game import Step
from ...engine.state import Phase
from ..document import Document
from .bookkeeping import without_lines
from .patches import Patch

# The entries that may follow a play without keeping it from being taken back.
_SIDE_ENTRY = Tiles | Place | Correct | SwitchRule
# Stands for an index in the undo stack, for a line that is older than the whole stack.
_BEFORE_ANY_CHANGE = -1


class PlayKind(StrEnum):
    MOVE = "move"
    EVENT = "event"
    SCORES = "scores"
    MEETING = "meeting"


def kind_of_play(step: Step) -> PlayKind | None:
    """Return None for a step that is no play. Skipping a card's second use counts as a move."""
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
    """Return the index of the last play, or None if the game has gone on since, as by a reveal."""
    for index in reversed(range(len(steps))):
        step = steps[index]
        if step.is_catch_up:
            break
        if kind_of_play(step):
            return index
        if not isinstance(step.entry, _SIDE_ENTRY) or step.before.day != step.after.day:
            break
    return None


def without_play(document: Document, play_index: int, undo: Sequence[Patch]) -> Document:
    """Remove a play. `undo` is the game's undo stack, which tells what was entered in one go."""
    first_index = first_entered_with(document, play_index, undo)
    indexes = [*range(first_index, play_index + 1), *_refills_after(document, play_index)]
    return without_lines(document, {document.step_lines[index] for index in indexes})


def _refills_after(document: Document, play_index: int) -> list[int]:
    """Return the indexes of the later steps that refill the building that the play took from."""
    taken = document.steps[play_index].find(TileTaken)
    if taken is None:
        return []
    return [
        index
        for index, step in enumerate(document.steps[play_index:], start=play_index)
        if isinstance(step.entry, Tiles) and step.entry.building == taken.building
    ]


def first_entered_with(document: Document, play_index: int, undo: Sequence[Patch]) -> int:
    """Return the index of the first of the steps that were entered in one go with a play."""
    play = document.steps[play_index]
    change_of_play = _change_that_added(document.step_lines[play_index], undo)

    def belongs_to_play(index: int) -> bool:
        step = document.steps[index]
        change = _change_that_added(document.step_lines[index], undo)
        if is_scoring(play) and is_a_days_score(step):
            # An edit may have added a score since. With no undo stack, all of the scores go.
            return change >= change_of_play
        if change != change_of_play or change == _BEFORE_ANY_CHANGE:
            return False
        if is_scoring(play):
            return isinstance(step.entry, TurnUp | Skip)
        return isinstance(play.entry, Move) and isinstance(step.entry, Tiles | Skip)

    first = play_index
    while first > 0 and belongs_to_play(first - 1):
        first -= 1
    return first


def _change_that_added(line: int, undo: Sequence[Patch]) -> int:
    """Return the index in `undo` of the change that added a line.

    The line is followed back through each change in turn. One that an edit wrote counts as being
    as old as the line that it replaced.
    """
    for index in reversed(range(len(undo))):
        # The patch undoes a change, so its old lines are the ones that the change wrote.
        patch = undo[index]
        written = patch.old
        replaced = patch.new
        offset = line - patch.start
        if offset < 0:  # The line is above the change.
            continue
        if offset >= len(written):  # The line is below the change.
            line += len(replaced) - len(written)
        elif not replaced:
            return index
        elif written[offset] in replaced:
            line = patch.start + replaced.index(written[offset])
        else:
            line = patch.start + min(offset, len(replaced) - 1)
    return _BEFORE_ANY_CHANGE
