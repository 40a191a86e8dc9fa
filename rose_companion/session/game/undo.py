"""Undo and redo at the table, which go one change at a time."""

from collections.abc import Callable, Sequence

from ...engine.entries import ResultByHand
from ...engine.game import Step
from ...engine.state import Result
from ...storage.saved_game import SavedGame, Stale
from ...text.amendments import summarise_steps
from ...text.printable import excerpt
from ...text.words import message
from ..companion import Companion

_MAX_ENTRY_WIDTH = 66


class TableUndo:
    def __init__(self, companion: Companion, saved: SavedGame) -> None:
        self._companion = companion
        self._saved = saved

    @property
    def can_redo(self) -> bool:
        return bool(self._saved.history.redo)

    def undo(self) -> None:
        self._step(self._saved.undo, if_nothing=message("There is nothing to undo."))

    def redo(self) -> None:
        self._step(self._saved.redo, if_nothing=message("There is nothing to redo."))

    def _step(self, undo_or_redo: Callable[[], bool], if_nothing: str) -> None:
        steps_before = self._saved.document.steps
        try:
            has_moved = undo_or_redo()
        except Stale:
            return  # The autosave has told the player.
        if has_moved:
            self._tell_what_changed(steps_before, self._saved.document.steps)
        else:
            self._companion.notice = self._companion.words.say(if_nothing)

    def _tell_what_changed(self, before: Sequence[Step], after: Sequence[Step]) -> None:
        words = self._companion.words
        if _starts_with(after, before):
            return
        if _starts_with(before, after):
            entry = excerpt(summarise_steps(before[-1:], words), _MAX_ENTRY_WIDTH)
            self._companion.notice = words.say("Undone: {entry}", entry=entry)
        else:
            self._companion.notice = words.say(
                "An earlier entry has changed. Follow the marks to put the board right."
            )


def undone_result(saved: SavedGame) -> Result | None:
    """Return the result given by hand that the last undo took back, if it did."""
    if not saved.history.redo:
        return None
    redo = saved.history.redo[-1]
    if not any(line.startswith(("result ", "winner ")) for line in redo.new):
        return None
    step = redo.applied_to(saved.document).steps[-1]
    return step.after.result if isinstance(step.entry, ResultByHand) else None


def _starts_with(steps: Sequence[Step], start: Sequence[Step]) -> bool:
    return steps[: len(start)] == start
