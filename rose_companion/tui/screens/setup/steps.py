"""What the steps of New game share, and its checklist and result."""

import datetime
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget

from ....session.setup.new_game import NewGame
from ....session.setup.seating import ROWS
from ....text.words import Words, message
from ...paint.names import clip_name
from ...widgets.controls import ActionButton, Frame, Row, TranslatedCheckbox, TranslatedLabel
from .fields import detail_rows, place_row
from .result_rows import ResultRows

_PICKED_NAME_WIDTH = 18


class StepView(Vertical):
    """Shows one step. It is built anew from the form whenever that step is reached."""

    def __init__(self, form: NewGame) -> None:
        super().__init__(classes="step")
        self.form = form
        self._next_label = form.next_label

    def compose(self) -> ComposeResult:
        yield from self.controls()
        if self._next_label:
            with Row(classes="buttons"):
                yield ActionButton(self._next_label, "go_on", id="next", classes="main")
                yield ActionButton(message("Back"), "back")

    def controls(self) -> ComposeResult:
        raise NotImplementedError

    def show(self, words: Words) -> None:
        """Update whatever can change while the step is in sight."""

    def first_control(self) -> Widget:
        """Return the control that has the focus when the step appears."""
        return next(widget for widget in self.query("*") if widget.can_focus)

    def player_label(self, row: str, words: Words) -> str:
        names = self.form.seating.names
        if row not in names:
            return words.say("Player {number}", number=ROWS.index(row) + 1)
        return clip_name(names[row], names.values(), _PICKED_NAME_WIDTH)


class ChecklistStep(StepView):
    def controls(self) -> ComposeResult:
        checklist = self.form.checklist
        with Frame(message("Set up the board"), classes="spaced"):
            for task in checklist.choices:
                with Row(classes="task"):
                    yield TranslatedCheckbox("", task in checklist.ticked, task)
                    yield TranslatedLabel(partial(self.form.task_text, task), "share")
            if self.form.offers_own_buildings:
                label = message("Match the buildings to your board")
                yield ActionButton(label, "match_buildings", id="own-box")
        yield Vertical(place_row(self.form.details), id="details", classes="spaced")

    def first_control(self) -> Widget:
        return self.query_one("#next")


class ResultStep(StepView):
    def controls(self) -> ComposeResult:
        yield Frame(message("The result"), ResultRows(self.form.scores, self.form.seating.names))
        rows = detail_rows(self.form.details, date_hint=datetime.date.today().isoformat())
        yield Vertical(*rows, id="details", classes="spaced")

    def first_control(self) -> Widget:
        return self.query_one(ResultRows).first_control()
