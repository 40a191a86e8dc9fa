"""What an entry changed. Each effect carries its arithmetic and the id of its rule."""

from typing import Any, NamedTuple

from .pieces import Tile
from .state import Result, State


class TimePassed(NamedTuple):
    before: int
    hours: int
    spent: int
    after: int
    rule: str = "time"


class Moved(NamedTuple):
    figure: str
    origin: str | None
    building: str
    rule: str = "turn"


class TrackChanged(NamedTuple):
    """`before` plus the signed `terms` is `after`, unless the track stopped at 0."""

    track: str
    monk: str
    before: int
    terms: tuple[int, ...]
    after: int
    rule: str


class TileTaken(NamedTuple):
    seat: str
    tile: Tile
    building: str
    was_last: bool
    rule: str = "monk-move"


class TileReturned(NamedTuple):
    seat: str
    before: int
    after: int
    rule: str


class Award(NamedTuple):
    monk: str
    suspicion: int
    clues_before: int
    award: int
    clues_after: int


class Converted(NamedTuple):
    """Suspicion became clues and returned to 10. The most suspicious monk comes first."""

    awards: tuple[Award, ...]
    rule: str


class DayEnded(NamedTuple):
    """`dusk` is the board after the day's last turn, before the conversion."""

    dusk: State
    seat: str
    next_hour: int
    rule: str


class Scored(NamedTuple):
    result: Result
    rule: str = "verdict"


class Noted(NamedTuple):
    """A fact that the table stated, with nothing to work out."""

    field: str
    subject: str | None
    before: Any
    after: Any
    rule: str


Effect = (
    TimePassed
    | Moved
    | TrackChanged
    | TileTaken
    | TileReturned
    | Converted
    | DayEnded
    | Scored
    | Noted
)
