"""Asks whether a correction holds for the moves already entered, or only from now on."""

from textual.app import ComposeResult

from ....engine.entries import Correct, SwitchRule, Tiles
from ....engine.events import NO_EVENT
from ....prompt.routes import SinceWhen
from ....session.editing.editing import Editing
from ....session.game.table_game import TableGame
from ....text.words import message
from ...paint.cells import MUTED, STRONG, StyledText
from ...widgets.drawing import Paragraphs
from ...widgets.menu import Menu, MenuItem
from ..page import Dialog, Page
from .editing import board_change_lines, open_outcome

_WORK_OUT_AGAIN = {
    Correct: message("Work out today's moves again"),
    Tiles: message("Work out the moves to this building again"),
    SwitchRule: message("Work out the whole game again"),
}


class SinceWhenDialog(Dialog):
    def __init__(self, game: TableGame, origin: Page, asked: SinceWhen) -> None:
        super().__init__()
        self.game = game
        self.origin = origin
        self.asked = asked
        self.editing = Editing(game)
        self.editing.backdate(asked.correction)

    def heading(self) -> tuple[str, str]:
        words = self.words
        match self.asked.correction:
            case Tiles(building):
                question = words.say(
                    "Did these tiles lie in the {building} all along?",
                    building=words.building(building),
                )
            case Correct(value=event) if event == NO_EVENT:
                question = words.say("Was there no event all day?")
            case Correct(value=event):
                question = words.say("Was it “{event}” all day?", event=words.title(str(event)))
            case _:
                question = words.say("Does this hold from the start of the game?")
        return question, ""

    def body(self) -> ComposeResult:
        yield Menu()
        yield Paragraphs(id="board-changes", classes="apart")

    def show(self) -> None:
        self.query_one(Menu).show(self.actions(), self.words)
        self.query_one("#board-changes", Paragraphs).show(self._consequences())

    def actions(self) -> list[MenuItem]:
        correction = self.asked.correction
        choices = [
            MenuItem(_WORK_OUT_AGAIN[type(correction)], self._work_out_again),
            MenuItem(message("Only from now on"), self._from_now_on),
        ]
        # A table may well agree on a house rule in mid-game. An event never changes in mid-day.
        if isinstance(correction, SwitchRule):
            choices.reverse()
        return [*choices, MenuItem(message("Cancel"), self.close)]

    def _consequences(self) -> list[StyledText]:
        say = self.words.say
        if self.editing.broken_entry():
            return [(say("To work it out again, the app must ask about some moves."), MUTED)]
        changes = board_change_lines(self.editing, self.words)
        if not changes:
            return [(say("Nothing on the table changes."), MUTED)]
        return [(say("If it is worked out again:"), STRONG), *changes]

    def _work_out_again(self) -> None:
        self.game.clear()
        if self.editing.broken_entry():
            open_outcome(self.editing, self.origin)
        else:
            self.close()
            self.editing.apply()

    def _from_now_on(self) -> None:
        self.close()
        self.game.correct_from_now_on(self.asked)
