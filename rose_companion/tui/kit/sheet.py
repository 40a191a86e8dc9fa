"""The widget that shows a page: fixed lines above and below a body that scrolls."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from .lines import Line, Span, fit
from .palette import TO_ASCII, style_of


class Frame(NamedTuple):
    top: Sequence[Line]
    body: Sequence[Line]
    bottom: Sequence[Line]


Painted = tuple[tuple[str, str], ...]


@lru_cache(maxsize=256)
def _strip(row: Painted, width: int, in_colour: bool) -> Strip:
    runs = groupby((part for part in row if part[0]), lambda part: style_of(part[1], in_colour))
    segments = [Segment("".join(text for text, _ in run), style) for style, run in runs]
    return Strip(segments).adjust_cell_length(width, style_of("", in_colour))


class Sheet(Widget):
    """Repaints only the rows that changed, which is what keeps a key quick."""

    ALLOW_SELECT = False

    def __init__(self, in_colour: bool) -> None:
        super().__init__()
        self.in_colour = in_colour
        self.ascii = False
        self.rows: list[Line] = []
        # How far the body is scrolled, and how many of its rows show.
        self.top_row = 0
        self.body_height = 0
        self._followed: tuple[int, int] | None = None
        self._painted: list[Painted] = []

    def show(self, frame: Frame, width: int, height: int) -> None:
        # On a very small terminal the prompt matters most, so the top gives way first.
        bottom = frame.bottom[-max(1, height - 1) :] if frame.bottom else []
        top = frame.top[: max(0, height - len(bottom) - 1)]
        self.body_height = height - len(top) - len(bottom)
        self.rows = [*top, *self._viewport(frame.body, width), *bottom]
        painted = [tuple((self._glyphs(span.text), span.style) for span in r) for r in self.rows]
        earlier, self._painted = self._painted, painted
        if len(earlier) != len(painted):
            self.refresh()
        elif changed := [y for y, row in enumerate(painted) if row != earlier[y]]:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def scroll_body(self, rows: int) -> None:
        self.top_row += rows

    def turn_to(self, top_row: int) -> None:
        self.top_row, self._followed = top_row, None

    def span_at(self, x: int, y: int) -> Span | None:
        for span in self.rows[y] if 0 <= y < len(self.rows) else ():
            x -= cell_len(span.text)
            if x < 0:
                return span
        return None

    def region_of(self, style: str) -> Region | None:
        for y, row in enumerate(self.rows):
            for index, span in enumerate(row):
                if span.style.endswith(style):
                    x = sum(cell_len(before.text) for before in row[:index])
                    return Region(x, y, cell_len(span.text), 1)
        return None

    def render_line(self, y: int) -> Strip:
        row = self._painted[y] if y < len(self._painted) else ()
        return _strip(row, self.size.width, self.in_colour)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The sheet has no border, padding or tint, so Textual's styling pass is skipped."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def _glyphs(self, text: str) -> str:
        return text.translate(TO_ASCII) if self.ascii else text

    def _viewport(self, body: Sequence[Line], width: int) -> list[Line]:
        height, hidden = self.body_height, len(body) - self.body_height
        if hidden <= 0:
            self.top_row = 0
            return [*body, *([] for _ in range(-hidden))]
        self._follow_selection(body)
        self.top_row = max(0, min(self.top_row, hidden))
        thumb = self.top_row * (height - 1) // hidden
        return [
            [*fit(line, width - 1), self._scrollbar(y, thumb)]
            for y, line in enumerate(body[self.top_row : self.top_row + height])
        ]

    def _scrollbar(self, y: int, thumb: int) -> Span:
        if y == thumb:
            return Span("▮", "gold")
        jump = max(1, self.body_height - 1) * (1 if y > thumb else -1)
        glyph = "▴" if y == 0 else "▾" if y == self.body_height - 1 else "▯"
        return Span(glyph, "faint" if glyph == "▯" else "gold", partial(self.scroll_body, jump))

    def _follow_selection(self, body: Sequence[Line]) -> None:
        """Only when it has moved, so that the wheel can still look elsewhere."""
        rows = [
            y
            for y, line in enumerate(body)
            if any("selected" in span.style or "field" in span.style for span in line)
        ]
        selection = (rows[0], rows[-1]) if rows else None
        if selection and selection != self._followed:
            self.top_row = max(self.top_row, selection[1] + 2 - self.body_height)
            self.top_row = min(self.top_row, selection[0] - (self.body_height > 3))
        self._followed = selection
