"""Block digits that fill whatever room they are given.

A character is first drawn in pixels, as rows of "#" and ".". A terminal cell then shows two pixels,
one above the other, or just one in the ASCII look, which has no half blocks.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.content import Content

from .cells import fit, join_cells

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
# A question mark has seven rows. With fewer pixels than that, the lowest ranked are left out.
_QUESTION_MARK_RANKS = (6, 0, 5, 4, 1, 3, 2)
# The character and style of a cell, by its upper and lower pixel. A full cell is a reversed space,
# since some terminals leave gaps between rows of full blocks.
_CELLS = {"##": (" ", "reverse"), "#.": ("▀", ""), ".#": ("▄", ""), "..": (" ", "")}


class _GlyphSize(NamedTuple):
    """The measures of a character, in pixels."""

    width: int
    # The width of an upright stroke.
    stroke: int
    # The height of a horizontal bar, and of the hollow between two bars.
    bar: int
    hollow: int

    @property
    def height(self) -> int:
        return 3 * self.bar + 2 * self.hollow


@lru_cache(maxsize=256)
def large_digits(
    text: str, width: int, height: int, style: str, in_ascii: bool
) -> tuple[Content, ...]:
    """Return at most `height` lines of `width` cells. Where blocks do not fit, it is plain text."""
    pixel_rows = _pixel_rows(text, width, height, in_ascii)
    if not pixel_rows:
        rows = [Content.styled(text, "bold")]
    elif in_ascii:
        rows = [_cell_row(pixels, pixels) for pixels in pixel_rows]
    else:
        rows = _half_block_rows(pixel_rows)
    return tuple(fit(row.stylize_before(style), width, "centre") for row in rows)


def _pixel_rows(text: str, width: int, height: int, in_ascii: bool) -> list[str]:
    """Return the text in pixels, or nothing if the room is too small."""
    # One digit is as large as each of two would be, so that neighbours match.
    count = max(2, len(text))
    gap = 1 if width < 8 * count else 2
    widest_glyph = (width - gap * (count - 1)) // count
    size = _glyph_size(widest_glyph, height, in_ascii)
    if size is None:
        return []
    glyphs = [_glyph(character, size) for character in text]
    return [("." * gap).join(row) for row in zip(*glyphs, strict=True)]


def _glyph_size(max_columns: int, max_rows: int, in_ascii: bool) -> _GlyphSize | None:
    """Return the largest well-shaped character that fits so many cells, if any does."""
    pixels_per_row = 1 if in_ascii else 2
    max_height = max_rows * pixels_per_row
    width = min(max_columns, max_rows * 4 // 3)
    if width < 3 or max_height < 5:
        return None
    stroke = max(1, round(width / 3.5))
    # A cell is twice as tall as it is wide, so a bar of whole cells needs only half as many.
    bar = max(1, stroke // 2) if in_ascii else stroke
    height = min(max_height, width * pixels_per_row + 1)
    hollow = max(1, (height - 3 * bar) // 2)
    return _GlyphSize(width, stroke, bar, hollow)


def _glyph(character: str, size: _GlyphSize) -> list[str]:
    """Return a character's shape, with each column and each row stretched by its own amount."""
    widths, heights = _stretches(character, size)
    pixel_rows = []
    for shape_row, height in zip(_SHAPES[character].split(), heights, strict=True):
        pixels = "".join(pixel * width for pixel, width in zip(shape_row, widths, strict=True))
        pixel_rows += [pixels] * height
    return pixel_rows


def _stretches(character: str, size: _GlyphSize) -> tuple[Sequence[int], Sequence[int]]:
    """Return the width of each column of a character's shape, and the height of each row."""
    width, stroke, bar, hollow = size
    side = (width - stroke) // 2
    match character:
        case "1":
            return (side, stroke, side), (bar, bar, size.height - 4 * bar, bar, bar)
        case ":":
            return (0, stroke, 0), (hollow, bar, bar, bar, hollow)
        case "?":
            heights = [(size.height + rank) // 7 for rank in _QUESTION_MARK_RANKS]
            return (side, stroke, side), heights
        case _:
            return (stroke, width - 2 * stroke, stroke), (bar, hollow, bar, hollow, bar)


def _half_block_rows(pixel_rows: list[str]) -> list[Content]:
    if len(pixel_rows) % 2 == 1:
        empty_row = "." * len(pixel_rows[0])
        pixel_rows = [empty_row, *pixel_rows]
    pairs = zip(pixel_rows[::2], pixel_rows[1::2], strict=True)
    return [_cell_row(upper, lower) for upper, lower in pairs]


def _cell_row(upper_pixels: str, lower_pixels: str) -> Content:
    pairs = zip(upper_pixels, lower_pixels, strict=True)
    return join_cells(_CELLS[upper + lower] for upper, lower in pairs)
