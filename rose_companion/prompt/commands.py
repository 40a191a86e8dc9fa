"""The commands of options that do something other than add text to the line."""

from dataclasses import dataclass
from enum import Enum, auto

from ..engine.cards import Card
from .routes import AnyRoute


class PromptAction(Enum):
    """A command that the prompt, or the session that holds it, carries out."""

    # Put the pending entry aside without answering it.
    DISMISS = auto()
    # Continue a lesson or a practice game.
    GO_ON = auto()
    # Fill the line with the entry that is being edited.
    OLD_LINE = auto()
    # Empty the line.
    START_OVER = auto()


@dataclass(frozen=True)
class Confirm:
    """The command to make the entry that the line holds."""

    # The card to play, where two cards of a known hand would fit the move.
    card: Card | None = None


Command = PromptAction | Confirm | AnyRoute
