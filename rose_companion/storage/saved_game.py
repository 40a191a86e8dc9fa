"""The game in hand. Every change goes through `SavedGame` and is saved at once."""

import contextlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from ..engine.entries import Entry
from ..record import bookkeeping
from ..record.document import Document
from ..record.faults import Fault, Unreadable
from ..record.patches import Patch
from ..record.source import decode_lines, is_saved_by_the_app, split_lines
from .record_file import ChangedElsewhere, NoFile, RecordFile
from .undo import UndoHistory


class Stale(Exception):
    """The change was made against a revision that is no longer the latest."""


class SavedGame:
    def __init__(self, document: Document, file: RecordFile) -> None:
        self.file = file
        self.document = document
        self.revision = 0
        self.history = UndoHistory()
        self.save_error: OSError | ChangedElsewhere | None = None
        self.unsaved = False
        self.subscribers: list[Callable[[], None]] = []
        self._lines_on_disk = len(document.lines)

    @classmethod
    def open(cls, path: Path, encoding: str | None = None) -> "SavedGame":
        """Opening never writes. Raises `Unreadable` for a file that is no record."""
        file = RecordFile(path)
        file.seen = file.read()
        data = file.seen
        if encoding and not is_saved_by_the_app(data):
            text = "".join(f"{line}\n" for line in decode_lines(data, encoding))
            data = text.encode("utf-8", "replace")
            file.has_old_encoding = not file.seen.isascii()
        found = bookkeeping.read_record(data, path)
        game = cls(bookkeeping.with_header(found), file)
        game._lines_on_disk = len(found.lines)
        game.history = UndoHistory.load(file.path, game.document)
        return game

    @classmethod
    def begin(cls, path: Path, document: Document) -> "SavedGame":
        game = cls(document, RecordFile(path))
        game.save()
        return game

    @property
    def is_in_memory(self) -> bool:
        """Whether the game has no file, and no side files either, as in a quick sum."""
        return isinstance(self.file, NoFile)

    @property
    def problem_line(self) -> int:
        """The first unread line's number in the file, which may not have its header yet."""
        return max(1, self._lines_on_disk - len(self.document.unread) + 1)

    def enter(self, entries: Sequence[Entry], revision: int, comment: str = "") -> None:
        self.change(bookkeeping.with_entries(self.document, entries, comment), revision)

    def enter_each(self, made: Sequence[tuple[Sequence[Entry], str]], revision: int) -> None:
        """Entries with their comments, each a step of undo, replayed and saved only once."""
        self._require_latest(revision)
        document, added = self.document, list[str]()
        for entries, comment in made:
            if bookkeeping.can_be_appended(document, entries):
                lines = tuple(bookkeeping.lines_for(entries, comment))
                at = len(document.lines) + len(added)
                self.history.undo += [Patch(at, lines, ())] if lines else []
                added += lines
            else:
                document, added = bookkeeping.with_lines(document, added), []
                earlier, document = document, bookkeeping.with_entries(document, entries, comment)
                if document.lines != earlier.lines:
                    self.history.undo.append(Patch.between(document.lines, earlier.lines))
        document = bookkeeping.with_lines(document, added)
        if document.lines != self.document.lines:
            self.history.redo.clear()
            self.document, self.revision = document, self.revision + 1
            self.save()

    def change(self, document: Document, revision: int) -> None:
        self._require_latest(revision)
        if document.lines != self.document.lines:
            self.history.redo.clear()
            self._move_to(document, self.history.undo)
            self.save()

    def undo(self) -> bool:
        self._require_latest(self.revision)
        if self.history.undo:
            earlier = self.history.undo.pop().applied_to(self.document)
        else:
            earlier = bookkeeping.without_last_entry(self.document)
        if earlier is self.document:
            return False
        self._move_to(earlier, self.history.redo)
        self.save()
        return True

    def redo(self) -> bool:
        self._require_latest(self.revision)
        if not self.history.redo:
            return False
        self._move_to(self.history.redo.pop().applied_to(self.document), self.history.undo)
        self.save()
        return True

    def save(self) -> None:
        """A failure is kept in `save_error` until a save succeeds. Play goes on regardless."""
        try:
            self.file.write(self.document.text)
        except (OSError, ChangedElsewhere) as error:
            self.save_error, self.unsaved = error, True
        else:
            self.save_error, self.unsaved = None, False
            self._lines_on_disk = len(self.document.lines)
            if not self.is_in_memory:
                self.history.store(self.file.path, self.document)
        self._publish()

    def save_as_utf8(self) -> None:
        """The file keeps its time, which dates an undated game and chooses between copies."""
        with contextlib.suppress(OSError):
            before = self.file.path.stat()
            self.save()
            if not self.unsaved:
                os.utime(self.file.path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def save_as(self, path: Path) -> None:
        """Carry on in a new file. Raises `OSError`, or `ChangedElsewhere` if it holds anything."""
        file = RecordFile(path)
        file.write(self.document.text)
        self.file = file
        self.save()

    def check_file(self) -> bool:
        """Retry a failed save, or follow what others wrote. True if the game was read again."""
        if self.unsaved or self.file.has_vanished():
            self.save()
        elif self._has_file_changed():
            return self.reload()
        elif self.save_error:
            self.save_error = None
            self._publish()
        return False

    def _has_file_changed(self) -> bool:
        try:
            return self.file.has_changed()
        except OSError:
            return False  # A save asks again, and says so if the file still cannot be read.

    def reload(self) -> bool:
        """Take the file's version, as one step of undo. False if it is no longer a record."""
        try:
            data = self.file.read()
            found = bookkeeping.read_record(data, self.file.path)
            if not found.steps:
                raise Unreadable(Fault.NOT_A_RECORD)
        except Unreadable:
            self.save_error = ChangedElsewhere()
            self._publish()
            return False
        self.file.seen, self.save_error, self.unsaved = data, None, False
        self.file.has_old_encoding = False
        self._lines_on_disk = len(found.lines)
        self.history.redo.clear()
        if remarks := self._remarks_added_in(found):
            # They are no step of undo, which is to take back the result and leave them.
            self.document = bookkeeping.with_lines(self.document, remarks)
            self.revision += 1
        else:
            self._move_to(bookkeeping.with_header(found), self.history.undo)
        self._publish()
        return True

    def _remarks_added_in(self, found: Document) -> Sequence[str]:
        """The lines below the game's end, if they are all that is new in the file."""
        ours = tuple(split_lines(self.document.text))
        if found.problem or not found.remarks or found.lines[: len(ours)] != ours:
            return ()
        if len(found.steps) != len(self.document.steps):
            return ()
        return found.lines[len(ours) :]

    def catch_up(self) -> None:
        """With what another program may have written, unless this game has unsaved changes."""
        if not self.unsaved:
            self.check_file()

    def _require_latest(self, revision: int) -> None:
        self.catch_up()
        if revision != self.revision:
            raise Stale

    def _move_to(self, document: Document, way_back: list[Patch]) -> None:
        way_back.append(Patch.between(document.lines, self.document.lines))
        self.document = document
        self.revision += 1

    def _publish(self) -> None:
        for subscriber in self.subscribers:
            subscriber()
