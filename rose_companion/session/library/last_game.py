"""The game that was last played, as the first screen offers it."""

from pathlib import Path
from typing import NamedTuple

from ...engine.state import State
from ...record.faults import Fault, Unreadable
from ...storage.saved_game import SavedGame
from ..companion import Companion
from ..declined import Declined
from .old_encoding import encoding_choices


class LastGame(NamedTuple):
    """At most one field is set, and none if no game has been played."""

    state: State | None = None
    # It can be opened once somebody says which old encoding it is in.
    needs_encoding: bool = False
    error: Declined | None = None

    @property
    def is_finished(self) -> bool:
        return self.state is not None and self.state.result is not None

    @property
    def can_be_continued(self) -> bool:
        return self.needs_encoding or (self.state is not None and not self.is_finished)


def find_last_game(companion: Companion) -> LastGame:
    path = companion.settings.last_game
    if not path:
        return LastGame()
    try:
        saved = SavedGame.open(Path(path))
    except Unreadable as problem:
        error = Declined(problem)
        if encoding_choices(path, error):
            return LastGame(needs_encoding=True)
        return LastGame(error=error)
    if not saved.file.seen:
        return LastGame(error=Declined(Unreadable(Fault.NO_SUCH_FILE)))
    return LastGame(state=saved.document.state)
