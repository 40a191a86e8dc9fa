"""Undo and redo in a practice game, which go from one of the player's decisions to the next."""

from ...record.document import Document
from ...storage.changes import Author, Change
from ...storage.saved_game import SavedGame, Stale
from ..companion import Companion
from .saved_deal import SavedDeal


class PracticeUndo:
    def __init__(self, companion: Companion, saved: SavedGame, deal: SavedDeal) -> None:
        self._companion = companion
        self._saved = saved
        self._deal = deal
        # The record as it was before each undo, with the latest last.
        self._undone: list[Document] = []

    def on_change(self, change: Change) -> None:
        if change.author != Author.UNDO:
            self._undone.clear()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        words = self._companion.words
        match = self._deal.match
        earlier = match.before_last_decision() if match else None
        if earlier is None:
            self._companion.notice = words.say("There is nothing to undo.")
            return
        present = self._saved.document
        if self._go_to(earlier):
            self._undone.append(present)
            self._companion.notice = words.say("Back at your last decision.")

    def redo(self) -> None:
        if not self._undone:
            self._companion.notice = self._companion.words.say("There is nothing to redo.")
        elif self._go_to(self._undone[-1]):
            self._undone.pop()

    def _go_to(self, document: Document) -> bool:
        """Commit the document, and return False if another program changed the file first."""
        try:
            self._saved.commit(document, Author.UNDO)
        except Stale:
            return False
        return True
