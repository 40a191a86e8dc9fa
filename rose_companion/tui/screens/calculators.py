"""Where a calculator starts from, and keeping it as a game. The rest is the game screen itself."""

from functools import partial

from textual import events
from textual.app import ComposeResult

from ...engine.pieces import FEWEST_PLAYERS, SEATS
from ...engine.state import State
from ...record.document import Document
from ...session.calculators import (
    Calculation,
    are_stand_ins,
    can_start_from,
    fresh_numbers,
    game_in_hand,
    keep_as_a_game,
    last_numbers,
    open_calculator,
)
from ...session.game import Game
from ...text.words import Words, message
from ..paint.cells import MUTED, StyledText, line
from ..paint.names import name_list
from ..widgets.controls import TranslatedLabel, with_values
from ..widgets.menu import Menu, MenuItem, under
from .game.repairs import NamesDialog
from .page import Dialog, Page


class CalculatorDialog(Dialog):
    def __init__(self, is_verdict: bool) -> None:
        super().__init__()
        self.calculation = Calculation.VERDICT if is_verdict else Calculation.DAY_END
        self.starts = {
            message("The calculator's last numbers"): last_numbers(),
            message("A copy of the current game"): game_in_hand(
                self.companion, self.host.game_in_play
            ),
        }

    def heading(self) -> tuple[str, str]:
        say, is_verdict = self.words.say, self.calculation == Calculation.VERDICT
        return say("Work out the verdict") if is_verdict else say("Work out a day's end"), ""

    def body(self) -> ComposeResult:
        yield Menu()

    def show(self) -> None:
        def label(title: str, state: State, words: Words) -> StyledText:
            who = name_list(state.names.values(), 28, words)
            day = words.say("Day {day}", day=state.day)
            return line(words.say(title), (f"  {day}  {who}", f"not bold {MUTED}"))

        def fresh(players: int) -> None:
            self._start(fresh_numbers(self.companion, players))

        known = [
            MenuItem(partial(label, title, start.state), partial(self._start, start))
            for title, start in self.starts.items()
            if can_start_from(start, self.calculation)
        ]
        anew = [
            MenuItem(
                with_values(message("{value} players"), value=count),
                partial(fresh, count),
                key=str(count),
            )
            for count in range(FEWEST_PLAYERS, len(SEATS) + 1)
        ]
        say = self.words.say
        items = under(say("Start from existing numbers"), known) + under(
            say("Start from 10 suspicion and 5 clues"), anew
        )
        self.query_one(Menu).show(items, self.words)

    def on_key(self, event: events.Key) -> None:
        for item in self.query_one(Menu).values:
            if isinstance(item, MenuItem) and item.key == event.character:
                item.run()

    def _start(self, start: Document) -> None:
        self.host.begin_game(partial(open_calculator, self.companion, start, self.calculation))


class KeepDialog(NamesDialog):
    HEADING = message("Keep it as a game")

    def __init__(self, game: Game, origin: Page) -> None:
        super().__init__(game, origin, SEATS[0])
        self.game = game
        if are_stand_ins(self.state.names):
            self.saved_texts = {}

    def body(self) -> ComposeResult:
        yield TranslatedLabel(
            message("It joins the past games and the standings under these names."), "muted"
        )
        if not are_stand_ins(self.state.names):
            one_game = message(
                "It and the game that it was copied from count as one game, unless you change "
                "several names."
            )
            yield TranslatedLabel(one_game, "muted")
        yield from super().body()

    def action_save(self) -> None:
        with self.showing_errors():
            keep_as_a_game(self.game, self.typed_names)
            self.close()
