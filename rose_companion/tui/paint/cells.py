"""Styled text, measured and lined up in terminal cells."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Literal

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.style import Style

Align = Literal["left", "centre", "right"]
# A pair is a text and its style.
StyledText = str | Content | tuple[str, str]

BLANK = Content()
MUTED, KEY, STRONG = "$muted", "$primary", "bold $primary"
WARNING, ERROR, GOOD = "bold $warning", "bold $error", "bold $success"


def line(*pieces: StyledText) -> Content:
    return Content.assemble(*pieces)


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "⋯" if width > 0 else ""


def fit(piece: StyledText, width: int, align: Align = "left") -> Content:
    """Exactly this wide: cut with an ellipsis, or padded."""
    content = piece if isinstance(piece, Content) else line(piece)
    if width <= 0:
        return BLANK
    if (spare := width - content.cell_length) < 0:
        return content.truncate(width - 1) + "⋯"
    before = {"left": 0, "centre": spare // 2, "right": spare}[align]
    return content.pad_left(before).pad_right(spare - before)


def spread(left: Content, right: Content, width: int) -> Content:
    return fit(left, width - right.cell_length) + right


def beside(left: Sequence[Content], right: Sequence[Content], left_width: int) -> list[Content]:
    return [fit(a, left_width) + b for a, b in zip_longest(left, right, fillvalue=BLANK)]


def in_columns(columns: Sequence[Sequence[Content]], width: int, gap: str = "") -> list[Content]:
    rows = zip_longest(*columns, fillvalue=BLANK)
    return [Content(gap).join(fit(cell, width) for cell in row) for row in rows]


def flow(pieces: Iterable[Content], width: int, gap: str = " ") -> list[Content]:
    """Side by side, going on to a new line where the next piece would not fit."""
    lines: list[Content] = []
    for piece in pieces:
        if lines and lines[-1].cell_length + len(gap) + piece.cell_length <= width:
            lines[-1] += gap + piece
        else:
            lines.append(piece)
    return lines


def cut(lines: list[Content], height: int, width: int) -> list[Content]:
    """At most this many lines, with an ellipsis if some are left out."""
    if len(lines) <= height or height < 1:
        return lines[: max(0, height)]
    return [*lines[: height - 1], fit(lines[height - 1] + " ⋯", width)]


def in_the_middle(lines: list[Content], height: int) -> list[Content]:
    spare = max(0, height - len(lines))
    return [BLANK] * (spare // 2) + lines + [BLANK] * (spare - spare // 2)


@lru_cache(maxsize=2048)
def _on_click(action: str, arguments: tuple[Hashable, ...]) -> Style:
    return Style.from_meta({"@click": f"screen.{action}({', '.join(map(repr, arguments))})"})


def link(piece: StyledText, action: str, *arguments: str | int | tuple[str, ...]) -> Content:
    """A click runs the screen's action. A link inside this one comes first."""
    return line(piece).stylize_before(_on_click(action, arguments))
