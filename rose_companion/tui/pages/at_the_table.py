"""The prompt on a table: every entry is saved, undone or redone, and the file is watched."""

import contextlib
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...prompt.position import Position
from ...prompt.reading import Reading
from ...record import bookkeeping
from ...record.document import Document
from ...storage.folders import games_folder, list_elsewhere
from ...storage.saved_game import SavedGame, Stale
from ...text.narration import narrate
from ...text.problems import explain_encoding, printable
from ..kit.lines import Action, Span, clip
from ..kit.page import Host
from .prompting import PromptPage


class TablePage(PromptPage):
    def __init__(self, host: Host, table: SavedGame) -> None:
        self.table = table
        super().__init__(host, Position(table.document.steps))
        self.revision = table.revision
        self._listed = ""
        self._is_own_change = False
        table.subscribers.append(self._follow_table)
        self._say_encoding()

    def _say_encoding(self) -> None:
        if (file := self.table.file) and (encoding := file.assumed_encoding):
            name = printable(file.original.name)
            copy = self.words.say("The first save keeps the old file as {name}.", name=name)
            self.host.notice = self.words.sentences([explain_encoding(encoding, self.words), copy])

    def closed(self) -> None:
        self._remember_game()
        if self._follow_table in self.table.subscribers:
            self.table.subscribers.remove(self._follow_table)

    def _follow_table(self) -> None:
        if self.revision != self.table.revision:
            self.revision, self.marked_from = self.table.revision, self.prompt.position.state
            self.prompt.move_to(Position(self.table.document.steps))

    def tick(self) -> None:
        if self.table.check_file():
            self._say_reloaded()
            self._say_encoding()
        self._remember_game()

    def commit(self, reading: Reading) -> bool:
        document = bookkeeping.with_entries(self.table.document, reading.entries, reading.comment)
        had_unread = self.table.document.unread
        if not self.change(document, self.revision):
            return False
        if had_unread and document.fact("unread") is not None and not document.unread:
            self.host.notice = self.words.say(
                "The unread lines are set aside. History can repair them."
            )
        self.marked_from = None
        return True

    def commit_ahead(self) -> bool:
        if self.table.document.unread:  # An entry may let those lines be read, and change the game.
            return False
        readings = list(self.prompt.read_ahead(self.queue))
        if len(readings) < 2:
            return False
        self.queue, waiting = self.queue[len(readings) :], self.queue
        try:
            self.table.enter_each([(r.entries, r.comment) for r in readings], self.revision)
        except Stale:
            self.queue = waiting
            return False
        self.marked_from = None
        self._remember_game()
        return True

    def rescue(self) -> str:
        if path := self.table.rescue([games_folder(), Path(os.path.expanduser("~"))]):
            return self.words.say(
                "The game could not be saved in its own file, so it was saved to {path}",
                path=printable(str(path)),
            )
        return self.words.say("The last entries could not be saved.") * self.table.unsaved

    def status(self) -> Span:
        if self.table.save_error:
            return Span(self.words.say("✗ NOT SAVED") + " ", "alarm")
        if self.loss():
            return Span(self.words.say("not saved yet") + " ", "warning")
        is_saved = self.table.file and self.table.file.seen
        return Span(self.words.say("✓ saved") + " " if is_saved else "")

    def _remember_game(self) -> None:
        file = self.table.file
        if not (file and file.seen):
            return
        if str(file.path) != self._listed:
            self._listed = str(file.path)
            with contextlib.suppress(OSError):  # It will only be missing from the past games.
                list_elsewhere(file.path)
        # Looking at an old result must not push a game in progress off the home screen.
        is_live = self.table.revision or not self.table.document.state.result
        if is_live and self._listed != self.host.settings.last_game:
            self.host.change_settings(last_game=self._listed)

    def _say_reloaded(self) -> None:
        self.host.notice = self.words.say(
            "Another program changed the file, and the screen follows it. Check, then go on."
        )

    def change(self, document: Document, revision: int) -> bool:
        self._is_own_change = True
        try:
            self.table.change(document, revision)
        except Stale:
            self._say_reloaded()
            return False
        finally:
            self._is_own_change = False
        self._remember_game()
        return True

    def undo(self) -> None:
        if self.prompt.text:  # What is half entered goes first, one answer at a time.
            self.prompt.take_back()
            return
        self._step(self.table.undo, self.words.say("There is nothing to undo."))

    def redo(self) -> None:
        redo = partial(self._step, self.table.redo, self.words.say("There is nothing to redo."))
        self.host.ask_first([self.loss()] if self.table.history.redo and self.loss() else [], redo)

    def _step(self, step: Callable[[], bool], otherwise: str) -> None:
        before = self.table.document.steps
        try:
            stepped = step()
        except Stale:
            self._say_reloaded()
            return
        after = self.table.document.steps
        if not stepped:
            self.host.notice = otherwise
            return
        self.clear()
        if len(after) < len(before) and before[: len(after)] == after:
            undone = [sentence.text for sentence in narrate(before[-1], self.words)[:1]]
            self.host.notice = self.words.say("Undone: {entry}", entry=clip("".join(undone), 66))
        elif after[: len(before)] != before:
            self.host.notice = self.words.say(
                "An earlier entry has changed. The marks show what moves."
            )

    def may_leave(self, leave: Action) -> bool:
        from .saving import SavingPage

        self.table.check_file()
        if self.table.save_error:
            self.host.return_to(self)
            self.host.open(SavingPage(self.host, self.table, leave))
        return self.table.save_error is None

    def open_saving(self) -> None:
        from .saving import SavingPage

        self.host.open(SavingPage(self.host, self.table))
