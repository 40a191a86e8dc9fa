"""Short ways to the commonest edits: a missed move, the clock, a reveal, a name."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from ....engine.corrections import RANGES
from ....engine.day import unrevealed
from ....session.editing.editing import Editing
from ....session.editing.past_entry import Rewriting
from ....session.game.game import Game
from ....session.game.history import history_items
from ....text.narration import narrate
from ....text.words import Words, message
from ...paint.robes import figure_badge
from ...widgets.controls import (
    ActionButton,
    NumberInput,
    Row,
    TextInput,
    TranslatedLabel,
    untranslated,
    with_values,
)
from ...widgets.menu import Menu, MenuItem, under
from ..form import InputsPage
from ..page import Dialog, Page
from .editing import follow_change

_RECENT_MOVES = 8


class RepairDialog(Dialog, InputsPage):
    def __init__(self, game: Game, origin: Page) -> None:
        super().__init__()
        self.editing, self.origin, self.state = Editing(game), origin, game.state

    def change(self, change: Callable[..., Rewriting | None], *arguments: object) -> None:
        follow_change(change(*arguments), self.editing, self.origin)

    def apply(self) -> None:
        self.host.return_to_game()
        self.editing.apply()


class WrongTurnDialog(RepairDialog):
    def heading(self) -> tuple[str, str]:
        mover = self.words.names(self.state)[self.state.turn]
        return self.words.say("Not {player}'s turn?", player=mover), ""

    def body(self) -> ComposeResult:
        yield Menu()

    def show(self) -> None:
        say, names, turn = self.words.say, self.words.names(self.state), self.state.turn
        now = with_values(message("Just now: enter {player}'s move"), player=names[turn])
        moves = [(i.line, i.step) for i in history_items(self.editing.base) if i.turn and i.step]
        missed = [
            MenuItem(
                with_values(message("Before “{entry}”"), entry=narrate(step, self.words)[0].text),
                partial(self.change, self.editing.insert_before, line),
            )
            for line, step in reversed(moves[-_RECENT_MOVES:])
        ]
        turns = [
            MenuItem(
                with_values(message("It is {player}'s turn."), player=name),
                partial(self._set, seat),
            )
            for seat, name in names.items()
            if seat != turn
        ]
        where = say("Did you forget to enter a move? Choose where it belongs.")
        items = under(where, [MenuItem(now, self.close), *missed])
        self.query_one(Menu).show(
            items + under(say("Or just change whose turn it is."), turns), self.words
        )

    def _set(self, seat: str) -> None:
        self.editing.set_turn(seat)
        self.apply()


class NotOverDialog(RepairDialog):
    HEADING = message("The day is not over yet")

    def body(self) -> ComposeResult:
        with Row():
            yield TranslatedLabel(message("The hour on the board:"), "long label")
            yield NumberInput(RANGES["hour"][-1], RANGES["hour"], "hour")
            yield ActionButton(lambda _: "−1", "count(-1)", classes="repeats")
            yield ActionButton(lambda _: "+1", "count(1)", classes="repeats")
        with Row(classes="buttons"):
            yield ActionButton(message("Go on with the day"), "go_on", classes="main")
            yield ActionButton(message("Cancel"), "close")

    def submitted(self, box: str) -> None:
        self.action_go_on()

    def action_count(self, step: int) -> None:
        self.query_one(NumberInput).count(step)

    def action_go_on(self) -> None:
        with self.showing_errors():
            self.change(self.editing.hold_the_day_open, self.number("hour"))


class WrongRevealDialog(RepairDialog):
    HEADING = message("Correct a reveal")

    def __init__(self, game: Game, origin: Page, seat: str, monk: str) -> None:
        super().__init__(game, origin)
        self.seat, self.monk = seat, monk

    def body(self) -> ComposeResult:
        yield TranslatedLabel(self._question)
        yield Menu(classes="apart")

    def _question(self, words: Words) -> str:
        return words.say(
            "{when}: the record says that {player} revealed {monk}. Which colour was it really?",
            when=self.editing.when_revealed(self.seat, self.monk),
            player=words.names(self.state)[self.seat],
            monk=words.figure(self.monk),
        )

    def show(self) -> None:
        fix = partial(self.change, self.editing.change_reveal, self.seat, self.monk)
        colours = unrevealed(self.state, self.seat)
        items = [
            MenuItem(partial(figure_badge, monk, width=9), partial(fix, monk)) for monk in colours
        ]
        self.query_one(Menu).show(items, self.words)


class NamesDialog(RepairDialog):
    HEADING = message("Players' names")

    def __init__(self, game: Game, origin: Page, seat: str) -> None:
        super().__init__(game, origin)
        self.saved_texts, self._first_seat = self.state.names, seat

    def on_mount(self) -> None:
        self.go_to_control(self._first_seat)

    def body(self) -> ComposeResult:
        for seat, name in self.state.names.items():
            with Row():
                yield TranslatedLabel(untranslated(seat), "seat")
                yield TextInput(untranslated(name), (self.saved_texts or {}).get(seat, ""), seat)
        with Row(classes="buttons"):
            yield ActionButton(message("Save"), "save", classes="main")
            yield ActionButton(message("Cancel"), "back")

    @property
    def typed_names(self) -> dict[str, str]:
        return {seat: self.names.get(seat, "") for seat in self.state.players}

    def action_save(self) -> None:
        with self.showing_errors():
            self.editing.rename(self.typed_names)
            self.apply()
