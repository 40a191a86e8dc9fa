"""Keeps one game safe: saves each change, watches the file, and says when something is wrong."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..record.document import Document
from ..storage.app_folder import user_folder
from ..storage.disk import parse_typed_path
from ..storage.folders import (
    games_folder,
    is_in_games_folder,
    list_elsewhere,
    new_record_path,
    note_rescued,
)
from ..storage.record_file import ChangedElsewhere
from ..storage.saved_game import SavedGame, Stale
from ..storage.settings import SettingsFile
from ..text.file_trouble import explain_save_error
from ..text.printable import excerpt, printable
from ..text.problems import explain
from ..text.words import message
from .companion import Companion
from .declined import Declined


class Alarm(NamedTuple):
    text: str
    # Saving elsewhere puts it right; otherwise the record needs repair.
    is_about_saving: bool


class Autosave:
    def __init__(self, companion: Companion, saved: SavedGame) -> None:
        self.companion, self.saved = companion, saved
        self._listed: Path | None = None
        self._first_state = saved.document.state

    @property
    def document(self) -> Document:
        return self.saved.document

    @property
    def path(self) -> Path:
        return self.saved.file.path

    @property
    def is_on_disk(self) -> bool:
        return bool(self.saved.file.seen)

    @property
    def save_problem(self) -> str:
        """Why the game is not saved; empty if it is."""
        error = self.saved.save_error
        return explain_save_error(error, self.companion.words) if error else ""

    @property
    def has_conflicting_file(self) -> bool:
        """Whether the file and the game in hand have both changed."""
        return isinstance(self.saved.save_error, ChangedElsewhere)

    def alarms(self) -> list[Alarm]:
        words, document, alarms = self.companion.words, self.document, []
        if cause := self.save_problem:
            text = words.say(
                "Not saved. {cause} Play on, or save elsewhere from the menu.", cause=cause
            )
            alarms.append(Alarm(text, is_about_saving=True))
        if document.problem:
            text = words.say(
                "Reading stopped at line {line}, “{text}”. {cause} Nothing is lost: repair it "
                "from the menu.",
                line=self.saved.problem_line,
                text=excerpt(document.unread[0], 30),
                cause=explain(document.problem, document.state, words),
            )
            alarms.append(Alarm(text, is_about_saving=False))
        return alarms

    def attempt(self, change: Callable[[], object]) -> bool:
        """False if the file had changed first. The game then follows it, and says so."""
        try:
            change()
        except Stale:
            self._say_reloaded()
            return False
        self.remember()
        return True

    def tick(self) -> None:
        if self.saved.check_file():
            self._say_reloaded()
        self.remember()

    def remember(self) -> None:
        """List the game among the past ones, and as the one to continue."""
        if not self.is_on_disk:
            return
        if self.path != self._listed:
            with contextlib.suppress(OSError):  # The next tick tries again.
                list_elsewhere(self.path)
                self._listed = self.path
        # Looking at an old result must not push a game in progress off the home screen.
        is_live = self.document.state != self._first_state or not self.document.state.result
        if is_live and str(self.path) != self.companion.settings.last_game:
            self.companion.change_settings(last_game=str(self.path))

    def leave_old_encoding(self) -> None:
        """Save as UTF-8 now, so that nobody has to name the encoding again."""
        file = self.saved.file
        if not file.has_old_encoding:
            return
        self.saved.save_as_utf8()
        if not self.saved.unsaved:
            self.companion.notice = self.companion.words.say(
                "The file is now UTF-8. The old one is kept as {name}.",
                name=printable(file.original.name),
            )

    def spare_path(self) -> Path:
        """A name that is free, in a folder other than the game's own."""
        return new_record_path(user_folder() if is_in_games_folder(self.path) else games_folder())

    def save_as(self, typed: str) -> None:
        """Carry on in a new file. Raises `Declined`."""
        path = parse_typed_path(typed)
        self.move_to(new_record_path(path) if os.path.isdir(path) else path)

    def move_to(self, path: Path) -> None:
        """Raises `Declined`."""
        try:
            self.saved.save_as(path)
        except ChangedElsewhere:
            raise Declined(message("That file exists already. Choose a new name.")) from None
        except OSError as error:
            raise Declined(error) from None
        self._remember_new_file()
        self.companion.notice = self.companion.words.say(
            "Saved to {path}", path=printable(str(path))
        )

    def reload(self) -> None:
        """Take the file's version, as one step of undo. Raises `Declined`."""
        if not self.saved.reload():
            raise Declined(
                message("The file is no longer a game record in UTF-8. Save this game elsewhere.")
            )

    def rescue(self) -> str:
        """Save now, anywhere that will do, and say so unless it is the game's own file."""
        words = self.companion.words
        self.saved.check_file()
        for folder in (games_folder(), user_folder()) if self.saved.unsaved else ():
            with contextlib.suppress(OSError, ChangedElsewhere):
                self.saved.save_as(new_record_path(folder))
                self._remember_new_file()
                return words.say(
                    "The game could not be saved in its own file, so it was saved to {path}",
                    path=printable(str(self.path)),
                )
        return words.say("The last entries could not be saved.") if self.saved.unsaved else ""

    def _remember_new_file(self) -> None:
        """What stopped the save may also stop the settings from saying where the game went."""
        self.companion.change_settings(last_game=str(self.path))
        self.remember()
        if SettingsFile().now.last_game != str(self.path):
            note_rescued(self.path)

    def _say_reloaded(self) -> None:
        self.companion.notice = self.companion.words.say(
            "Another program changed this game's file. Check the screen before you go on."
        )
