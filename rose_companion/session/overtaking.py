"""What becomes of the laptop's half-typed line when a phone enters something first."""

from ..engine import questions as q
from ..engine.entries import Move, Tiles
from ..prompt.matters import EntryKind, PendingEntry
from ..prompt.position import Position
from ..prompt.reading import ParsedLine
from .tasks import turns_taken


def pending_entry_to_keep(
    line: ParsedLine, is_begun: bool, old: Position, new: Position
) -> PendingEntry | None:
    """Tiles are no longer asked for once play goes on, unless the laptop is busy with them."""
    if line.kind not in (EntryKind.TILES, EntryKind.REFILL) or len(new.steps) <= len(old.steps):
        return None
    are_known = {tiles is not None for tiles in new.state.tiles.values()}
    is_half_way = line.kind == EntryKind.TILES and len(are_known) == 2 and not turns_taken(new)
    is_entered = any(old.state.tiles[b] != new.state.tiles[b] for b in _buildings(line))
    is_wanted = not is_entered if is_begun else is_half_way
    return line.pending if is_wanted and new.state.begun else None


def means_the_same(before: ParsedLine, after: ParsedLine, old: Position, new: Position) -> bool:
    """A move meant for one turn must never become the next player's."""
    has_move = any(isinstance(entry, Move) for entry in before.entries)
    is_a_move = has_move or before.kind in (
        EntryKind.MOVE,
        EntryKind.SECOND_USE,
        EntryKind.NEXT_MOVE,
    )
    # A line that cannot be read yet may be on its way to being a move.
    may_be_one = is_a_move or (
        before.problem and before.kind not in (EntryKind.TILES, EntryKind.REFILL)
    )
    if may_be_one and (old.state.turn, turns_taken(old)) != (new.state.turn, turns_taken(new)):
        return False
    return bool(before.problem) or _meaning(before) == _meaning(after)


def _meaning(line: ParsedLine) -> object:
    if line.question and line.question.move:  # The tiles that it would ask for may have come.
        return line.question.move.figure, line.question.move.building
    if moves := [entry for entry in line.entries if isinstance(entry, Move)]:
        return moves[-1].figure, moves[-1].building
    return line.entries, line.question, bool(line.problem)


def _buildings(line: ParsedLine) -> set[str]:
    question = line.question
    entries = (*line.entries, *line.so_far, *(question.so_far if question else ()))
    asked = {question.building} if isinstance(question, q.TileColour | q.TileValue) else set()
    return asked | {entry.building for entry in entries if isinstance(entry, Tiles)}
