"""What to do when the game cannot be saved, and saving it somewhere else."""

from ...session.keeper import Keeper
from ...text.printable import printable
from ..kit.form import Form
from ..kit.lines import Action, Line, paragraph
from ..kit.page import Host


class SavingPage(Form):
    def __init__(self, host: Host, keeper: Keeper, leave: Action | None = None) -> None:
        """`leave` is what the player was about to do when they were asked first."""
        super().__init__(host)
        self.keeper, self.leave = keeper, leave
        self.texts["path"] = printable(str(keeper.spare_path()))

    def title(self) -> str:
        say = self.words.say
        return say("The game is not saved") if self.keeper.trouble else say("Save elsewhere")

    def body(self, width: int, height: int) -> list[Line]:
        say, error, path = self.words.say, self.keeper.trouble, printable(str(self.keeper.path))
        lines = [[], *paragraph(say("This game's record: {path}", path=path), width, "dim")]
        if error:
            lines += paragraph(error, width, "error")
            lines += paragraph(say("Saving is tried again every second."), width)
        lines += [
            [],
            self.button("back", say("Back to the game"), self.close),
            [],
            self.textbox("path", width - 2),
            self.button("save", say("Save to this new file and carry on there"), self._save_as),
            [],
        ]
        if self.keeper.has_rival:
            label = say("Load the file's version (undo brings this one back)")
            lines.append(self.button("load", label, self._reload))
        if self.leave:
            label = say("Leave, and lose what is not saved") if error else say("Leave")
            lines.append(self.button("leave", label, self.leave))
        return lines

    def _save_as(self) -> None:
        with self.complaining("path"):
            self.keeper.save_as(self.texts["path"])
            self.close()
            if self.leave:
                self.leave()

    def _reload(self) -> None:
        with self.complaining():
            self.keeper.reload()
            self.close()
