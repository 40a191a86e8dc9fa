"""Every question that a half-finished entry can ask, with what it is about.

`Question` lists them all, so the type checker finds a `match` that leaves one out.
"""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from .entries import Entry, Move
from .state import Score

T = TypeVar("T")

# Answers that are no piece, seat or number.
NONE = "none"
UNKNOWN = "unknown"
DONE = "done"

Occasion = Literal["setup", "found", "refill", "correction"]


@dataclass(frozen=True, kw_only=True)
class Choice(Generic[T]):
    answers: tuple[T, ...] = ()
    # An optional question may be answered with None.
    optional: bool = False
    # The move that it is a part of, as far as that is settled.
    move: Move | None = None
    # Entries that stand for the earlier answers, to show on the board.
    so_far: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class WhatName(Choice[str]):
    letter: str


@dataclass(frozen=True)
class WhoMoves(Choice[str]):
    again: bool


@dataclass(frozen=True)
class WhereTo(Choice[str]):
    figure: str


@dataclass(frozen=True)
class HowManyHours(Choice[int]):
    figure: str
    building: str


@dataclass(frozen=True)
class UpOrDown(Choice[int]):
    monks: tuple[str, ...]


@dataclass(frozen=True)
class TileColour(Choice[str]):
    building: str
    occasion: Occasion
    is_second: bool


@dataclass(frozen=True)
class TileValue(Choice[int]):
    building: str
    colour: str


@dataclass(frozen=True)
class WhereStands(Choice[str]):
    figure: str


@dataclass(frozen=True)
class WhatIsShown(Choice[str]):
    seat: str


@dataclass(frozen=True)
class WhichIdentity(Choice[str]):
    seat: str
    scores: tuple[Score, ...] = ()


@dataclass(frozen=True)
class WhoGuessed(Choice[str]):
    seat: str
    monk: str
    scores: tuple[Score, ...]

    @property
    def guessers_so_far(self) -> tuple[str, ...]:
        return next(score.unmasked_by for score in self.scores if score.seat == self.seat)


@dataclass(frozen=True)
class WhichGuess(Choice[str]):
    seat: str
    opponent: str


@dataclass(frozen=True)
class OnOrOff(Choice[str]):
    rule: str


@dataclass(frozen=True)
class WhatWasShown(Choice[str]):
    seat: str


@dataclass(frozen=True)
class WhatNumber(Choice[int]):
    now: int


@dataclass(frozen=True)
class WhatItShows(WhatNumber):
    """One of several numbers in a row, each read off the board."""

    field: str
    subject: str | None


@dataclass(frozen=True)
class WhoGoesThere(Choice[str]):
    building: str


class WhichBuildingCard(Choice[str]): ...


class HoursOnTheCard(Choice[int]): ...


class WhoseCluesMoved(Choice[str]): ...


class WhoTookTheCard(Choice[str]): ...


class WhichEventWasUp(Choice[str]): ...


@dataclass(frozen=True)
class WhoseTurn(Choice[str]):
    now: str


class WhichTracking(Choice[str]): ...


class WhichTile(Choice[int]): ...


class WhoGetsClues(Choice[str]): ...


class WhoShares(Choice[str]): ...


class HowManySpent(Choice[int]): ...


class WhatDate(Choice[str]): ...


class WhichEvent(Choice[str]): ...


class WhichEarlierEvent(Choice[str]): ...


class WhichFigure(Choice[str]): ...


class WhichBuilding(Choice[str]): ...


class WhichHouseRule(Choice[str]): ...


class WhichField(Choice[str]): ...


class WhichMonk(Choice[str]): ...


class WhichSeat(Choice[str]): ...


_OfAMove = WhoMoves | WhereTo | HowManyHours | WhichTile | UpOrDown | HowManySpent
_OfAnEvent = WhichEvent | WhoGetsClues | WhoShares
_OfTheBoard = WhatDate | WhatName | WhereStands | TileColour | TileValue
_OfSecrets = WhatIsShown | WhichIdentity | WhoGuessed | WhichGuess
_OfAPiece = WhichFigure | WhichBuilding | WhichMonk | WhichSeat | WhichEarlierEvent
_OfAValue = WhichField | WhatNumber | WhatWasShown | WhichHouseRule | OnOrOff
_OfACard = WhichBuildingCard | HoursOnTheCard | WhoGoesThere
_OfADay = WhichEventWasUp | WhoseCluesMoved | WhoTookTheCard | WhoseTurn | WhichTracking
Question = (
    _OfAMove | _OfAnEvent | _OfTheBoard | _OfSecrets | _OfAPiece | _OfAValue | _OfACard | _OfADay
)
