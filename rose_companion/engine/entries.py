"""What a table can tell the engine: one class for each kind of line in a record."""

from dataclasses import dataclass

from .pieces import Tile
from .state import BareScore, Tracking

Pairs = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Version:
    number: int


@dataclass(frozen=True)
class Date:
    day: str
    time: str | None = None


@dataclass(frozen=True)
class Join:
    seat: str
    name: str


@dataclass(frozen=True)
class SwitchRule:
    rule: str
    on: bool = True


@dataclass(frozen=True)
class Place:
    places: Pairs


@dataclass(frozen=True)
class Tiles:
    building: str
    tiles: tuple[Tile, ...] | None


@dataclass(frozen=True)
class TurnUp:
    event: str


@dataclass(frozen=True)
class Move:
    figure: str
    building: str
    hours: int | None = None
    directions: tuple[tuple[str, int], ...] = ()
    # One sign for every monk there; `canonical` turns it into directions.
    direction_for_all: int | None = None
    take: int | None = None
    spend: int = 0
    give: tuple[str, ...] = ()
    again: bool = False


@dataclass(frozen=True)
class Skip:
    pass


@dataclass(frozen=True)
class EndDay:
    # Who takes the event card; by default, whoever moved last.
    seat: str | None = None


@dataclass(frozen=True)
class Convert:
    """William met Adso on a day whose moves are not entered."""


@dataclass(frozen=True)
class SwitchTracking:
    tracking: Tracking


@dataclass(frozen=True)
class FinalScores:
    scores: tuple[BareScore, ...]


@dataclass(frozen=True)
class Winners:
    """Who won a game whose scores are not known."""

    seats: tuple[str, ...]


@dataclass(frozen=True)
class Reveal:
    colours: Pairs


@dataclass(frozen=True)
class Guess:
    seat: str
    guesses: Pairs


@dataclass(frozen=True)
class Identity:
    monks: Pairs


@dataclass(frozen=True)
class Correct:
    """A `set` line. `subject` is the monk or seat, for the fields that have one."""

    field: str
    value: int | str | tuple[str, ...]
    subject: str | None = None


# These end a game with a result that the table worked out itself.
ResultByHand = FinalScores | Winners

Entry = (
    Version
    | Date
    | Join
    | SwitchRule
    | Place
    | Tiles
    | TurnUp
    | Move
    | Skip
    | EndDay
    | Convert
    | SwitchTracking
    | FinalScores
    | Winners
    | Reveal
    | Guess
    | Identity
    | Correct
)
