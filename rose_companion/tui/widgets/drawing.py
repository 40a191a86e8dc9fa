"""Widgets that draw one value as lines of text, for whatever size they are given."""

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
from ..paint.wrapping import wrap, wrap_all

T = TypeVar("T")
# Words with single spaces between them, as opposed to the padding around them.
_PHRASE = re.compile(r"\S+(?: \S+)*")


class Drawing(Widget, Generic[T]):
    """A subclass turns a value into `lines`, and its screen passes each new value to `show`.

    Only the lines that have changed are repainted, which is what keeps a key quick.
    """

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False  # Textual would recolour a monk who can be clicked.
        self.value: T | None = None
        self.drawn: Sequence[Content] = ()
        # The width and height that `drawn` is for, or None if it is out of date.
        self._drawn_for: tuple[int, int] | None = None
        # What the layout was last told about the lines.
        self._measured_size = Size(0, 0)
        # The action of the link under the mouse.
        self._hovered_action: object = None

    def lines(self, value: T, width: int, height: int) -> Sequence[Content]:
        """Return the value as lines. If `height` is 0, there may be any number of them."""
        raise NotImplementedError

    def show(self, value: T) -> None:
        """Draw a new value. If the number of lines stays, repaint only those that differ."""
        old_lines = self.drawn
        last_size = self._drawn_for
        self.value = value
        self._drawn_for = None  # This marks the lines as out of date.
        new_lines = None
        if last_size:
            width, height = last_size
            new_lines = self._draw(width, height)
        if new_lines is None or len(new_lines) != len(old_lines) or self._has_stale_height:
            self.refresh(layout=self.styles.is_auto_height)
            return
        changed_rows = [y for y, row in enumerate(new_lines) if not row.is_same(old_lines[y])]
        regions = [Region(0, y, self.size.width, 1) for y in changed_rows]
        if regions:
            self.refresh(*regions)

    @property
    def _has_stale_height(self) -> bool:
        """Whether Textual kept an old height, as it does if the lines change during a layout."""
        measured = self._measured_size
        is_laid_out = measured.width > 0 and measured.width == self.size.width
        return is_laid_out and self.styles.is_auto_height and measured.height != len(self.drawn)

    def _draw(self, width: int, height: int) -> Sequence[Content]:
        """Return the lines for this size, and draw them first if they are out of date."""
        if self.styles.is_auto_height:
            height = 0
        if self.value is not None and self._drawn_for != (width, height):
            self.drawn = self.lines(self.value, width, height)
            self._drawn_for = (width, height)
        return self.drawn

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._measured_size = Size(width, len(self._draw(width, 0)))
        return self._measured_size.height

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        if not width:  # The frame and the padding have taken all of a tiny terminal.
            return Strip.blank(0)
        rows = self._draw(width, height)
        row = rows[y] if y < len(rows) else BLANK
        if self._hovered_action:
            row = _highlight_link(row, self._hovered_action)
        return Visual.to_strips(self, row, width, 1, self.visual_style, pad=True)[0]

    def scroll_to_mark(self, mark: str) -> None:
        """Scroll the parent until the first line that holds `mark` is visible."""
        parent = self.parent
        if not (isinstance(parent, Widget) and parent.max_scroll_y):
            return
        for y, row in enumerate(self.drawn):
            if mark in row.plain:
                top = self.virtual_region.y + self.gutter.top + y
                parent.scroll_to_region(Region(0, top, 1, 1), animate=False, immediate=True)
                return

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._set_hovered_action(event.style.meta.get("@click"))

    def on_leave(self) -> None:
        self._set_hovered_action(None)

    def _set_hovered_action(self, action: object) -> None:
        if action != self._hovered_action:
            self._hovered_action = action
            self.styles.pointer = "pointer" if action else "default"
            self.refresh()


def _highlight_link(content: Content, action: object) -> Content:
    """Tint each link to `action`, under its own colours, and underline its words."""
    spans = []
    for start, end, style in content.spans:
        spans.append(Span(start, end, style))
        if isinstance(style, Style) and style.meta.get("@click") == action:
            spans.append(Span(start, end, "on $hover"))
            for phrase in _PHRASE.finditer(content.plain, start, end):
                spans.append(Span(phrase.start(), phrase.end(), "underline"))
    return Content(content.plain, spans)


class Paragraphs(Drawing[Sequence[StyledText]]):
    """Paragraphs that wrap as Chinese does. With none, the widget takes no room."""

    def show(self, value: Sequence[StyledText]) -> None:
        self.display = bool(value)
        if value:
            super().show(value)

    def lines(self, value: Sequence[StyledText], width: int, height: int) -> list[Content]:
        rows = wrap_all(value, width)
        return cut(rows, height, width) if height else rows


class Heading(Drawing[tuple[str, str]]):
    """A screen's title, and a remark at its right."""

    def lines(self, value: tuple[str, str], width: int, height: int) -> list[Content]:
        title, remark = value
        return [spread(Content.styled(title, "bold"), Content(remark), width)]


class Banner(Drawing[str]):
    """A band across the screen, which announces a day's end or the winner."""

    def lines(self, value: str, width: int, height: int) -> list[Content]:
        return [fit(row, width, "centre") for row in wrap(f"━━━  ◉  {value}  ◉  ━━━", width)]


def set_border_titles(frame: Widget, title: StyledText, subtitle: StyledText = "") -> None:
    """Set the titles that differ. Setting one repaints the widget, even if it is the same."""
    new_title = line(title)
    new_subtitle = line(subtitle)
    if (frame.border_title or "") != new_title.markup:
        frame.border_title = new_title
    if (frame.border_subtitle or "") != new_subtitle.markup:
        frame.border_subtitle = new_subtitle
