"""A form in steps. Every step stays mounted, so going back loses nothing."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widget import Widget

from ....text.words import message
from ...widgets.controls import Push, Remark, Row, Scroller, Wording
from ...widgets.status_bar import steps_line
from ..form import Form
from ..page import Keys


class Steps(Form):
    # The names of the steps, with any that follow this screen.
    STEP_NAMES: Sequence[str] = ()
    RULES = ("setup",)
    BINDINGS: ClassVar[Keys] = [Binding("ctrl+b", "back", show=False)]
    step = 1

    def steps(self) -> Iterator[tuple[list[Widget], Wording]]:
        """Each step's widgets, and the label of its button to go on."""
        raise NotImplementedError

    def leave_step(self) -> None:
        """Raises `Declined` if the step is not in order."""

    def finish(self) -> None:
        """Raises `Declined`."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Remark(lambda words: steps_line(self.STEP_NAMES, self.step, words), "steps")
        with Scroller(classes="column"):
            for number, (widgets, label) in enumerate(self.steps(), 1):
                with Vertical(classes="step") as step:
                    step.display = number == self.step
                    yield from widgets
                    with Row(classes="buttons"):
                        yield Push(label, "next", id=f"next-{number}", classes="main")
                        yield Push(message("Back"), "back")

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

    def action_next(self) -> None:
        with self.complaining(self.empty_seat):
            self.leave_step()
            if self.step < len(self.query(".step")):
                self.go_to_step(self.step + 1)
            else:
                self.finish()

    def action_back(self) -> None:
        self.complaint = None
        self.go_to_step(self.step - 1) if self.step > 1 else super().action_back()
