"""Block digits that fill whatever room they are given."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from textual.content import Content

from .cells import fit, line

_SHAPES = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": "... ... ### ... ...",
    ":": "... .#. ... .#. ...",
    "?": "### #.# ..# .## .#. ... .#.",
}
# A cell by its upper and lower half. Some terminals leave gaps between rows of full blocks.
_CELLS = {"##": (" ", "reverse"), "#.": ("▀", ""), ".#": ("▄", ""), "..": (" ", "")}


@lru_cache(maxsize=256)
def large_digits(
    text: str, width: int, height: int, style: str, in_ascii: bool
) -> tuple[Content, ...]:
    """At most `height` lines of `width` cells. Plain digits, where blocks would not fit."""
    pixels = _pixels(text, width, height if in_ascii else 2 * height, in_ascii)
    rows = [Content.styled(text, "bold")]
    if pixels:
        halves = ["." * len(pixels[0])] * (len(pixels) % 2) + pixels
        upper, lower = (pixels, pixels) if in_ascii else (halves[::2], halves[1::2])
        rows = list(map(_row, upper, lower))
    return tuple(fit(row.stylize_before(style), width, "centre") for row in rows)


def _pixels(text: str, width: int, height: int, is_tall: bool) -> list[str]:
    """One digit is as large as each of two would be, so that neighbours match."""
    count = max(2, len(text))
    gap = 1 if width < 8 * count else 2
    across = min((width - gap * (count - 1)) // count, height * (4 if is_tall else 2) // 3)
    if across < 3 or height < 5:
        return []
    stroke = max(1, round(across / 3.5))
    bar = max(1, stroke // 2) if is_tall else stroke
    hollow = max(1, (min(height, (across if is_tall else 2 * across) + 1) - 3 * bar) // 2)
    glyphs = [_glyph(character, across, stroke, bar, hollow) for character in text]
    return [("." * gap).join(row) for row in zip(*glyphs, strict=True)]


def _glyph(character: str, across: int, stroke: int, bar: int, hollow: int) -> list[str]:
    """A shape of 3 columns, with each column and row stretched by its own amount."""
    side, height = (across - stroke) // 2, 3 * bar + 2 * hollow
    widths: Sequence[int] = (stroke, across - 2 * stroke, stroke)
    heights: Sequence[int] = (bar, hollow, bar, hollow, bar)
    match character:
        case "1":
            widths, heights = (side, stroke, side), (bar, bar, height - 4 * bar, bar, bar)
        case ":":
            widths, heights = (0, stroke, 0), (hollow, bar, bar, bar, hollow)
        case "?":
            widths, heights = (side, stroke, side), [(height + row) // 7 for row in range(7)]
    rows = zip(_SHAPES[character].split(), heights, strict=True)
    return [
        "".join(pixel * count for pixel, count in zip(row, widths, strict=True))
        for row, times in rows
        for _ in range(times)
    ]


def _row(upper: str, lower: str) -> Content:
    cells = (_CELLS[up + low] for up, low in zip(upper, lower, strict=True))
    return line(*((glyph * len(list(run)), style) for (glyph, style), run in groupby(cells)))
