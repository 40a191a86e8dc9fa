"""A QR code, black on white, drawn as far as possible in backgrounds.

Some terminals leave gaps between rows of block characters, but none between backgrounds.
"""

from itertools import groupby

import segno
from textual.content import Content

from .cells import line

_QUIET_ZONE = 2
_LIGHT, _DARK = "#000000 on #ffffff", "#ffffff on #000000"


def qr_code(text: str, in_ascii: bool, rows: int) -> list[Content]:
    """In spaces alone if so many rows are free. Else a cell holds two modules, in half blocks."""
    code = segno.make(text, error="L", micro=False)
    dark = [list(map(bool, row)) for row in code.matrix_iter(border=_QUIET_ZONE)]
    if in_ascii or len(dark) <= rows:
        return [_line([("  ", module) for module in row]) for row in dark]
    dark.append([False] * len(dark))
    pairs = (zip(*pair, strict=True) for pair in zip(dark[::2], dark[1::2], strict=True))
    return [_line([(" " if up == low else "▄", up) for up, low in pair]) for pair in pairs]


def _line(cells: list[tuple[str, bool]]) -> Content:
    runs = groupby(cells, lambda cell: cell[1])
    return line(
        *(("".join(text for text, _ in run), _DARK if is_dark else _LIGHT) for is_dark, run in runs)
    )
