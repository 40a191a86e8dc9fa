"""The game's menu. Everything on a function key is here too: many laptops hide those keys."""

from functools import partial

from ...engine.state import Phase
from ...prompt.commands import Detour, Goto, Rename
from ...session.game import Game
from ...text.printable import printable
from ...text.words import OWN_NAMES, message
from ..kit.doors import Door, GameDoor
from ..kit.form import Form
from ..kit.lines import Action, Line, Span, beside, paragraph
from ..kit.page import Host

_Items = list[tuple[str, str, Action | GameDoor | Detour, bool]]


class MenuPage(Form):
    TITLE = message("Menu")

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.game = game

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        column = width // 2 - 1 if width >= 70 else width
        left = [[Span(say("The game"), "gold")], *self.menu(self._general(), column)]
        right = self.menu(self._in_game(self._repairs()), column)
        right = right and [[Span(say("The board is right, the app is wrong"), "gold")], *right]
        lines = beside(left, right, column + 2) if column < width else [*left, [], *right]
        path = say("This game's record: {path}", path=printable(str(self.game.keeper.path)))
        return [[], *lines, [], *paragraph(path, width, "dim")]

    def _general(self) -> list[tuple[str, str, Action]]:
        say, host, game = self.words.say, self.host, self.game
        book = partial(host.open_rule, house_rules=game.state.house_rules)
        is_verdict = game.state.phase == Phase.VERDICT and not game.is_practice
        first: _Items = [
            ("back", say("Back to the game"), lambda: None, True),
            ("undo", say("Undo"), game.undo, True),
            ("redo", say("Redo"), game.redo, True),
            ("history", say("History: change any entry"), Goto.HISTORY, True),
            ("rules", say("The rule for this moment"), lambda: book(*game.rules()), True),
            ("book", say("Rulebook"), book, True),
            (
                "share",
                say("Phones") if game.sharing else say("Share with phones"),
                Goto.PHONES,
                not game.is_practice,
            ),
            ("assistant", say("Assistant"), GameDoor.ASSISTANT, game.may_assist),
            ("review", say("Review the game"), Goto.REVIEW, bool(game.state.result)),
            (
                "guess",
                say("Record all of a player's guesses"),
                partial(game.correct, "guess"),
                is_verdict,
            ),
        ]
        assist = (
            say("Turn assistance off for this game")
            if game.allows_assistance
            else say("Turn assistance on again")
        )
        away: _Items = [
            ("export", say("Export"), Goto.EXPORT, True),
            ("save", say("Save elsewhere"), GameDoor.SAVING, True),
        ]
        return [
            *self._in_game(first),
            ("language", OWN_NAMES[self.words.other.language], self.companion.switch_language),
            ("settings", say("Settings"), partial(host.enter, Door.SETTINGS)),
            ("assist", assist, game.switch_assistance),
            ("keys", say("Keys"), partial(host.enter, Door.KEYS)),
            *self._in_game(away),
            ("home", say("Home"), host.go_home),
            ("quit", say("Quit"), host.ask_to_quit),
        ]

    def _repairs(self) -> _Items:
        say, game, state = self.words.say, self.game, self.game.state
        mover, is_on = self.words.names(state).get(state.mover or ""), not state.result
        items: _Items = [
            ("repair", say("Repair the record"), GameDoor.REPAIR, bool(game.document.problem)),
            ("turn", say("Not {player}'s turn?", player=mover), Goto.WRONG_TURN, bool(mover)),
            ("end", say("The day is over"), partial(game.correct, "end day"), bool(mover)),
            ("open", say("The day is not over yet"), Goto.NOT_OVER, game.may_reopen_day),
            ("set", say("Correct a value"), partial(game.correct, "set"), is_on),
            ("place", say("A figure stands elsewhere"), partial(game.correct, "place"), is_on),
            ("tiles", say("Other tiles lie there"), partial(game.correct, "tiles"), is_on),
            ("rule", say("House rules"), partial(game.correct, "rule"), is_on),
            ("names", say("Players' names"), Rename("A"), bool(state.players)),
        ]
        return [] if game.is_practice else items

    def _in_game(self, items: _Items) -> list[tuple[str, str, Action]]:
        """Those that apply, each closing the menu first."""

        def act(to: Action | GameDoor | Detour) -> None:
            self.close()
            to() if callable(to) else self.host.go(to, self.game)

        return [(name, label, partial(act, to)) for name, label, to, applies in items if applies]
