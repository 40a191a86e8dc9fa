"""The screen for New game. It shows the step that the form is at, and passes on the input."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding

from ....engine.variants import HOUSE_RULES
from ....prompt.routes import Route
from ....session.game.game import Game
from ....session.setup.levels import FormStep, Level
from ....session.setup.new_game import NewGame
from ....text.words import Words, message
from ...paint.cells import StyledText
from ...widgets.controls import ScrollArea, TranslatedLabel
from ...widgets.game.status_bar import steps_line
from ...widgets.menu import ChoiceList
from ..page import Bindings
from .fields import FormPage
from .join_steps import DayStep, FiguresStep, HoldingsStep
from .players_step import PlayersStep
from .steps import ChecklistStep, ResultStep, StepView

_VIEWS: dict[FormStep, type[StepView]] = {
    FormStep.PLAYERS: PlayersStep,
    FormStep.CHECKLIST: ChecklistStep,
    FormStep.RESULT: ResultStep,
    FormStep.HOLDINGS: HoldingsStep,
    FormStep.DAY: DayStep,
    FormStep.FIGURES: FiguresStep,
}


class NewGameScreen(FormPage):
    HEADING = message("New game")
    BINDINGS: ClassVar[Bindings] = [Binding("ctrl+b", "back", show=False)]
    form: NewGame

    def __init__(self, form: NewGame) -> None:
        super().__init__()
        self.form = form
        self._view = _VIEWS[form.step](form)

    def body(self) -> ComposeResult:
        yield TranslatedLabel(self._steps_line, "steps")
        with ScrollArea(classes="column"):
            yield self._view

    def _steps_line(self, words: Words) -> StyledText:
        return steps_line(self.form.step_titles, self.form.step_number, words)

    def on_mount(self) -> None:
        self.set_focus(self._view.first_control())

    def on_unmount(self) -> None:
        self.form.close()

    def show(self) -> None:
        self._view.show(self.words)

    def house_rules(self) -> frozenset[str]:
        return frozenset(self.form.house_rules.ticked)

    @on(ChoiceList.Selected, "#next")
    def _choose_level(self, event: ChoiceList.Selected) -> None:
        with self.showing_errors():
            self.form.choose_level(Level[event.value])
        self._follow_form()

    def action_go_on(self) -> None:
        with self.showing_errors():
            self.form.go_on()
        self._follow_form()

    def action_back(self) -> None:
        self.error = None
        if self.form.can_go_back:
            self.form.go_back()
            self._follow_form()
        else:
            super().action_back()

    def _follow_form(self) -> None:
        if self.form.is_complete:
            self._start_game()
        else:
            # A button's action runs in that button, which cannot wait for its own removal.
            self.call_later(self._show_current_step)

    def _start_game(self) -> None:
        if self.form.revised_game:
            self.form.start()
            self.close()
        else:
            self.host.begin_game(self._start_new_game)

    def _start_new_game(self) -> Game:
        if self.form.skips_checklist:
            self.companion.tell(
                self.words.say(
                    "You have all played before, so the checklist was skipped. Ctrl+B shows it."
                )
            )
        return self.form.start()

    async def _show_current_step(self) -> None:
        view_class = _VIEWS[self.form.step]
        if isinstance(self._view, view_class):
            return
        old_view = self._view
        self._view = view_class(self.form)
        await self.query_one(ScrollArea).mount(self._view)
        await old_view.remove()
        self.refresh_view()
        self.set_focus(self._view.first_control())
        if self.error and self.error.about:
            self.go_to_control(self.error.about)

    @on(ChoiceList.Selected, "#known-names")
    def _forget_error_in_the_names(self) -> None:
        self.error = None

    def action_move_player(self, row: str, direction: str) -> None:
        new_row = self.form.seating.move(row, -1 if direction == "up" else 1)
        self.query_one(PlayersStep).show_seating()
        self.show()
        self.go_to_control(f"{direction}-{new_row}")

    def action_remove_player(self, row: str) -> None:
        self.form.seating.remove(row)
        self.query_one(PlayersStep).show_seating()
        self.go_to_control(str(self.form.seating.first_empty_row))

    def action_match_buildings(self) -> None:
        self.host.go(Route.OWN_BOX)

    def action_rules(self) -> None:
        topics = ["setup", "house-rules"]
        focused_id = self.focused.id if self.focused else None
        if focused_id in HOUSE_RULES:
            topics.insert(0, focused_id)
        self.host.open_rule(*topics)
