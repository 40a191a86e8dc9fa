"""Saving a game in a form to take away: the folder, the format, and then the file."""

from pathlib import Path

from textual import on
from textual.app import ComposeResult

from ....record.document import Document
from ....session.library.exports import chosen_folder, folder_from, open_file, save_export
from ....text.printable import printable
from ....text.words import Words, message
from ...paint.cells import GOOD, WARNING, StyledText
from ...paint.names import clip_name
from ...widgets.controls import ActionButton, Row, TextInput, TranslatedLabel
from ...widgets.drawing import Paragraphs
from ...widgets.menu import ChoiceItem, ChoiceList
from ..form import InputsPage
from ..page import Dialog
from ..picker import Picker
from .folder_dialog import FolderDialog

_FORMATS = (
    ChoiceItem(
        message("A page (.html)"),
        "html",
        message("The result, a chart and every move, to send to the group."),
    ),
    ChoiceItem(
        message("A spreadsheet (.csv)"),
        "csv",
        message("Every turn's suspicion and clues, and the final scores."),
    ),
    ChoiceItem(
        message("A BG Stats play (.bgsplay)"),
        "bgsplay",
        message("For the BG Stats app. The game must be over."),
    ),
)


class ExportDialog(Dialog, InputsPage):
    HEADING = message("Export")
    AUTO_FOCUS = "ChoiceList"

    def __init__(self, document: Document, stem: str) -> None:
        """`stem` is the name for the exported file, without its extension."""
        super().__init__()
        self.document = document
        self.stem = stem
        self.exported_path: Path | None = None

    def body(self) -> ComposeResult:
        with Row():
            yield TranslatedLabel(message("Folder"), classes="short label")
            yield TextInput(value=printable(str(chosen_folder(self.companion))), id="folder")
            yield ActionButton(message("Choose"), "browse")
        yield ChoiceList(classes="explained apart")
        with Row(id="owner"):
            picker = self._own_name_picker()
            yield TranslatedLabel(picker.title, classes="long label")
            yield picker
        yield Paragraphs(id="written", classes="apart")
        with Row(classes="buttons"):
            yield ActionButton(
                message("Open the file"), "open", id="open", classes="main of-a-file"
            )
            yield ActionButton(message("Copy its path"), "copy", classes="of-a-file")
            yield ActionButton(message("Back"), "close")

    def _own_name_picker(self) -> Picker:
        own_name = self.companion.settings.me
        names = list(self.document.state.names.values())
        if own_name and own_name not in names:
            names.append(own_name)

        def label(name: str, words: Words) -> str:
            return clip_name(name, names, 18)

        return Picker(message("Which player are you?"), names or [""], label, own_name or None)

    def show(self) -> None:
        self.query_one(ChoiceList).show(_FORMATS, self.words)
        self.query_one("#written", Paragraphs).show(self._remarks())
        self.query_one("#owner").display = self.document.state.result is not None
        self.query(".of-a-file").set(display=self.exported_path is not None)

    def _remarks(self) -> list[StyledText]:
        say = self.words.say
        remarks: list[StyledText] = []
        if self.document.problem:
            remarks.append((say("The record has a bad line, so the export stops there."), WARNING))
        if self.exported_path:
            saved = say("Saved to {path}", path=printable(str(self.exported_path)))
            remarks.append((f"✓ {saved}", GOOD))
        return remarks

    @on(Picker.Picked)
    def remember_own_name(self, event: Picker.Picked) -> None:
        self.companion.change_settings(me=event.value)

    @on(ChoiceList.Selected)
    def export(self, event: ChoiceList.Selected) -> None:
        folder = self.texts.get("folder", "")
        with self.showing_errors():
            self.exported_path = save_export(
                self.companion, self.document, event.value, self.stem, folder
            )
            self.show()  # A button must be displayed before it can take the focus.
            self.go_to_control("open")

    def submitted(self, box: str) -> None:
        self.set_focus(self.query_one(ChoiceList))

    def action_browse(self) -> None:
        start = folder_from(self.texts.get("folder", ""))
        self.host.open_for_result(FolderDialog(start), self._use_folder)

    def _use_folder(self, folder: Path) -> None:
        self.query_one(TextInput).set_text(printable(str(folder)))
        self.set_focus(self.query_one(ChoiceList))

    def action_open(self) -> None:
        with self.showing_errors():
            if self.exported_path:
                open_file(self.exported_path)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(printable(str(self.exported_path)))
        self.companion.notice = self.words.say(
            "The path was copied, unless this terminal does not allow it."
        )
