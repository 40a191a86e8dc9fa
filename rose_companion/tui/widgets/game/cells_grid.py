"""Equal cells in columns, read downwards, as the abbey and the events are laid out."""

from collections.abc import Callable, Sequence
from math import ceil

from textual.content import Content

from ...paint.cells import FRAME, fit, in_the_middle, line, pad_below
from .scene import Scene

_MAX_CELL_HEIGHT = 5


def framed_cell(title: Content, rows: list[Content], width: int, height: int) -> list[Content]:
    """Return a cell in a frame of its own, with a gap before the next."""
    inner_width = width - 3
    title = fit(title, min(title.cell_length, inner_width - 2)) + " "
    top = line(("╭", FRAME), title, ("─" * (inner_width - title.cell_length) + "╮", FRAME))
    side = ("│", FRAME)
    inside = [line(side, fit(row, inner_width), side) for row in in_the_middle(rows, height - 2)]
    bottom = line(("╰" + "─" * inner_width + "╯", FRAME))
    return [top, *inside, bottom]


def grid(
    items: Sequence[str],
    draw: Callable[[str, int, int], list[Content]],
    scene: Scene,
    columns: int,
    width: int,
    height: int,
    framed_from_height: int = _MAX_CELL_HEIGHT + 1,
) -> list[Content]:
    """Lay out a cell for each item, as `draw(item, width, height)` draws it. A click picks it.

    Stripes tell the cells apart, until they are tall enough for `draw` to frame them.
    """
    rows = ceil(len(items) / columns)
    cell_width = width // columns
    cell_height = max(1, min(_MAX_CELL_HEIGHT, height // max(1, rows)))

    def background(item: str, row: int, column: int) -> str:
        if item == scene.pointed_at:
            return "on $cursor"
        if cell_height >= framed_from_height:
            return ""
        # Cells of one line make stripes, and taller ones a chequerboard.
        position = row if cell_height == 1 else row + column
        return "on $surface" if position % 2 == 0 else ""

    def cell(item: str, row: int, column: int) -> list[Content]:
        style = background(item, row, column)
        drawn = pad_below(draw(item, cell_width, cell_height), cell_height)
        return [scene.pickable(fit(text, cell_width), item).stylize_before(style) for text in drawn]

    lines = []
    for row in range(rows):
        items_in_row = items[row::rows]
        cells = [cell(item, row, column) for column, item in enumerate(items_in_row)]
        lines += [line(*pieces) for pieces in zip(*cells, strict=False)]
    return in_the_middle(lines, height)
