"""What the arrow keys do. Under the Zhuyin input method, they are all that works."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

from ..widgets.controls import ScrollArea
from ..widgets.listing import ValueList

# A control that is off to one side counts as this many rows further away.
_ROWS_FOR_BEING_ASIDE = 2


class ArrowKeyScreen(Screen[Any]):
    """A screen on which the arrows reach every control, and scroll whatever does not fit."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", show=False),
        Binding("down", "move(0, 1)", show=False),
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
    ]

    def action_move(self, across: int, down: int) -> None:
        """Focus the nearest control that way. If there is none, scroll, or else wrap around."""
        if control := nearest(self.focused, self.focus_chain, across, down):
            self.set_focus(control)
        elif down:
            has_scrolled = self.scroll_by(down)
            if not has_scrolled and self.focus_chain:
                self._focus_in_tab_order(is_forwards=down > 0)

    def _focus_in_tab_order(self, is_forwards: bool) -> None:
        control = self.focus_next() if is_forwards else self.focus_previous()
        if isinstance(control, ValueList):
            control.highlight_index(0 if is_forwards else control.option_count)

    def action_turn_page(self, direction: int) -> None:
        self.scroll_by(direction * max(1, self.size.height // 2))

    def scroll_by(self, rows: int) -> bool:
        """Scroll the first visible area that can go that way. Return whether there was one."""
        for area in self.query(ScrollArea):
            room = area.max_scroll_y - area.scroll_y if rows > 0 else area.scroll_y
            if area.size and room > 0:
                area.scroll_relative(y=rows, animate=False, immediate=True)
                return True
        return False


def nearest(
    start: Widget | None, controls: Sequence[Widget], across: int, down: int
) -> Widget | None:
    """Return the control in that direction that is best in line with `start`, and closest to it."""
    if start is None:
        return None
    distances: dict[Widget, tuple[int, ...]] = {}
    for control in controls:
        if down:
            distance = _vertical_distance(start.region, control.region, down)
        else:
            distance = _horizontal_distance(start.region, control.region, across)
        if distance is not None:
            distances[control] = distance
    return min(distances, key=lambda control: distances[control], default=None)


def _vertical_distance(here: Region, there: Region, direction: int) -> tuple[int, ...] | None:
    """Return a key that sorts nearer regions first, or None if `there` is not that way."""
    rows = _rows_between(here, there)
    if rows < 0 or (there.y - here.y) * direction <= 0:
        return None
    shares_a_column = _columns_between(here, there) < 0
    if not shares_a_column:
        rows += _ROWS_FOR_BEING_ASIDE
    return rows, abs(there.x - here.x)


def _horizontal_distance(here: Region, there: Region, direction: int) -> tuple[int, ...] | None:
    """Return a key that sorts nearer regions first, or None if `there` is not that way."""
    columns = _columns_between(here, there)
    if columns < 0 or (there.x - here.x) * direction <= 0:
        return None
    rows_out_of_line = max(0, _rows_between(here, there) + 1)
    return rows_out_of_line, columns, abs(there.y - here.y)


def _rows_between(first: Region, second: Region) -> int:
    """Return the gap in rows, which is negative if the regions share a row."""
    return max(second.y - first.bottom, first.y - second.bottom)


def _columns_between(first: Region, second: Region) -> int:
    """Return the gap in columns, which is negative if the regions share a column."""
    return max(second.x - first.right, first.x - second.right)
