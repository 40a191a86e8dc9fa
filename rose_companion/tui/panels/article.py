"""A topic of the rulebook, in one language or two side by side."""

from collections.abc import Callable, Sequence
from functools import partial

from ...learn.articles import Article, Passage
from ..kit.lines import Line, Span, beside, clickable, over, space, wrap

# The mark before a passage, and its style.
_LOOKS = {
    "text": ("", ""),
    "bullet": ("▪ ", ""),
    "term": ("", ""),
    "heading": ("", "gold"),
    "ruling": ("◉ ", "correction"),
    "in-force": ("✓ ", "warning"),
    "entry": ("› ", "key"),
    "outcome": ("  ", "preview"),
}
_CLOSE_TOGETHER = ("bullet", "term", "entry", "outcome")


def _passage(passage: Passage, width: int) -> list[Line]:
    mark, style = _LOOKS[passage.kind]
    arrow = [Span(" ›", "key")] if passage.link else []
    lines = wrap([Span(passage.text, style), *arrow], width - len(mark))
    return [[space(len(mark)) if y else Span(mark, "key"), *line] for y, line in enumerate(lines)]


def article_lines(
    versions: Sequence[Article], selected: int | None, follow: Callable[[str], object], width: int
) -> list[Line]:
    """`selected` is the index of the passage whose link is highlighted."""
    column = width if len(versions) == 1 else (width - 3) // 2
    lines: list[Line] = []
    previous = None
    for index, twins in enumerate(zip(*(version.passages for version in versions), strict=True)):
        passage = twins[0]
        is_a_run = passage.kind in _CLOSE_TOGETHER and previous in _CLOSE_TOGETHER
        if not (is_a_run or previous == "heading"):
            lines.append([])
        previous = passage.kind
        rows = _passage(passage, column)
        if len(twins) > 1 and twins[1].text != passage.text:
            rows = beside(rows, _passage(twins[1], column), column + 3)
        if passage.link:
            rows = [clickable(row, partial(follow, passage.link)) for row in rows]
        lines += [over("selected", row) for row in rows] if index == selected else rows
    return lines
