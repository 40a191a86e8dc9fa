"""A correction, made as if it had been entered before the moves that it would have changed."""

from ..engine.effects import DayEnded, TileTaken
from ..engine.entries import Correct, Entry, Move, SwitchRule, Tiles, TurnUp
from ..engine.game import Step, apply
from ..engine.pieces import MONKS
from .document import Document
from .edits import Edit
from .repairs import with_skips_mended


def backdate_correction(document: Document, correction: Entry) -> Edit | None:
    """None if no earlier move depends on it."""
    if document.unread:
        return None
    match correction:
        case Correct("event", str(event)):
            return _with_todays_event(document, event)
        case Tiles():
            return _with_tiles(document, correction)
        case SwitchRule():
            return _with_rule(document, correction)
    return None


def _with_todays_event(document: Document, event: str) -> Edit | None:
    today: list[tuple[int, Step]] = []
    for line, step in zip(document.step_lines, document.steps, strict=True):
        today.append((line, step))
        if step.find(DayEnded):
            today.clear()
    moves = [step for _, step in today if isinstance(step.entry, Move)]
    if all(move.before.event == event for move in moves):
        return None
    edit = Edit.of(document)
    for line, step in reversed(today):
        match step.entry:
            case TurnUp():
                edit = edit.replacing(line, [TurnUp(event)])
            case Correct("event"):
                edit = edit.replacing(line, [Correct("event", event)])
    return with_skips_mended(edit)


def _with_tiles(document: Document, correction: Tiles) -> Edit | None:
    """Only for a wrong colour or number. Another count of tiles points to a missed move."""
    building = correction.building
    known = document.state.tiles[building]
    if not known or not correction.tiles or len(known) != len(correction.tiles):
        return None
    if sorted(known) == sorted(correction.tiles):
        return None
    tiles = correction.tiles
    was_visited = False
    for line, step in zip(reversed(document.step_lines), reversed(document.steps), strict=True):
        entry = step.entry
        if isinstance(entry, Move) and entry.building == building and entry.figure in MONKS:
            was_visited = True
            tiles += tuple(taken.tile for taken in step.find_all(TileTaken))
        elif isinstance(entry, Tiles) and entry.building == building:
            edit = Edit.of(document).replacing(line, [Tiles(building, tiles)])
            return edit if was_visited else None
    return None


def _with_rule(document: Document, switch: SwitchRule) -> Edit | None:
    """Only if the game so far could have been played under it, with another outcome."""
    steps = zip(document.step_lines, document.steps, strict=True)
    first_line = next((line for line, step in steps if step.after.begun), None)
    if first_line is None:
        return None
    edit = Edit.of(document).inserting(first_line, [switch])
    state = edit.document.state
    from_now_on = apply(document.state, switch).after
    is_in_force = state.house_rules == from_now_on.house_rules
    if edit.document.problem or not is_in_force or state == from_now_on:
        return None
    return edit
