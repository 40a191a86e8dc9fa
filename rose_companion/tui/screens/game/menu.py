"""The game's menus. Everything on a function key is here too: many laptops hide those keys."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from ....prompt.routes import Route
from ....session.advice import blind_spot
from ....session.game import Game
from ....text.printable import printable
from ....text.words import message
from ...widgets.controls import TranslatedLabel
from ...widgets.menu import Menu, MenuItem, under
from ..menus import assistant_items, other_language, repair_items, route_items, rulebook
from ..page import Dialog
from .playing import GameScreen


class MenuDialog(Dialog):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game

    def closing_first(self, items: Iterable[MenuItem]) -> list[MenuItem]:
        def run(action: Callable[[], object]) -> None:
            self.close()
            action()

        return [item._replace(run=partial(run, item.run)) for item in items]


class GameMenu(MenuDialog):
    HEADING = message("Menu")

    def body(self) -> ComposeResult:
        path = printable(str(self.game.autosave.path))
        with Horizontal():
            yield Menu(classes="half")
            yield Menu(id="repairs")
        if not self.game.saved.is_in_memory:
            yield TranslatedLabel(
                lambda words: words.say("This game's record: {path}", path=path), "muted"
            )

    def show(self) -> None:
        say, host = self.words.say, self.host
        playing = next(page for page in self.app.screen_stack if isinstance(page, GameScreen))
        back = MenuItem(message("Back to the game"), lambda: None, key="esc")
        game = self.closing_first([back, *playing.own_items()])
        repairs = self.closing_first(repair_items(host, self.game))
        app = [
            rulebook(host),
            *route_items(host, Route.KEYS, Route.SETTINGS),
            MenuItem(other_language, self.companion.switch_language, key="f2"),
            MenuItem(message("Home"), host.go_home),
            MenuItem(message("Quit"), host.ask_to_quit, key="^q"),
        ]
        left, right = self.query(Menu)
        left.show(under(say("The game"), game), self.words)
        mending = under(say("The board is right, the app is wrong"), repairs)
        right.show(mending + under(say("The app"), self.closing_first(app)), self.words)

    def actions(self) -> list[MenuItem]:
        return [v for menu in self.query(Menu) for v in menu.values if isinstance(v, MenuItem)]


class AssistantMenu(MenuDialog):
    HEADING = message("Assistant")

    def body(self) -> ComposeResult:
        if sentence := blind_spot(self.game.state):
            yield TranslatedLabel(sentence, "blind-spot")
        yield Menu(classes="explained")

    def show(self) -> None:
        self.query_one(Menu).show(self.actions(), self.words)

    def actions(self) -> list[MenuItem]:
        return self.closing_first(assistant_items(self.host, self.game))
