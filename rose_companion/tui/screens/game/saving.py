"""What to do when the game cannot be saved, and saving it somewhere else."""

from textual.app import ComposeResult

from ....session.game.autosave import Autosave
from ....text.printable import printable
from ....text.words import Words, message
from ...paint.cells import ERROR, MUTED, StyledText
from ...widgets.controls import ActionButton, Row, TextInput, TranslatedLabel
from ...widgets.drawing import Paragraphs
from ..form import InputsPage
from ..page import Dialog


class SavingDialog(Dialog, InputsPage):
    """Dismissed with True once the game is saved elsewhere, or the player leaves without that."""

    def __init__(self, autosave: Autosave, is_leaving: bool = False) -> None:
        """`is_leaving` is set if the dialog interrupts a player who quits or goes home."""
        super().__init__()
        self.autosave = autosave
        self.is_leaving = is_leaving

    def on_mount(self) -> None:
        # After a failed save the dialog may come unasked, so a hasty Enter must only close it.
        self.go_to_control("back" if self.autosave.save_problem else "path")

    def submitted(self, box: str) -> None:
        self.action_save()

    def heading(self) -> tuple[str, str]:
        if self.autosave.save_problem:
            return self.words.say("The game is not saved"), ""
        return self.words.say("Save elsewhere"), ""

    def body(self) -> ComposeResult:
        yield Paragraphs(id="save-status")
        with Row(classes="apart"):
            yield TranslatedLabel(message("New file"), "label")
            yield TextInput(value=printable(str(self.autosave.spare_path())), id="path")
        with Row(classes="buttons"):
            yield ActionButton(
                message("Save to this new file and carry on there"), "save", classes="main"
            )
            yield ActionButton(message("Back to the game"), "close", id="back")
        load = message("Load the file's version (undo brings this one back)")
        yield ActionButton(load, "reload", id="reload", classes="apart")
        if self.is_leaving:
            yield ActionButton(self._leave_label, "leave", classes="apart")

    def _leave_label(self, words: Words) -> str:
        if self.autosave.save_problem:
            return words.say("Leave, and lose what is not saved")
        return words.say("Leave")

    def show(self) -> None:
        say = self.words.say
        path = printable(str(self.autosave.path))
        paragraphs: list[StyledText] = [(say("This game's record: {path}", path=path), MUTED)]
        if problem := self.autosave.save_problem:
            paragraphs.append((problem, ERROR))
            paragraphs.append(say("The app tries to save again every second."))
        self.query_one("#save-status", Paragraphs).show(paragraphs)
        self.query_one("#reload").display = self.autosave.has_conflicting_file

    def action_save(self) -> None:
        with self.showing_errors("path"):
            self.autosave.save_as(self.texts.get("path", ""))
            self.dismiss(True)

    def action_reload(self) -> None:
        with self.showing_errors():
            self.autosave.reload()
            self.close()

    def action_leave(self) -> None:
        self.dismiss(True)
