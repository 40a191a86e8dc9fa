"""Where an arrow takes the focus. Under the Zhuyin input method, arrows are all that work."""

from collections.abc import Sequence

from textual.geometry import Region
from textual.widget import Widget

# A control that is off to one side counts as this many rows further away.
_ROWS_FOR_BEING_ASIDE = 2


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
    if _columns_between(here, there) >= 0:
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
