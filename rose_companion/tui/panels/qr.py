"""A QR code in half blocks, two modules to a cell."""

import segno

from ..kit.lines import Line, Span

_QUIET_ZONE = 2
# By whether the upper and the lower module are light.
_CELLS = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): " "}


def qr_code(text: str, in_ascii: bool) -> list[Line]:
    """The ASCII look has no half blocks, so its code is twice as wide and twice as tall."""
    code = segno.make(text, error="L", micro=False)
    light = [[not dark for dark in row] for row in code.matrix_iter(border=_QUIET_ZONE)]
    if in_ascii:
        return [[Span("  ", "qr qr-light" if cell else "qr") for cell in row] for row in light]
    light.append([False] * len(light))
    pairs = zip(light[::2], light[1::2], strict=True)
    return [[Span("".join(map(_CELLS.__getitem__, zip(*p, strict=True))), "qr")] for p in pairs]
