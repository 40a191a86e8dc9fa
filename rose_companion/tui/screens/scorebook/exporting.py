"""Saving a game in a form to take away: the folder, the format, and then the file."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.widgets import DirectoryTree, Tree
from textual.widgets.directory_tree import DirEntry

from ....record.document import Document
from ....session.exports import chosen_folder, folder_from, open_file, save_export
from ....text.printable import printable
from ....text.words import message
from ...paint.cells import GOOD, STRONG, WARNING, StyledText
from ...paint.names import clip_name
from ...widgets.controls import ActionButton, Row, TextInput, TranslatedLabel
from ...widgets.drawing import Paragraphs
from ...widgets.menu import Menu, MenuItem
from ..form import InputsPage
from ..page import Dialog
from ..picker import Picker

_FORMATS = {
    "html": (
        message("A page (.html)"),
        message("The result, a chart and every move, to send to the group."),
    ),
    "csv": (
        message("A spreadsheet (.csv)"),
        message("Every turn's suspicion and clues, and the final scores."),
    ),
    "bgsplay": (
        message("A BG Stats play (.bgsplay)"),
        message("For the BG Stats app. The game must be over."),
    ),
}


class ExportDialog(Dialog, InputsPage):
    HEADING = message("Export")
    AUTO_FOCUS = "Menu"

    def __init__(self, document: Document, stem: str) -> None:
        super().__init__()
        self.document, self.stem = document, stem
        self.written: Path | None = None

    def body(self) -> ComposeResult:
        with Row():
            yield TranslatedLabel(message("Folder"), "short label")
            yield TextInput(value=printable(str(chosen_folder(self.companion))), id="folder")
            yield ActionButton(message("Choose"), "browse")
        yield Menu(classes="explained apart")
        me, names = self.companion.settings.me, self.document.state.names.values()
        with Row(id="owner"):
            yield TranslatedLabel(who := message("Which player are you?"), "long label")
            people = list(dict.fromkeys([*names, *filter(None, [me])])) or [""]
            yield Picker(who, people, lambda name, _: clip_name(name, people, 18), me or None)
        yield Paragraphs(id="written", classes="apart")
        with Row(classes="buttons"):
            yield ActionButton(
                message("Open the file"), "open", id="open", classes="main of-a-file"
            )
            yield ActionButton(message("Copy its path"), "copy", classes="of-a-file")
            yield ActionButton(message("Back"), "close")

    def show(self) -> None:
        say, said = self.words.say, list[StyledText]()
        items = [
            MenuItem(name, partial(self._export, k), about) for k, (name, about) in _FORMATS.items()
        ]
        self.query_one(Menu).show(items, self.words)
        if self.document.problem:
            said.append((say("The record has a bad line, so the export stops there."), WARNING))
        if self.written:
            said.append(("✓ " + say("Saved to {path}", path=printable(str(self.written))), GOOD))
        self.query_one("#written", Paragraphs).show(said)
        self.query_one("#owner").display = bool(self.document.state.result)
        self.query(".of-a-file").set(display=bool(self.written))

    @on(Picker.Picked)
    def remember_who_i_am(self, event: Picker.Picked) -> None:
        self.companion.change_settings(me=event.picker.value)

    def submitted(self, box: str) -> None:
        self.set_focus(self.query_one(Menu))

    def _export(self, kind: str) -> None:
        with self.showing_errors():
            folder = self.texts.get("folder", "")
            self.written = save_export(self.companion, self.document, kind, self.stem, folder)
            self.show()
            self.go_to_control("open")

    def action_browse(self) -> None:
        start = folder_from(self.texts.get("folder", ""))
        self.host.open_for_result(FolderDialog(start), self._use_folder)

    def _use_folder(self, folder: Path) -> None:
        self.query_one(TextInput).set_text(printable(str(folder)))
        self.set_focus(self.query_one(Menu))

    def action_open(self) -> None:
        with self.showing_errors():
            if self.written:
                open_file(self.written)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(printable(str(self.written)))
        self.companion.notice = self.words.say(
            "The path was copied, unless this terminal does not allow it."
        )


class FolderTree(DirectoryTree):
    ICON_NODE, ICON_NODE_EXPANDED = "▸ ", "▾ "

    def filter_paths(self, paths: Iterable[Path]) -> list[Path]:
        shown = (path for path in paths if path.name.isprintable() and path.name[0] != ".")
        return list(filter(os.path.isdir, shown))


class FolderDialog(Dialog):
    HEADING = message("Choose a folder")

    def __init__(self, start: Path) -> None:
        super().__init__()
        self.folder = next(filter(os.path.isdir, (start, *start.parents)))

    def body(self) -> ComposeResult:
        yield TranslatedLabel(lambda _: (printable(str(self.folder)), STRONG))
        yield FolderTree(self.folder)
        with Row(classes="buttons"):
            yield ActionButton(message("Use this folder"), "take", classes="main")
            yield ActionButton(message("Up one folder"), "climb", classes="repeats")
            yield ActionButton(message("Cancel"), "close")

    @on(Tree.NodeHighlighted)
    def follow_highlight(self, event: Tree.NodeHighlighted[DirEntry]) -> None:
        if event.node.data:
            self.folder = event.node.data.path
            self.refresh_view()

    def action_move(self, across: int, down: int) -> None:
        """The tree keeps Up and Down, so Left and Right lead out of it."""
        is_in_the_tree = isinstance(self.focused, FolderTree)
        self.focus_next() if is_in_the_tree else super().action_move(across, down)

    def action_climb(self) -> None:
        tree = self.query_one(FolderTree)
        tree.path = self.folder = Path(tree.path).parent

    def action_take(self) -> None:
        self.dismiss(self.folder)
