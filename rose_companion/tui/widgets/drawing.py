"""A widget that draws one value as lines of text, for whatever size it is given."""

import re
from collections.abc import Sequence
from typing import Generic, TypeVar

from textual import events
from textual.content import Content, Span
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.visual import Visual
from textual.widget import Widget

from ..paint.cells import BLANK, StyledText, cut, fit, line, spread
from ..paint.wrapping import wrap

T = TypeVar("T")


class Drawing(Widget, Generic[T]):
    """It repaints only the lines that have changed, which is what keeps a key quick."""

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False  # Textual would recolour a monk who can be clicked.
        self.value: T | None = None
        self.drawn: Sequence[Content] = ()
        # The width and height that `drawn` is for.
        self._room: tuple[int, int] | None = None
        self._hovered: object = None

    def lines(self, value: T, width: int, height: int) -> Sequence[Content]:
        """A `height` of 0 leaves the height to the drawing."""
        raise NotImplementedError

    def show(self, value: T) -> None:
        before, room = self.drawn, self._room
        self.value, self._room = value, None
        after = self._draw(*room) if room else None
        if after is None or len(after) != len(before):
            self.refresh(layout=self.styles.is_auto_height)
        elif changed := [y for y, row in enumerate(after) if not row.is_same(before[y])]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        room = width, 0 if self.styles.is_auto_height else height
        if room != self._room and self.value is not None:
            self._room, self.drawn = room, self.lines(self.value, *room)
        return self.drawn

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._draw(width, 0))

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        if not width:  # The frame and the padding have taken all of a tiny terminal.
            return Strip.blank(0)
        row = (self._draw(width, height)[y:] or [BLANK])[0]
        row = _with_hover(row, self._hovered) if self._hovered else row
        return Visual.to_strips(self, row, width, 1, self.visual_style, pad=True)[0]

    def scroll_to_mark(self, mark: str) -> None:
        """Bring the line that holds this mark into sight."""
        found = next((y for y, row in enumerate(self.drawn) if mark in row.plain), None)
        if found is not None and isinstance(self.parent, Widget) and self.parent.max_scroll_y:
            top = self.virtual_region.y + self.gutter.top + found
            self.parent.scroll_to_region(Region(0, top, 1, 1), animate=False, immediate=True)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(event.style.meta.get("@click"))

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, action: object) -> None:
        if action != self._hovered:
            self._hovered, self.styles.pointer = action, "pointer" if action else "default"
            self.refresh()


def _with_hover(content: Content, action: object) -> Content:
    """A tint goes under the link's own colours, and a line under its words."""
    spans = []
    for start, end, style in content.spans:
        spans.append(Span(start, end, style))
        if isinstance(style, Style) and style.meta.get("@click") == action:
            spans.append(Span(start, end, "on $hover"))
            words = re.finditer(r"\S+(?: \S+)*", content.plain[start:end])
            spans += [Span(start + w.start(), start + w.end(), "underline") for w in words]
    return Content(content.plain, spans)


class Paragraphs(Drawing[Sequence[StyledText]]):
    """Paragraphs that wrap as Chinese does. With none, it takes no room."""

    def show(self, value: Sequence[StyledText]) -> None:
        self.display = bool(value)
        if value:
            super().show(value)

    def lines(self, value: Sequence[StyledText], width: int, height: int) -> list[Content]:
        rows = [row for paragraph in value for row in wrap(paragraph, width)]
        return cut(rows, height, width) if height else rows


class Heading(Drawing[tuple[str, str]]):
    """A screen's title, and a remark at its right."""

    def lines(self, value: tuple[str, str], width: int, height: int) -> list[Content]:
        return [spread(Content.styled(value[0], "bold"), Content(value[1]), width)]


class Banner(Drawing[str]):
    """One of the evening's big moments, in a band across the screen."""

    def lines(self, value: str, width: int, height: int) -> list[Content]:
        return [fit(row, width, "centre") for row in wrap(f"━━━  ◉  {value}  ◉  ━━━", width)]


def set_border_titles(frame: Widget, title: StyledText, subtitle: StyledText = "") -> None:
    """Setting a title repaints the widget, even if it is the same."""
    for name, text in (("border_title", line(title)), ("border_subtitle", line(subtitle))):
        if (getattr(frame, name) or "") != text.markup:
            setattr(frame, name, text)
