"""A long list under a filter. Up and Down choose, and typing filters, wherever the focus is."""

from typing import Any, ClassVar

from textual import events
from textual.binding import Binding

from ..widgets.controls import TextInput
from ..widgets.listing import ValueList
from .page import Bindings, Page


class FilteredListPage(Page):
    """A subclass composes an input with the id `filter`, and a list with the class `steered`."""

    AUTO_FOCUS = "#filter"
    BINDINGS: ClassVar[Bindings] = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("pageup", "step(-10)", show=False),
        Binding("pagedown", "step(10)", show=False),
    ]

    @property
    def filter_box(self) -> TextInput:
        return self.query_one("#filter", TextInput)

    @property
    def listing(self) -> ValueList[Any]:
        return self.query_one(".steered", ValueList)

    def on_mount(self) -> None:
        self.listing.can_focus = False

    def action_step(self, count: int) -> None:
        self.listing.step(count)
        self.set_focus(self.filter_box)

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character and event.key != "space":
            self.set_focus(self.filter_box)
            self.filter_box.insert_text_at_cursor(event.character)
