"""What the subscribers of a saved game are told: what changed, and who changed it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..engine.game import Step
from ..record.document import Document


class Author(Enum):
    """Who or what changed a game."""

    # One line that was typed, picked or pasted at the prompt.
    PROMPT = auto()
    # Many pasted lines at once.
    PASTE = auto()
    FORM = auto()
    # The form for a game's date, place and note, which any past game can open.
    DETAILS_FORM = auto()
    # A bot or the dealer of a practice game.
    BOT = auto()
    # Undo or redo.
    UNDO = auto()
    # An edit of earlier entries.
    EDIT = auto()
    PHONE = auto()
    # A phone that takes the last play back.
    PHONE_UNDO = auto()
    # An editor, or another copy of the app, that wrote the file.
    OTHER_PROGRAM = auto()


class Change(NamedTuple):
    before: Document
    after: Document
    author: Author
    # The seat of the player whose phone made the change. It is empty for other authors.
    seat: str = ""

    @property
    def added_steps(self) -> Sequence[Step]:
        """The steps added at the end of the game. There are none if earlier steps changed."""
        old_count = len(self.before.steps)
        if self.after.steps[:old_count] != self.before.steps:
            return ()
        return self.after.steps[old_count:]
