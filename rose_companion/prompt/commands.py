"""What an option does if it adds no text to the line."""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine.cards import Card
from .routes import AnyRoute


class PromptAction(Enum):
    """For the prompt, or the session that holds it."""

    DISMISS = auto()
    GO_ON = auto()
    OLD_LINE = auto()
    START_OVER = auto()


@dataclass(frozen=True)
class Confirm:
    # Where two cards of a known hand would fit the move.
    card: Card | None = None


Command = PromptAction | Confirm | AnyRoute
