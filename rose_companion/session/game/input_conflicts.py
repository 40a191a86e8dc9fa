"""What becomes of the laptop's half-typed line when a phone enters something first.

`old` and `new` are the game's positions before and after the phone's entry.
"""

from ...engine.entries import Move, Tiles
from ...engine.questions import TileColour, TileValue
from ...prompt.parsing.parsed_line import ParsedLine
from ...prompt.pending_entries import EntryKind, PendingEntry
from ...prompt.position import Position
from ..phones.tasks import turns_taken

_TILE_KINDS = (EntryKind.TILES, EntryKind.REFILL)
_MOVE_KINDS = (EntryKind.MOVE, EntryKind.SECOND_USE, EntryKind.NEXT_MOVE)


def pending_entry_to_keep(
    line: ParsedLine, is_half_typed: bool, old: Position, new: Position
) -> PendingEntry | None:
    """Return the question about tiles, if the laptop is still busy with it.

    Otherwise, tiles are no longer asked for once play goes on.
    """
    has_played_on = new.state.begun and len(new.steps) > len(old.steps)
    if line.kind not in _TILE_KINDS or not has_played_on:
        return None
    if is_half_typed:
        is_still_busy = not _were_its_tiles_entered(line, old, new)
    else:
        is_still_busy = line.kind == EntryKind.TILES and _is_half_way_through_first_tiles(new)
    return line.pending if is_still_busy else None


def _were_its_tiles_entered(line: ParsedLine, old: Position, new: Position) -> bool:
    return any(
        old.state.tiles[building] != new.state.tiles[building] for building in _buildings_in(line)
    )


def _buildings_in(line: ParsedLine) -> set[str]:
    """Return the buildings whose tiles the line gives, or is being asked for."""
    entries = [*line.entries, *line.so_far]
    if line.question:
        entries += line.question.so_far
    buildings = {entry.building for entry in entries if isinstance(entry, Tiles)}
    if isinstance(line.question, TileColour | TileValue):
        buildings.add(line.question.building)
    return buildings


def _is_half_way_through_first_tiles(position: Position) -> bool:
    are_known = [tiles is not None for tiles in position.state.tiles.values()]
    return any(are_known) and not all(are_known) and not turns_taken(position)


def means_the_same(before: ParsedLine, after: ParsedLine, old: Position, new: Position) -> bool:
    """Return whether a line that was read as `before` can stay, now that it reads as `after`."""
    is_same_turn = old.state.turn == new.state.turn and turns_taken(old) == turns_taken(new)
    if _may_be_a_move(before) and not is_same_turn:
        return False  # A move meant for one turn must never become the next player's.
    if before.problem:
        return True  # It had no meaning to lose.
    return _meaning(before) == _meaning(after)


def _may_be_a_move(line: ParsedLine) -> bool:
    if line.kind in _MOVE_KINDS or any(isinstance(entry, Move) for entry in line.entries):
        return True
    # A line that cannot be read yet may be on its way to being a move.
    return bool(line.problem) and line.kind not in _TILE_KINDS


def _meaning(line: ParsedLine) -> object:
    """Return a value that is equal for two lines that mean the same."""
    # Only a move's figure and building count, since the tiles that it asked for may have come.
    if line.question and line.question.move:
        return line.question.move.figure, line.question.move.building
    moves = [entry for entry in line.entries if isinstance(entry, Move)]
    if moves:
        return moves[-1].figure, moves[-1].building
    return line.entries, line.question, bool(line.problem)
