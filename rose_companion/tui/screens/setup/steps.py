"""A form in steps. Each is mounted when it is reached, and stays, so Back loses nothing."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widget import Widget

from ....text.words import message
from ...widgets.controls import ActionButton, LabelText, Row, ScrollArea, TranslatedLabel
from ...widgets.status_bar import steps_line
from ..form import Form
from ..page import Bindings


def _step(number: int, contents: tuple[list[Widget], LabelText]) -> Vertical:
    widgets, label = contents
    if not label:
        return Vertical(*widgets, classes="step")
    onwards = ActionButton(label, "next", id=f"next-{number}", classes="main")
    return Vertical(
        *widgets,
        Row(onwards, ActionButton(message("Back"), "back"), classes="buttons"),
        classes="step",
    )


class Steps(Form):
    RULES = ("setup",)
    BINDINGS: ClassVar[Bindings] = [Binding("ctrl+b", "back", show=False)]
    step = 1

    def steps(self) -> Iterator[tuple[list[Widget], LabelText]]:
        """Each step's widgets, and the label of its button to go on, unless it has its own way."""
        raise NotImplementedError

    def step_names(self) -> Sequence[str]:
        """With any steps that follow this screen."""
        raise NotImplementedError

    def leave_step(self) -> None:
        """Raises `Declined` if the step is not in order."""

    def finish(self) -> None:
        """Raises `Declined`."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self._to_come = map(_step, count(1), self.steps())
        yield TranslatedLabel(
            lambda words: steps_line(self.step_names(), self.step, words), "steps"
        )
        with ScrollArea(classes="column"):
            for number, step in enumerate(islice(self._to_come, self.step), 1):
                step.display = number == self.step
                yield step

    def go_to_step(self, number: int) -> None:
        self.step = number
        for at, step in enumerate(self.query(".step"), 1):
            step.display = at == number
            if at == number:
                self.set_focus(next(each for each in step.query("*") if each.focusable))

    def go_to_control(self, name: str) -> None:
        for number, step in enumerate(self.query(".step"), 1):
            if number != self.step and step.query(f"#{name}"):
                self.go_to_step(number)
        super().go_to_control(name)

    async def action_next(self) -> None:
        with self.showing_errors(self.empty_seat):
            self.leave_step()
            if self.step == len(self.query(".step")):
                if (step := next(self._to_come, None)) is None:
                    self.finish()
                    return
                await self.query_one(ScrollArea).mount(step)
                self.refresh_view()
            self.go_to_step(self.step + 1)

    def action_back(self) -> None:
        self.error = None
        self.go_to_step(self.step - 1) if self.step > 1 else super().action_back()
