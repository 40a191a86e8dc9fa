"""Replaces an entry together with the lines that were entered as its parts."""

from collections.abc import Sequence

from ...engine.day_scores import is_scoring
from ...engine.effects import TileTaken
from ...engine.entries import Entry, Guess, Identity, Move, Skip, Tiles
from ...engine.game import Step
from ..document import Document
from .edits import Edit
from .patches import Patch
from .taking_back import first_entered_with


def replacing_whole_entry(
    edit: Edit, line: int, steps: Sequence[Step], comment: str, undo: Sequence[Patch]
) -> Edit:
    """Replace the entry at `line` with these steps, or delete it if there are none.

    The lines that were entered as its parts go too, and so does a refill that is no longer due.
    `undo` is the game's undo stack, which tells what was entered in one go.
    """
    entries = [step.entry for step in steps]
    index = edit.index_in_base(line)
    if index is None:
        return edit.replacing(line, entries, comment)
    old_step = edit.base.steps[index]

    emptied = _emptied_building([old_step])
    if emptied and emptied != _emptied_building(steps):
        edit = _without_refill(edit, index, emptied)

    part_lines = []
    if not _needs_the_same_parts(old_step, entries):
        part_lines = _lines_just_before(edit, line, _parts_of_step(edit.base, index, undo))
    # Lines are changed from the bottom up, so that the indexes of the others stay right.
    edit = edit.replacing(line, entries, comment)
    for part_line in reversed(part_lines):
        edit = edit.replacing(part_line, [])
    return edit


def lines_of_right_guesses(edit: Edit, line: int) -> list[int]:
    """Return the lines of the guesses that were entered with the verdict at `line`, if any."""
    index = edit.index_in_base(line)
    if index is None:
        return []
    return _lines_just_before(edit, line, _right_guesses_before(edit.base.steps, index))


def _right_guesses_before(steps: Sequence[Step], index: int) -> list[Entry]:
    """Return the guesses just before the verdict at `index`, if they were entered with it.

    The prompt's verdict records only right guesses, so a wrong one shows that they came apart.
    """
    identity = steps[index].entry
    if not isinstance(identity, Identity):
        return []
    guesses: list[Entry] = []
    for step in reversed(steps[:index]):
        if not isinstance(step.entry, Guess):
            break
        if not set(step.entry.guesses).issubset(identity.monks):
            return []
        guesses.insert(0, step.entry)
    return guesses


def _lines_just_before(edit: Edit, line: int, entries: Sequence[Entry]) -> list[int]:
    """Return the lines of these entries if they are the last before `line`, or else none."""
    head = edit.document.head(line)
    start = len(head.steps) - len(entries)
    if [step.entry for step in head.steps[start:]] != list(entries):
        return []
    return list(head.step_lines[start:])


def _parts_of_step(document: Document, index: int, undo: Sequence[Patch]) -> list[Entry]:
    """Return the entries just before this step that were entered as its parts."""
    step = document.steps[index]
    if not isinstance(step.entry, Move) and not is_scoring(step):
        return _right_guesses_before(document.steps, index)
    first = first_entered_with(document, index, undo)
    return [part.entry for part in document.steps[first:index] if not isinstance(part.entry, Skip)]


def _needs_the_same_parts(old_step: Step, new_entries: Sequence[Entry]) -> bool:
    if not isinstance(old_step.entry, Move):
        return bool(new_entries)
    # A move's parts are the tiles of its building.
    buildings = [entry.building for entry in new_entries if isinstance(entry, Move)]
    return old_step.entry.building in buildings


def _emptied_building(steps: Sequence[Step]) -> str | None:
    """Return the building whose last tile one of these steps took."""
    for step in steps:
        taken = step.find(TileTaken)
        if taken and taken.was_last:
            return taken.building
    return None


def _without_refill(edit: Edit, index: int, building: str) -> Edit:
    """Comment out the building's refill between the step at `index` and the next move."""
    for later in range(index + 1, len(edit.base.steps)):
        entry = edit.base.steps[later].entry
        if isinstance(entry, Move):
            break
        if isinstance(entry, Tiles) and entry.building == building:
            return edit.commenting_out(edit.line_of_base_step(later))
    return edit
