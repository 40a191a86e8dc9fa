"""Equal cells in columns, read downwards, as the abbey and the events are laid out."""

from collections.abc import Callable, Sequence

from textual.content import Content

from ..paint.cells import BLANK, fit, in_the_middle, line
from .scene import Scene


def grid(
    items: Sequence[str],
    draw: Callable[[str, int, int], list[Content]],
    scene: Scene,
    columns: int,
    width: int,
    height: int,
) -> list[Content]:
    """`draw` is given a cell's width and height. A click anywhere in a cell picks it."""
    rows = -(-len(items) // columns)
    across, tall = width // columns, max(1, min(5, height // max(1, rows)))
    lines = []
    for row in range(rows):
        cells = []
        for column, item in enumerate(items[row::rows]):
            drawn = draw(item, across, tall)
            drawn += [BLANK] * (tall - len(drawn))
            is_striped = (row + column * (tall > 1)) % 2 == 0
            back = "on $cursor" if item == scene.pointed_at else "on $surface" * is_striped
            cells.append([scene.pickable(fit(r, across), item).stylize_before(back) for r in drawn])
        lines += [line(*pieces) for pieces in zip(*cells, strict=False)]
    return in_the_middle(lines, height)
