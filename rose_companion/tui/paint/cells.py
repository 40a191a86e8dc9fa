"""Styled text, measured and lined up in terminal cells."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest
from typing import Literal

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.style import Style

Align = Literal["left", "centre", "right"]
# A pair is a text and its style.
StyledText = str | Content | tuple[str, str]

BLANK = Content()

MUTED = "$muted"
KEY = "$primary"
STRONG = "bold $primary"
WARNING = "bold $warning"
ERROR = "bold $error"
GOOD = "bold $success"
FRAME = "$frame"
BUTTON = "bold on $button"
HIGHLIGHTED_BUTTON = "bold reverse $primary"
TABLE_HEADING = "bold on $panel"


def line(*pieces: StyledText) -> Content:
    """Join the pieces into one text, without reading any of them as markup."""
    return Content.assemble(*pieces)


def join_cells(cells: Iterable[tuple[str, str]]) -> Content:
    """Join pairs of text and style, with a single span for each run of one style."""
    runs = []
    for style, run in groupby(cells, key=lambda cell: cell[1]):
        runs.append(("".join(text for text, _ in run), style))
    return line(*runs)


def clip(text: str, width: int) -> str:
    """Return plain text that is at most this wide, ending in an ellipsis if it was cut."""
    if cell_len(text) <= width:
        return text
    if width <= 0:
        return ""
    return set_cell_size(text, width - 1).rstrip() + "⋯"


def fit(piece: StyledText, width: int, align: Align = "left") -> Content:
    """Return the text at exactly this width: padded, or cut with an ellipsis."""
    if width <= 0:
        return BLANK
    content = piece if isinstance(piece, Content) else line(piece)
    spare = width - content.cell_length
    if spare < 0:
        return content.truncate(width - 1) + "⋯"
    left_padding = {"left": 0, "centre": spare // 2, "right": spare}[align]
    return content.pad_left(left_padding).pad_right(spare - left_padding)


def spread(left: Content, right: Content, width: int) -> Content:
    """Return a line with one text at each end. If they do not fit, the left one is cut."""
    return fit(left, width - right.cell_length) + right


def beside(left: Sequence[Content], right: Sequence[Content], left_width: int) -> list[Content]:
    """Put two blocks of lines side by side."""
    rows = zip_longest(left, right, fillvalue=BLANK)
    return [fit(left_part, left_width) + right_part for left_part, right_part in rows]


def in_columns(columns: Sequence[Sequence[Content]], width: int, gap: str = "") -> list[Content]:
    """Put blocks of lines side by side, each `width` cells wide."""
    rows = zip_longest(*columns, fillvalue=BLANK)
    return [Content(gap).join(fit(cell, width) for cell in row) for row in rows]


def flow(pieces: Iterable[Content], width: int, gap: str = " ") -> list[Content]:
    """Put the pieces side by side, and start a new line where the next would not fit."""
    lines: list[Content] = []
    for piece in pieces:
        if lines and lines[-1].cell_length + len(gap) + piece.cell_length <= width:
            lines[-1] += gap + piece
        else:
            lines.append(piece)
    return lines


def cut(lines: list[Content], height: int, width: int) -> list[Content]:
    """Return at most `height` lines, with an ellipsis if some are left out."""
    if height < 1:
        return []
    if len(lines) <= height:
        return list(lines)
    return [*lines[: height - 1], fit(lines[height - 1] + " ⋯", width)]


def pad_below(lines: list[Content], height: int) -> list[Content]:
    """Add blank lines at the end, until there are at least `height`."""
    return lines + [BLANK] * (height - len(lines))


def in_the_middle(lines: list[Content], height: int) -> list[Content]:
    """Add blank lines above and below, until there are at least `height`."""
    spare = max(0, height - len(lines))
    above = spare // 2
    return [BLANK] * above + lines + [BLANK] * (spare - above)


def link(piece: StyledText, action: str, *arguments: str | int | tuple[str, ...]) -> Content:
    """Make a click on the text run the screen's action. A link inside this one takes priority."""
    return line(piece).stylize_before(_link_style(action, arguments))


@lru_cache(maxsize=2048)
def _link_style(action: str, arguments: tuple[Hashable, ...]) -> Style:
    argument_list = ", ".join(repr(argument) for argument in arguments)
    return Style.from_meta({"@click": f"screen.{action}({argument_list})"})
