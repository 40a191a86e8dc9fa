"""Equal cells in columns, read downwards, as the abbey and the events are laid out."""

from collections.abc import Callable, Sequence

from textual.content import Content

from ..paint.cells import BLANK, fit, in_the_middle, line
from .scene import Scene

WALLED_FROM, _TALLEST = 3, 5


def walled(title: Content, rows: list[Content], width: int, height: int) -> list[Content]:
    """A cell in a frame of its own, with a gap before the next."""
    inside, side = width - 3, ("│", "$frame")
    title = fit(title, min(title.cell_length, inside - 2)) + " "
    return [
        line(("╭", "$frame"), title, ("─" * (inside - title.cell_length) + "╮", "$frame")),
        *(line(side, fit(row, inside), side) for row in in_the_middle(rows, height - 2)),
        line(("╰" + "─" * inside + "╯", "$frame")),
    ]


def grid(
    items: Sequence[str],
    draw: Callable[[str, int, int], list[Content]],
    scene: Scene,
    columns: int,
    width: int,
    height: int,
    walled_from: int = _TALLEST + 1,
) -> list[Content]:
    """`draw` is given a cell's width and height. A click anywhere in a cell picks it.

    Stripes tell the cells apart, until they are tall enough for `draw` to give them walls.
    """
    rows = -(-len(items) // columns)
    across, tall = width // columns, max(1, min(_TALLEST, height // max(1, rows)))
    lines = []
    for row in range(rows):
        cells = []
        for column, item in enumerate(items[row::rows]):
            drawn = draw(item, across, tall)
            drawn += [BLANK] * (tall - len(drawn))
            is_striped = (row + column * (tall > 1)) % 2 == 0 and tall < walled_from
            back = "on $cursor" if item == scene.pointed_at else "on $surface" * is_striped
            cells.append([scene.pickable(fit(r, across), item).stylize_before(back) for r in drawn])
        lines += [line(*pieces) for pieces in zip(*cells, strict=False)]
    return in_the_middle(lines, height)
