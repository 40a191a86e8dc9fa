"""Watches over a game's file: it retries failed saves, reports trouble, and saves elsewhere."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ...storage.app_folder import user_folder
from ...storage.changes import Author, Change
from ...storage.disk import parse_typed_path
from ...storage.folders import (
    games_folder,
    is_in_games_folder,
    list_elsewhere,
    new_record_path,
    note_rescued,
)
from ...storage.record_file import ChangedElsewhere
from ...storage.saved_game import SavedGame
from ...storage.settings import SettingsFile
from ...text.file_trouble import explain_save_error
from ...text.printable import excerpt, printable
from ...text.problems import explain_problem
from ...text.words import message
from ..companion import Companion
from ..declined import Declined


class Alarm(NamedTuple):
    text: str
    # If so, saving elsewhere puts it right. Otherwise the record needs repair.
    is_about_saving: bool


class Autosave:
    def __init__(self, companion: Companion, saved: SavedGame) -> None:
        self._companion = companion
        self._saved = saved
        self._listed_path: Path | None = None
        self._state_when_opened = saved.document.state
        # Each is called after the game has moved to another file.
        self.on_new_file: list[Callable[[], None]] = []

    @property
    def path(self) -> Path:
        return self._saved.file.path

    @property
    def is_on_disk(self) -> bool:
        return bool(self._saved.file.seen)

    @property
    def save_problem(self) -> str:
        """A sentence that says why the game is not saved, or "" if it is."""
        error = self._saved.save_error
        return explain_save_error(error, self._companion.words) if error else ""

    @property
    def has_conflicting_file(self) -> bool:
        """Whether the file and the open game have both changed."""
        return isinstance(self._saved.save_error, ChangedElsewhere)

    def alarms(self) -> list[Alarm]:
        words = self._companion.words
        document = self._saved.document
        alarms = []
        if cause := self.save_problem:
            text = words.say(
                "Not saved. {cause} Play on, or save elsewhere from the menu.", cause=cause
            )
            alarms.append(Alarm(text, is_about_saving=True))
        if document.problem:
            text = words.say(
                "Reading stopped at line {line}, “{text}”. {cause} Nothing is lost: repair it "
                "from the menu.",
                line=self._saved.problem_line,
                text=excerpt(document.unread[0], 30),
                cause=explain_problem(document.problem, document.state, words),
            )
            alarms.append(Alarm(text, is_about_saving=False))
        return alarms

    def on_change(self, change: Change) -> None:
        if change.author == Author.OTHER_PROGRAM:
            self._companion.notice = self._companion.words.say(
                "Another program changed this game's file. Check the screen before you go on."
            )
        elif change.author != Author.DETAILS_FORM:
            # A note on an old game does not make it the one to continue.
            self.remember()

    def tick(self) -> None:
        self._saved.check_file()
        self.remember()

    def remember(self) -> None:
        """List the game among the past ones, and make it the one to continue."""
        if not self.is_on_disk:
            return
        if self.path != self._listed_path:
            with contextlib.suppress(OSError):  # The next tick tries again.
                list_elsewhere(self.path)
                self._listed_path = self.path
        state = self._saved.document.state
        if state.result and state == self._state_when_opened:
            # Looking at an old result must not push a game in progress off the home screen.
            return
        if str(self.path) != self._companion.settings.last_game:
            self._companion.change_settings(last_game=str(self.path))

    def leave_old_encoding(self) -> None:
        """Save as UTF-8 now, so that nobody has to name the encoding again."""
        file = self._saved.file
        if not file.has_old_encoding:
            return
        self._saved.save_as_utf8()
        if not self._saved.unsaved:
            self._companion.notice = self._companion.words.say(
                "The file is now UTF-8. The old one is kept as {name}.",
                name=printable(file.original.name),
            )

    def spare_path(self) -> Path:
        """Return a free file name, in a folder other than the game's own."""
        other_folder = user_folder() if is_in_games_folder(self.path) else games_folder()
        return new_record_path(other_folder)

    def save_as(self, typed_path: str) -> None:
        """Carry on in a new file, or in a folder. Raise `Declined` if it cannot be written."""
        path = parse_typed_path(typed_path)
        if os.path.isdir(path):
            path = new_record_path(path)
        try:
            self._move_to(path)
        except ChangedElsewhere:
            raise Declined(message("That file exists already. Choose a new name.")) from None
        except OSError as error:
            raise Declined(error) from None
        self._companion.notice = self._companion.words.say(
            "Saved to {path}", path=printable(str(path))
        )

    def reload(self) -> None:
        """Take the file's version, as one step of undo. Raise `Declined` if it is no record."""
        if not self._saved.reload(Author.EDIT):
            raise Declined(
                message("The file is no longer a game record in UTF-8. Save this game elsewhere.")
            )

    def rescue(self) -> str:
        """Save now, wherever possible. Return a sentence unless the game is in its own file."""
        words = self._companion.words
        self._saved.check_file()
        if not self._saved.unsaved:
            return ""
        for folder in (games_folder(), user_folder()):
            with contextlib.suppress(OSError, ChangedElsewhere):
                self._move_to(new_record_path(folder))
                return words.say(
                    "The game could not be saved in its own file, so it was saved to {path}",
                    path=printable(str(self.path)),
                )
        return words.say("The last entries could not be saved.")

    def _move_to(self, path: Path) -> None:
        self._saved.save_as(path)
        for callback in self.on_new_file:
            callback()
        self._companion.change_settings(last_game=str(self.path))
        self.remember()
        # What stopped the save may also stop the settings from saying where the game went.
        if SettingsFile().now.last_game != str(self.path):
            note_rescued(self.path)
