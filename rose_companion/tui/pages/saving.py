"""What to do when the game cannot be saved, and saving it somewhere else."""

import os
from pathlib import Path

from ...storage.disk import typed_path
from ...storage.folders import games_folder, unused_path
from ...storage.record_file import ChangedElsewhere
from ...storage.saved_game import SavedGame
from ...text.problems import explain_save_error, printable
from ..kit.form import Form
from ..kit.lines import Action, Line, paragraph
from ..kit.page import Host


class SavingPage(Form):
    def __init__(self, host: Host, table: SavedGame, leave: Action | None = None) -> None:
        """`leave` is what the player was about to do when they were asked first."""
        super().__init__(host)
        self.table, self.leave = table, leave
        is_home = table.file and table.file.path.parent == games_folder().resolve()
        folder = Path(os.path.expanduser("~")) if is_home else games_folder()
        self.texts["path"] = printable(str(unused_path(folder)))

    def title(self) -> str:
        say = self.words.say
        return say("The game is not saved") if self.table.save_error else say("Save elsewhere")

    def body(self, width: int, height: int) -> list[Line]:
        say, error = self.words.say, self.table.save_error
        path = printable(str(self.table.file.path)) if self.table.file else ""
        lines = [[], *paragraph(say("This game's record: {path}", path=path), width, "dim")]
        if error:
            lines += paragraph(explain_save_error(error, self.words), width, "error")
            lines += paragraph(say("Saving is tried again every second."), width)
        lines += [
            [],
            self.button("back", say("Back to the game"), self.close),
            [],
            self.textbox("path", width - 2),
            self.button("save", say("Save to this new file and carry on there"), self._save_as),
            [],
        ]
        if isinstance(error, ChangedElsewhere):
            label = say("Load the file's version (undo brings this one back)")
            lines.append(self.button("load", label, self._reload))
        if self.leave:
            label = say("Leave, and lose what is not saved") if error else say("Leave")
            lines.append(self.button("leave", label, self.leave))
        return lines

    def _save_as(self) -> None:
        say = self.words.say
        path = typed_path(self.texts["path"])
        path = unused_path(path) if os.path.isdir(path) else path
        try:
            self.table.save_as(path)
        except ChangedElsewhere:
            self.complaint = lambda: self.words.say("That file exists already. Choose a new name.")
        except OSError as error:
            cause = error
            self.complaint = lambda: explain_save_error(cause, self.words)
        else:
            self.close()
            self.host.notice = say("Saved to {path}", path=printable(str(path)))
            if self.leave:
                self.leave()
            return
        self.focused = "path"

    def _reload(self) -> None:
        if self.table.reload():
            self.close()
        else:
            self.complaint = lambda: self.words.say(
                "The file is no longer a game record. Save this game elsewhere."
            )
