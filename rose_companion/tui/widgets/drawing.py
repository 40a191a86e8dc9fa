"""A widget that draws one value as lines of text, for whatever size it is given."""

import re
from collections.abc import Sequence
from typing import Generic, TypeVar

from textual import events
from textual.content import Content, Span
from textual.geometry import Region, Size
from textual.style import Style
from textual.widget import Widget

from ..paint.cells import BLANK, Piece, cut, fit, line, spread
from ..paint.wrapping import wrap

T = TypeVar("T")


class Drawing(Widget, Generic[T]):
    """It repaints only when its text has changed, which is what keeps a key quick."""

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False  # Textual would recolour a monk who can be clicked.
        self.value: T | None = None
        self._drawn: tuple[Size, Content] = Size(0, 0), BLANK
        self._hovered: object = None

    def lines(self, value: T, width: int, height: int) -> Sequence[Content]:
        """A `height` of 0 leaves the height to the drawing."""
        raise NotImplementedError

    def show(self, value: T) -> None:
        self.value, before = value, self._drawn[1]
        if not self.size.width:
            self._drawn = Size(0, 0), BLANK
            self.refresh(layout=self.styles.is_auto_height)
        elif not (after := self._draw()).is_same(before):
            is_resized = after.plain.count("\n") != before.plain.count("\n") or not (
                before and after
            )
            self.refresh(layout=is_resized and self.styles.is_auto_height)

    def _draw(self) -> Content:
        width, height = size = self.size
        height *= not self.styles.is_auto_height
        lines = () if self.value is None else self.lines(self.value, width, height)
        self._drawn = size, Content("\n").join(lines)
        return self._drawn[1]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 0 if self.value is None else len(self.lines(self.value, width, 0))

    def render(self) -> Content:
        size, content = self._drawn
        content = content if size == self.size else self._draw()
        return _with_hover(content, self._hovered) if self._hovered else content

    def scroll_to_mark(self, mark: str) -> None:
        """Bring the line that holds this mark into sight."""
        before, found, _ = self._drawn[1].plain.partition(mark)
        if found and isinstance(self.parent, Widget) and self.parent.max_scroll_y:
            top = self.virtual_region.y + self.gutter.top + before.count("\n")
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


class Prose(Drawing[Sequence[Piece]]):
    """Paragraphs that wrap as Chinese does. With none, it takes no room."""

    def show(self, value: Sequence[Piece]) -> None:
        self.display = bool(value)
        if value:
            super().show(value)

    def lines(self, value: Sequence[Piece], width: int, height: int) -> list[Content]:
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


def retitle(frame: Widget, title: Piece, subtitle: Piece = "") -> None:
    """Setting a title repaints the widget, even if it is the same."""
    for name, text in (("border_title", line(title)), ("border_subtitle", line(subtitle))):
        if (getattr(frame, name) or "") != text.markup:
            setattr(frame, name, text)
