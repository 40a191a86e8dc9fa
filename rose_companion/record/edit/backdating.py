"""Applies a correction as if it had been entered before the moves that it would have changed."""

from ...engine.effects import TileTaken
from ...engine.entries import Correct, Entry, Move, SwitchRule, Tiles, TurnUp
from ...engine.game import Step, apply
from ...engine.pieces import MONKS
from ..document import Document
from .edits import Edit
from .repairs import with_skips_mended


def backdate_correction(document: Document, correction: Entry) -> Edit | None:
    """Return the edit that makes the correction early, or None if no move depends on it."""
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
    """Backdate an event to the start of the day, unless all of today's moves were made under it."""
    today: list[tuple[int, Step]] = []
    for line, step in document.lines_and_steps():
        if step.before.day != step.after.day:
            today = []
        else:
            today.append((line, step))
    moves = [step for _, step in today if isinstance(step.entry, Move)]
    if all(move.before.event == event for move in moves):
        return None
    edit = Edit.of(document)
    # From the bottom up, so that no replacement shifts a line that is still to be replaced.
    for line, step in reversed(today):
        match step.entry:
            case TurnUp():
                edit = edit.replacing(line, [TurnUp(event)])
            case Correct("event"):
                edit = edit.replacing(line, [Correct("event", event)])
    return with_skips_mended(edit)


def _with_tiles(document: Document, correction: Tiles) -> Edit | None:
    """Backdate a wrong colour or number. A wrong count of tiles points to a missed move instead."""
    building = correction.building
    recorded_tiles = document.state.tiles[building]
    if not recorded_tiles or not correction.tiles or len(recorded_tiles) != len(correction.tiles):
        return None
    if sorted(recorded_tiles) == sorted(correction.tiles):
        return None
    # Walk back to the line that laid the tiles out, putting back those that were taken since.
    tiles = correction.tiles
    was_visited = False
    for line, step in reversed(document.lines_and_steps()):
        entry = step.entry
        if isinstance(entry, Move) and entry.building == building and entry.figure in MONKS:
            was_visited = True
            tiles += tuple(taken.tile for taken in step.find_all(TileTaken))
        elif isinstance(entry, Tiles) and entry.building == building:
            if not was_visited:
                return None
            return Edit.of(document).replacing(line, [Tiles(building, tiles)])
    return None


def _with_rule(document: Document, switch: SwitchRule) -> Edit | None:
    """Backdate a house rule if the game could have been played under it, with another outcome."""
    lines_of_play = [line for line, step in document.lines_and_steps() if step.after.begun]
    if not lines_of_play:
        return None
    edit = Edit.of(document).inserting(lines_of_play[0], [switch])
    if_backdated = edit.document.state
    if_switched_now = apply(document.state, switch).after
    is_still_in_force = if_backdated.house_rules == if_switched_now.house_rules
    if edit.document.problem or not is_still_in_force or if_backdated == if_switched_now:
        return None
    return edit
