"""What an option does if it adds no text to the line."""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine.cards import Card
from ..engine.entries import Entry


class Order(Enum):
    """For the prompt, or the session that holds it."""

    DISMISS = auto()
    GO_ON = auto()
    OLD_LINE = auto()
    START_OVER = auto()


@dataclass(frozen=True)
class Confirm:
    # Where two cards of a known hand would fit the move.
    card: Card | None = None


class Goto(Enum):
    HOME = auto()
    HISTORY = auto()
    REVIEW = auto()
    EXPORT = auto()
    REMATCH = auto()
    PHONES = auto()
    NOT_OVER = auto()
    WRONG_TURN = auto()
    SEATING = auto()
    KEEP = auto()
    DETAILS = auto()
    FINAL_SCORES = auto()
    LAST_SCORES = auto()


@dataclass(frozen=True)
class AnswerFor:
    seat: str


@dataclass(frozen=True)
class FixReveal:
    seat: str
    monk: str


@dataclass(frozen=True)
class SinceWhen:
    """A correction that may hold for earlier moves too."""

    correction: Entry
    comment: str = ""


@dataclass(frozen=True)
class Rename:
    seat: str


@dataclass(frozen=True)
class Explain:
    # A monk or a seat; by default, the last whose number changed.
    subject: str = ""


# What a session hands back to its front end, because it needs another screen.
Detour = Goto | AnswerFor | FixReveal | SinceWhen | Rename | Explain
Command = Order | Confirm | Detour
