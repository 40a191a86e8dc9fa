"""The game's menu. Everything on a function key is here too: many laptops hide those keys."""

from functools import partial
from typing import TYPE_CHECKING

from ...engine.state import Phase
from ...record.bookkeeping import allows_assistance
from ...text.problems import printable
from ...text.words import OWN_NAMES
from ..kit.form import Form
from ..kit.lines import Action, Line, Span, beside, paragraph
from .keys import KeysPage
from .settings import SettingsPage

if TYPE_CHECKING:
    from .game import GamePage

Items = list[tuple[str, str, Action]]


class MenuPage(Form):
    def __init__(self, game: "GamePage") -> None:
        super().__init__(game.host)
        self.game = game

    def title(self) -> str:
        return self.words.say("Menu")

    def body(self, width: int, height: int) -> list[Line]:
        say, file = self.words.say, self.game.table.file
        column = width // 2 - 1 if width >= 70 else width
        left = [[Span(say("The game"), "gold")], *self.menu(self._general(), column)]
        right = [[Span(say("The board is right, the app is wrong"), "gold")]]
        right += self.menu(
            [(n, label, self._in_game(act)) for n, label, act in self._repairs()], column
        )
        right = right if len(right) > 1 else []
        lines = beside(left, right, column + 2) if column < width else [*left, [], *right]
        path = say("This game's record: {path}", path=printable(str(file.path))) if file else ""
        return [[], *lines, [], *paragraph(path, width, "dim")]

    def _general(self) -> Items:
        say, host, game = self.words.say, self.host, self.game
        in_game: Items = [
            ("undo", say("Undo"), game.undo),
            ("redo", say("Redo"), game.redo),
            ("history", say("History: change any entry"), game.open_history),
            ("rules", say("The rule for this moment"), game.rules_shortcut().action),
            ("book", say("Rulebook"), game.open_rule),
        ]
        if not game.is_practice:
            label = say("Phones") if game.phones else say("Share with phones")
            in_game.append(("share", label, game.open_sharing))
        if game.may_assist:
            in_game.append(("assistant", say("Assistant"), game.open_assistant))
        if game.table.document.state.result:
            in_game.append(("review", say("Review the game"), game.open_review))
        if game.table.document.state.phase == Phase.VERDICT and not game.is_practice:
            label = say("Record all of a player's guesses")
            in_game.append(("guess", label, partial(game.correct, "guess")))
        is_on = allows_assistance(game.table.document)
        switch = (
            say("Turn assistance off for this game") if is_on else say("Turn assistance on again")
        )
        return [
            ("back", say("Back to the game"), self.close),
            *((name, label, self._in_game(action)) for name, label, action in in_game),
            ("language", OWN_NAMES[self.words.other.language], host.switch_language),
            ("settings", say("Settings"), lambda: host.open(SettingsPage(host))),
            ("assist", switch, game.switch_assistance),
            ("keys", say("Keys"), lambda: host.open(KeysPage(host))),
            ("export", say("Export"), self._in_game(game.open_export)),
            ("save", say("Save elsewhere"), self._in_game(game.open_saving)),
            ("home", say("Home"), host.go_home),
            ("quit", say("Quit"), host.ask_to_quit),
        ]

    def _repairs(self) -> Items:
        say, game = self.words.say, self.game
        state = game.table.document.state
        items: Items = []
        if game.is_practice:
            return items
        if game.table.document.problem:
            items.append(("repair", say("Repair the record"), game.repair_record))
        if state.phase in (Phase.MOVE, Phase.AGAIN):
            label = say("Not {player}'s turn?", player=self.words.names(state)[state.turn])
            items.append(("turn", label, partial(game.correct, "set", "turn")))
            items.append(("end", say("The day is over"), partial(game.correct, "end day")))
        if game.may_reopen_day:
            items.append(
                ("open", say("The day is not over yet"), partial(game.command, "not-over"))
            )
        if state.phase != Phase.OVER:
            items += [
                ("set", say("Correct a value"), partial(game.correct, "set")),
                ("place", say("A figure stands elsewhere"), partial(game.correct, "place")),
                ("tiles", say("Other tiles lie there"), partial(game.correct, "tiles")),
                ("rule", say("House rules"), partial(game.correct, "rule")),
            ]
        if state.players:
            items.append(("names", say("Players' names"), partial(game.correct, "player", "A")))
        return items

    def _in_game(self, action: Action) -> Action:
        def act() -> None:
            self.close()
            action()

        return act
