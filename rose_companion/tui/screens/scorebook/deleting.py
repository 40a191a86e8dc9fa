"""The deleted games, and the question before a game is deleted for good."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from ....session.library.erasing import Erasure
from ....session.library.scorebook import Scorebook
from ....text.printable import printable
from ....text.words import message
from ...paint.cells import STRONG
from ...widgets.controls import ActionButton, Row, TranslatedLabel, untranslated, with_values
from ...widgets.drawing import Paragraphs
from ...widgets.menu import Menu, MenuItem
from ..page import Bindings, Dialog, Page


def ask_to_erase(page: Page, scorebook: Scorebook, path: Path) -> None:
    """Ask whether to delete this record for good, or show on `page` why it cannot go."""
    with page.showing_errors():
        erasure = Erasure(page.companion, scorebook, path, is_open=page.host.is_playing)
        page.host.open_for_result(EraseDialog(erasure), lambda _: erasure.carry_out())


class EraseDialog(Dialog):
    """Dismissed with True if the player agrees."""

    HEADING = message("Delete for good?")

    def __init__(self, erasure: Erasure) -> None:
        super().__init__()
        self.erasure = erasure

    def body(self) -> ComposeResult:
        yield Paragraphs(id="game")
        yield Paragraphs(id="consequences", classes="apart")
        with Row(classes="buttons"):
            yield ActionButton(message("Do not delete"), "close", classes="main")
            yield ActionButton(message("Delete for good"), "erase")

    def show(self) -> None:
        game = self.erasure.describe_game(self.words)
        self.query_one("#game", Paragraphs).show([(game, STRONG)])
        self.query_one("#consequences", Paragraphs).show(self.erasure.consequences(self.words))

    def action_erase(self) -> None:
        self.dismiss(True)


class DeletedDialog(Dialog):
    HEADING = message("Deleted games")
    BINDINGS: ClassVar[Bindings] = [Binding("delete", "erase", message("Delete for good"))]

    def __init__(self, scorebook: Scorebook) -> None:
        super().__init__()
        self.scorebook = scorebook
        self.paths: list[Path] = []

    def body(self) -> ComposeResult:
        about = message("Enter brings a game back. They are kept in {path}")
        folder = printable(str(self.scorebook.trash_folder))
        yield TranslatedLabel(with_values(about, path=folder), classes="muted")
        yield Menu(classes="apart")

    def show(self) -> None:
        self.paths = self.scorebook.deleted_games()
        items = [
            MenuItem(untranslated(printable(path.stem)), partial(self.scorebook.undelete, path))
            for path in self.paths
        ]
        if not items:
            items = [MenuItem(message("None so far."), self.close)]
        self.query_one(Menu).show(items, self.words)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "erase" or bool(self.paths)

    def action_erase(self) -> None:
        highlighted = self.query_one(Menu).highlighted
        if self.paths and highlighted is not None:
            ask_to_erase(self, self.scorebook, self.paths[highlighted])
