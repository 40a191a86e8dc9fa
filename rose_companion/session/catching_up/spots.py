"""The places on a table where a value lies, and that value as the text of a form's field."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine.corrections import RANGES, current_number
from ...engine.pieces import (
    FIGURES,
    MONKS,
    REVEAL_DAYS,
    TILE_VALUES,
    TILES_IN_A_BUILDING,
    VERDICT_DAY,
    Tile,
)
from ...engine.state import State

NO_TILES = "none"
UNKNOWN_TILES = "unknown"
TILE_BY_TEXT = {
    str(Tile(monk, value)): Tile(monk, value) for monk in MONKS for value in TILE_VALUES
}


class Spot(NamedTuple):
    # A field of a `set` entry, or "place" or "tiles".
    field: str
    # The figure, building or seat, for the fields that have one.
    subject: str = ""
    # Which of a player's revealed colours it is.
    position: int = 0

    @property
    def name(self) -> str:
        return f"{self.field}-{self.subject}-{self.position}"

    @property
    def is_a_number(self) -> bool:
        return self.field in RANGES


DAY = Spot("day")
HOUR = Spot("hour")
TURN = Spot("turn")
EVENT = Spot("event")


def reveals_before(day: int) -> int:
    return len([reveal_day for reveal_day in REVEAL_DAYS if reveal_day < day])


def spots_of(state: State, day: int, buildings: Sequence[str]) -> list[Spot]:
    """Return all that this game keeps track of on that day, a column of the form at a time."""
    is_day_of_play = day != VERDICT_DAY
    has_moves = is_day_of_play and not state.is_by_days
    spots = [DAY]
    if has_moves:
        spots += [HOUR, TURN]
    if is_day_of_play:
        spots.append(EVENT)
    if has_moves:
        spots += [Spot("place", figure) for figure in FIGURES]
        spots += [Spot("suspicion", monk) for monk in MONKS]
    spots += [Spot("clues", monk) for monk in MONKS]
    if has_moves:
        spots += [Spot("held", seat) for seat in state.players]
    spots += [Spot("cards", seat) for seat in state.players]
    most_revealed = max(len(player.revealed) for player in state.players.values())
    for position in range(max(reveals_before(day), most_revealed)):
        spots += [Spot("revealed", seat, position) for seat in state.players]
    if has_moves:
        spots += [Spot("tiles", building) for building in buildings]
    return spots


def text_at(state: State, spot: Spot) -> str:
    """Return the value that this state has there, or "" if it has none."""
    match spot.field:
        case "turn":
            return state.turn
        case "event":
            return state.event or ""
        case "place":
            return state.figures[spot.subject] or ""
        case "tiles":
            return text_of_tiles(state.tiles[spot.subject])
        case "revealed":
            revealed = state.players[spot.subject].revealed
            return revealed[spot.position] if spot.position < len(revealed) else ""
    return str(current_number(state, spot.field, spot.subject or None))


def text_of_tiles(tiles: Iterable[Tile] | None) -> str:
    if tiles is None:
        return UNKNOWN_TILES
    return " ".join(str(tile) for tile in tiles) or NO_TILES


def parse_tiles(text: str) -> tuple[Tile, ...] | None:
    """Return the tiles in a text such as "red4 blue2". Raise `ValueError` if one is not whole."""
    if text == UNKNOWN_TILES:
        return None
    if text == NO_TILES:
        return ()
    parts = text.split()
    if len(parts) > TILES_IN_A_BUILDING or not all(part in TILE_BY_TEXT for part in parts):
        raise ValueError(text)
    return tuple(TILE_BY_TEXT[part] for part in parts)
