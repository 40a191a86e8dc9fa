"""For terminals that draw symbols badly: each becomes an ASCII sign of the same width.

Frames and blocks have ambiguous width, and a few Chinese terminals draw them double.
"""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_PLAIN: dict[int, str | int] = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # Box drawing
    **dict.fromkeys(range(0x2580, 0x25A0), " "),  # Blocks, in frames and scroll bars
    **str.maketrans("─━╸╺┈│┃█▀▄", '-=--.||#"_'),
    **str.maketrans("▰▱▸◂▴▾▲▼▶◀›‹«»−✓✗◉●▪⋯…“”’·•≡", '#.><^v^v><><[]-*x@o*~~""\'.*='),
}


class AsciiLook(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_PLAIN), style) for text, style, _ in segments]
