"""The lines that were entered as parts of one entry, and so must not outlive it in an edit."""

from collections.abc import Sequence

from ..engine.day_scores import is_scoring
from ..engine.effects import TileTaken
from ..engine.entries import Entry, Guess, Identity, Move, Skip, Tiles
from ..engine.game import Step
from .edits import Edit
from .patches import Patch
from .taking_back import first_entered_with


def replacing_whole_entry(
    edit: Edit, line: int, steps: Sequence[Step], comment: str, undo: Sequence[Patch]
) -> Edit:
    """Put these steps, if any, in the place of the entry. `undo` is the game's steps of undo."""
    entries = [step.entry for step in steps]
    index = edit.index_in_base(line)
    if index is None:
        return edit.replacing(line, entries, comment)
    old = edit.base.steps[index]

    emptied = _emptied_building([old])
    if emptied and emptied != _emptied_building(steps):
        edit = _without_refill(edit, index, emptied)

    parts = _parts_before(edit.base.steps, index, first_entered_with(edit.base, index, undo))
    if _needs_the_same_parts(old, entries):
        parts = []
    # The entry goes first and its parts from the last, so that no line moves before its turn.
    part_lines = _lines_of_last(edit, line, parts)
    edit = edit.replacing(line, entries, comment)
    for part_line in reversed(part_lines):
        edit = edit.replacing(part_line, [])
    return edit


def lines_of_right_guesses(edit: Edit, line: int) -> list[int]:
    """The guesses that were entered with the verdict at `line`, if it is one."""
    index = edit.index_in_base(line)
    if index is None:
        return []
    return _lines_of_last(edit, line, _right_guesses_before(edit.base.steps, index))


def _right_guesses_before(steps: Sequence[Step], index: int) -> list[Entry]:
    """The verdict at the prompt records only right guesses. Any that is wrong was given apart."""
    identity = steps[index].entry
    if not isinstance(identity, Identity):
        return []
    guesses: list[Entry] = []
    for step in reversed(steps[:index]):
        if not isinstance(step.entry, Guess):
            break
        if not set(step.entry.guesses) <= set(identity.monks):
            return []
        guesses.insert(0, step.entry)
    return guesses


def _lines_of_last(edit: Edit, line: int, entries: Sequence[Entry]) -> list[int]:
    """The lines of these entries, if they are the last before `line`."""
    head = edit.document.head(line)
    start = len(head.steps) - len(entries)
    if [step.entry for step in head.steps[start:]] != list(entries):
        return []
    return list(head.step_lines[start:])


def _parts_before(steps: Sequence[Step], index: int, first: int) -> Sequence[Entry]:
    entered_with = [step.entry for step in steps[first:index] if not isinstance(step.entry, Skip)]
    if isinstance(steps[index].entry, Move) or is_scoring(steps[index]):
        return entered_with
    return _right_guesses_before(steps, index)


def _needs_the_same_parts(old: Step, entries: Sequence[Entry]) -> bool:
    if not isinstance(old.entry, Move):
        return bool(entries)
    buildings = [entry.building for entry in entries if isinstance(entry, Move)]
    return old.entry.building in buildings


def _emptied_building(steps: Sequence[Step]) -> str | None:
    for step in steps:
        taken = step.find(TileTaken)
        if taken and taken.was_last:
            return taken.building
    return None


def _without_refill(edit: Edit, index: int, building: str) -> Edit:
    for later in range(index + 1, len(edit.base.steps)):
        entry = edit.base.steps[later].entry
        if isinstance(entry, Move):
            break
        if isinstance(entry, Tiles) and entry.building == building:
            return edit.commenting_out(edit.line_of_base_step(later))
    return edit
