"""Short ways to the commonest edits: a missed move, the clock, a reveal, a name."""

from functools import partial

from textual.app import ComposeResult

from ....engine.corrections import RANGES
from ....engine.day import unrevealed
from ....session.editing.editing import Editing
from ....session.game.game import Game
from ....session.game.history import latest_moves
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
from .editing import EntryScreen, open_outcome

_RECENT_MOVES = 8


class RepairDialog(Dialog, InputsPage):
    """The base of the dialogs that begin an edit. `origin` is the page that they open over."""

    def __init__(self, game: Game, origin: Page) -> None:
        super().__init__()
        self.editing = Editing(game)
        self.origin = origin
        self.state = game.state

    def apply_at_once(self) -> None:
        """Apply an edit that needs no more questions, and go back to the game."""
        self.host.return_to_game()
        self.editing.apply()


class WrongTurnDialog(RepairDialog):
    """Offers to enter a forgotten move, or just to change whose turn it is."""

    @property
    def mover_name(self) -> str:
        return self.words.names(self.state)[self.state.turn]

    def heading(self) -> tuple[str, str]:
        return self.words.say("Not {player}'s turn?", player=self.mover_name), ""

    def body(self) -> ComposeResult:
        yield Menu()

    def show(self) -> None:
        say = self.words.say
        forgotten = say("Did you forget to enter a move? Choose where it belongs.")
        rows = under(forgotten, self._places_for_a_move())
        rows += under(say("Or just change whose turn it is."), self._other_turns())
        self.query_one(Menu).show(rows, self.words)

    def _places_for_a_move(self) -> list[MenuItem]:
        just_now = with_values(message("Just now: enter {player}'s move"), player=self.mover_name)
        items = [MenuItem(just_now, self.close)]
        for line, step in latest_moves(self.editing.base, _RECENT_MOVES):
            first_sentence = narrate(step, self.words)[0].text
            label = with_values(message("Before “{entry}”"), entry=first_sentence)
            items.append(MenuItem(label, partial(self._insert_before, line)))
        return items

    def _other_turns(self) -> list[MenuItem]:
        items = []
        for seat, name in self.words.names(self.state).items():
            if seat != self.state.turn:
                label = with_values(message("It is {player}'s turn."), player=name)
                items.append(MenuItem(label, partial(self._set_turn, seat)))
        return items

    def _insert_before(self, line: int) -> None:
        rewriting = self.editing.insert_before(line)
        self.host.open(EntryScreen(rewriting, self.editing, self.origin))

    def _set_turn(self, seat: str) -> None:
        self.editing.set_turn(seat)
        self.apply_at_once()


class NotOverDialog(RepairDialog):
    HEADING = message("The day is not over yet")

    def body(self) -> ComposeResult:
        with Row():
            yield TranslatedLabel(message("The hour on the board:"), "long label")
            hours = RANGES["hour"]
            yield NumberInput(default=max(hours), allowed=hours, id="hour")
            yield ActionButton(untranslated("−1"), "count(-1)", classes="repeats")
            yield ActionButton(untranslated("+1"), "count(1)", classes="repeats")
        with Row(classes="buttons"):
            yield ActionButton(message("Go on with the day"), "go_on", classes="main")
            yield ActionButton(message("Cancel"), "close")

    def submitted(self, box: str) -> None:
        self.action_go_on()

    def action_count(self, step: int) -> None:
        self.query_one(NumberInput).count(step)

    def action_go_on(self) -> None:
        with self.showing_errors():
            self.editing.hold_the_day_open(self.number("hour"))
            open_outcome(self.editing, self.origin)


class WrongRevealDialog(RepairDialog):
    HEADING = message("Correct a reveal")

    def __init__(self, game: Game, origin: Page, seat: str, monk: str) -> None:
        super().__init__(game, origin)
        self.seat = seat
        self.monk = monk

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
        items = [
            MenuItem(partial(figure_badge, monk, width=9), partial(self._change_to, monk))
            for monk in unrevealed(self.state, self.seat)
        ]
        self.query_one(Menu).show(items, self.words)

    def _change_to(self, right_monk: str) -> None:
        self.editing.change_reveal(self.seat, wrong=self.monk, right=right_monk)
        open_outcome(self.editing, self.origin)


class NamesDialog(RepairDialog):
    HEADING = message("Players' names")

    def __init__(self, game: Game, origin: Page, seat: str) -> None:
        """The name at `seat` has the focus."""
        super().__init__(game, origin)
        self.saved_texts = self.state.names
        self._first_seat = seat

    def on_mount(self) -> None:
        self.go_to_control(self._first_seat)

    def body(self) -> ComposeResult:
        for seat, name in self.state.names.items():
            with Row():
                yield TranslatedLabel(untranslated(seat), "seat")
                yield TextInput(hint=untranslated(name), value=name, id=seat)
        with Row(classes="buttons"):
            yield ActionButton(message("Save"), "save", classes="main")
            yield ActionButton(message("Cancel"), "back")

    def action_save(self) -> None:
        names = {seat: self.names.get(seat, "") for seat in self.state.players}
        with self.showing_errors():
            self.editing.rename(names)
            self.apply_at_once()
