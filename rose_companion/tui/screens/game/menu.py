"""The game's menus. Everything on a function key is here too: many laptops hide those keys."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.app import ComposeResult

from ....session.advice.availability import no_advice_reason
from ....session.game.game import Game
from ....text.printable import printable
from ....text.words import message
from ...widgets.controls import TranslatedLabel
from ...widgets.drawing import Paragraphs
from ...widgets.listing import Caption
from ...widgets.menu import Menu, MenuItem
from ..page import Dialog
from .menu_items import GameItems, ItemGroup, assistant_items
from .playing import GameScreen


class MenuDialog(Dialog):
    """The base of the menus that open over a game."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game

    def closing_first(self, items: Iterable[MenuItem]) -> list[MenuItem]:
        """Return the same items, each of which closes this dialog before it runs."""
        return [item._replace(run=partial(self._close_and_run, item.run)) for item in items]

    def _close_and_run(self, action: Callable[[], object]) -> None:
        self.close()
        action()


class GameMenu(MenuDialog):
    """Shows the essentials and the titles of the groups, or else the items of one group."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._open_group_title: str | None = None

    def heading(self) -> tuple[str, str]:
        return self.words.say(self._open_group_title or message("Menu")), ""

    def body(self) -> ComposeResult:
        yield Menu()
        yield Paragraphs(classes="muted apart", id="record")

    def show(self) -> None:
        screen = next(page for page in self.app.screen_stack if isinstance(page, GameScreen))
        items = GameItems(screen)
        groups = items.groups()
        open_groups = [group for group in groups if group.title == self._open_group_title]
        if open_groups:
            rows = self._rows_of_group(open_groups[0])
        else:
            self._open_group_title = None
            rows = self._top_rows(items.essentials(), groups)
        self.query_one(Menu).show(rows, self.words)
        self.query_one("#record", Paragraphs).show(self._record_note())

    def _record_note(self) -> list[str]:
        """Return where the game is saved. It stands under the top rows only."""
        if self._open_group_title or self.game.saved.is_in_memory:
            return []
        path = printable(str(self.game.autosave.path))
        return [self.words.say("This game's record: {path}", path=path)]

    def _top_rows(
        self, essentials: list[MenuItem], groups: list[ItemGroup]
    ) -> list[MenuItem | Caption]:
        return [
            MenuItem(message("Back to the game"), self.close, key="esc"),
            *self.closing_first(essentials),
            Caption(self.words.say("The rest")),
            *(MenuItem(group.title, partial(self._open, group), key="›") for group in groups),
        ]

    def _rows_of_group(self, group: ItemGroup) -> list[MenuItem | Caption]:
        back = MenuItem(message("Back"), self.action_back, key="esc")
        return [*self.closing_first(group.items), back]

    def _open(self, group: ItemGroup) -> None:
        self._open_group_title = group.title
        self.refresh_view()
        self.query_one(Menu).highlight_index(0)

    def action_back(self) -> None:
        title = self._open_group_title
        if title is None:
            self.close()
            return
        self._open_group_title = None
        self.refresh_view()
        self.query_one(Menu).choose(lambda item: item.label == title)


class AssistantMenu(MenuDialog):
    HEADING = message("Assistant")

    def body(self) -> ComposeResult:
        if sentence := no_advice_reason(self.game.state):
            yield TranslatedLabel(sentence, "blind-spot")
        yield Menu(classes="explained")

    def show(self) -> None:
        self.query_one(Menu).show(self.actions(), self.words)

    def actions(self) -> list[MenuItem]:
        return self.closing_first(assistant_items(self.host, self.game))
