"""Where an arrow takes the focus. Under the Zhuyin input method, arrows are all that work."""

from collections.abc import Sequence

from textual.widget import Widget


def nearest(
    start: Widget | None, controls: Sequence[Widget], across: int, down: int
) -> Widget | None:
    """The control that lies that way, best in line with `start` and then closest to it."""
    if start is None:
        return None
    here = start.region

    def distance(control: Widget) -> tuple[int, ...] | None:
        there = control.region
        beside = max(there.x - here.right, here.x - there.right)
        above = max(there.y - here.bottom, here.y - there.bottom)
        if down:
            is_that_way = above >= 0 and (there.y - here.y) * down > 0
            return (above + 2 * (beside >= 0), abs(there.x - here.x)) if is_that_way else None
        is_that_way = beside >= 0 and (there.x - here.x) * across > 0
        return (max(0, above + 1), beside, abs(there.y - here.y)) if is_that_way else None

    found = [(far, at) for at, control in enumerate(controls) if (far := distance(control))]
    return controls[min(found)[1]] if found else None
