"""The game's menu. Everything on a function key is here too: many laptops hide those keys."""

from functools import partial
from typing import TYPE_CHECKING

from ...engine.state import Phase
from ...text.problems import printable
from ...text.words import OWN_NAMES
from ..kit.form import Form
from ..kit.lines import Action, Line, paragraph
from .keys import KeysPage
from .settings import SettingsPage

if TYPE_CHECKING:
    from .game import GamePage


class MenuPage(Form):
    def __init__(self, game: "GamePage") -> None:
        super().__init__(game.host)
        self.game = game

    def title(self) -> str:
        return self.words.say("Menu")

    def body(self, width: int, height: int) -> list[Line]:
        say, host, game = self.words.say, self.host, self.game
        items: list[tuple[str, str, Action]] = [
            ("back", say("Back to the game"), self.close),
            ("undo", say("Undo"), self._in_game(game.undo)),
            ("redo", say("Redo"), self._in_game(game.redo)),
            ("set", say("Correct a value"), self._in_game(partial(game.correct, "set"))),
        ]
        if game.table.document.state.phase == Phase.VERDICT:
            guess = self._in_game(partial(game.correct, "guess"))
            items.append(("guess", say("Record all of a player's guesses"), guess))
        items += [
            ("language", OWN_NAMES[self.words.other.language], host.switch_language),
            ("settings", say("Settings"), lambda: host.open(SettingsPage(host))),
            ("keys", say("Keys"), lambda: host.open(KeysPage(host))),
            ("home", say("Home"), host.go_home),
            ("quit", say("Quit"), host.ask_to_quit),
        ]
        path = printable(str(game.table.file.path)) if game.table.file else ""
        where = paragraph(say("This game's record: {path}", path=path), width, "dim")
        return [[], *self.menu(items, min(width, 44)), [], *where]

    def _in_game(self, action: Action) -> Action:
        def act() -> None:
            self.close()
            action()

        return act
