"""Trees of folders, to choose where a file goes or which backup to restore."""

import os
from collections.abc import Iterable
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.widgets import DirectoryTree, Tree
from textual.widgets.directory_tree import DirEntry

from ....text.printable import printable
from ....text.words import Words, message
from ...paint.cells import STRONG, StyledText
from ...widgets.controls import ActionButton, Row, TranslatedLabel
from ..page import Dialog


class FolderTree(DirectoryTree):
    ICON_NODE = "▸ "
    ICON_NODE_EXPANDED = "▾ "

    def filter_paths(self, paths: Iterable[Path]) -> list[Path]:
        return [path for path in paths if _is_visible_folder(path)]


class ZipFileTree(FolderTree):
    ICON_FILE = "  "

    def filter_paths(self, paths: Iterable[Path]) -> list[Path]:
        return [path for path in paths if _is_visible_folder(path) or _is_visible_zip_file(path)]


def _is_visible(path: Path) -> bool:
    return path.name.isprintable() and not path.name.startswith(".")


def _is_visible_folder(path: Path) -> bool:
    # Unlike `Path.is_dir`, this raises no error for a path that may not be read.
    return _is_visible(path) and os.path.isdir(path)


def _is_visible_zip_file(path: Path) -> bool:
    return _is_visible(path) and path.suffix.lower() == ".zip"


class TreeDialog(Dialog):
    """The base of the dialogs that show a tree of folders."""

    def __init__(self, start: Path) -> None:
        """The tree opens at `start`, or at the nearest folder above it that exists."""
        super().__init__()
        self.folder = next(path for path in (start, *start.parents) if os.path.isdir(path))

    def folder_label(self, words: Words) -> StyledText:
        return printable(str(self.folder)), STRONG

    def action_move(self, across: int, down: int) -> None:
        # The tree keeps Up and Down, so Left and Right lead out of it.
        if isinstance(self.focused, FolderTree):
            self.focus_next()
        else:
            super().action_move(across, down)

    def action_go_up(self) -> None:
        tree = self.query_one(FolderTree)
        self.folder = Path(tree.path).parent
        tree.path = self.folder


class FolderDialog(TreeDialog):
    """Dismissed with the path of the chosen folder."""

    HEADING = message("Choose a folder")

    def body(self) -> ComposeResult:
        yield TranslatedLabel(self.folder_label)
        yield FolderTree(self.folder)
        with Row(classes="buttons"):
            yield ActionButton(message("Use this folder"), "use_folder", classes="main")
            yield ActionButton(message("Up one folder"), "go_up", classes="repeats")
            yield ActionButton(message("Cancel"), "close")

    @on(Tree.NodeHighlighted)
    def follow_highlight(self, event: Tree.NodeHighlighted[DirEntry]) -> None:
        if event.node.data:
            self.folder = event.node.data.path
            self.refresh_view()

    def action_use_folder(self) -> None:
        self.dismiss(self.folder)


class ZipFileDialog(TreeDialog):
    """Dismissed with the path of the chosen ZIP file."""

    HEADING = message("Choose a backup")

    def body(self) -> ComposeResult:
        yield TranslatedLabel(self.folder_label)
        yield ZipFileTree(self.folder)
        with Row(classes="buttons"):
            yield ActionButton(message("Up one folder"), "go_up", classes="repeats")
            yield ActionButton(message("Cancel"), "close")

    @on(DirectoryTree.FileSelected)
    def use_file(self, event: DirectoryTree.FileSelected) -> None:
        self.dismiss(event.path)
