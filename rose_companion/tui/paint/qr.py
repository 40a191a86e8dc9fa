"""A QR code, black on white, drawn as far as possible in backgrounds.

Some terminals leave gaps between rows of block characters, but none between backgrounds.
"""

import segno
from textual.content import Content

from .cells import join_cells

_QUIET_ZONE = 2
_ON_WHITE = "#000000 on #ffffff"
_ON_BLACK = "#ffffff on #000000"


def qr_code(text: str, in_ascii: bool, rows: int) -> list[Content]:
    """Return the code in spaces alone if it fits in `rows`, or else in half blocks."""
    code = segno.make(text, error="L", micro=False)
    # A module is one square of the code, and True if it is dark.
    modules = [[bool(module) for module in row] for row in code.matrix_iter(border=_QUIET_ZONE)]
    if in_ascii or len(modules) <= rows:
        return [_row_of_spaces(row) for row in modules]
    modules.append([False] * len(modules))  # A code has an odd number of rows.
    pairs = zip(modules[::2], modules[1::2], strict=True)
    return [_row_of_half_blocks(upper, lower) for upper, lower in pairs]


def _row_of_spaces(modules: list[bool]) -> Content:
    return join_cells(("  ", _background(is_dark)) for is_dark in modules)


def _row_of_half_blocks(upper_modules: list[bool], lower_modules: list[bool]) -> Content:
    cells = []
    for upper, lower in zip(upper_modules, lower_modules, strict=True):
        # The background is the upper module. The block is drawn in the opposite colour.
        character = " " if upper == lower else "▄"
        cells.append((character, _background(upper)))
    return join_cells(cells)


def _background(is_dark: bool) -> str:
    return _ON_BLACK if is_dark else _ON_WHITE
