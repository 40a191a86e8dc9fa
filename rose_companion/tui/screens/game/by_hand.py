"""The dialogs for what a table gives by hand: a game's date, place and note, and the result."""

from textual.app import ComposeResult
from textual.containers import Vertical

from ....session.game.game import Game
from ....session.setup.result_forms import DetailsForm, FinalScoresForm
from ....text.words import message
from ...widgets.controls import ActionButton, Row, TranslatedLabel
from ..page import Dialog
from ..setup.fields import FormPage, detail_rows
from ..setup.result_rows import ResultRows


class DetailsDialog(Dialog, FormPage):
    HEADING = message("Place and note")
    AUTO_FOCUS = "#place"
    form: DetailsForm

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.form = DetailsForm(game)

    def body(self) -> ComposeResult:
        rows = detail_rows(self.form.details, date_hint="2026-12-25 20:15")
        yield Vertical(*rows, classes="spaced")
        with Row(classes="buttons"):
            yield ActionButton(message("Save"), "save", classes="main")
            yield ActionButton(message("Cancel"), "back")

    def action_save(self) -> None:
        with self.showing_errors():
            self.form.save()
            self.close()


class FinalScoresDialog(Dialog, FormPage):
    HEADING = message("Enter only the result")
    RULES = ("verdict",)
    form: FinalScoresForm

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.form = FinalScoresForm(game)
        self._player_names = game.state.names

    def body(self) -> ComposeResult:
        yield TranslatedLabel(message("This ends the game. The lowest score wins."), "muted")
        yield ResultRows(self.form.scores, self._player_names)
        with Row(classes="buttons"):
            yield ActionButton(message("Save the result"), "save", classes="main")
            yield ActionButton(message("Cancel"), "back")

    def on_mount(self) -> None:
        self.set_focus(self.query_one(ResultRows).first_control())

    def action_save(self) -> None:
        with self.showing_errors():
            self.form.save()
            self.host.return_to_game()
