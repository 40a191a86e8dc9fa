"""A list of any values, each drawn for the width that it gets."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from typing import Generic, NamedTuple, TypeVar

from textual.actions import SkipAction
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ...text.words import Words
from ..paint.cells import FRAME, STRONG, line

T = TypeVar("T")


class Caption(NamedTuple):
    """A heading among the values. It cannot be chosen."""

    text: str


class LinesVisual(Visual):
    """A Textual visual whose lines come from a function of the width."""

    def __init__(self, draw: Callable[[int], Sequence[Content]], height: int = 0) -> None:
        """With a fixed `height`, nothing is drawn until it is in sight."""
        self._draw = cache(draw)
        self._height = height

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height or len(self._draw(width))

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return Content("\n").join(self._draw(width)).render_strips(width, height, style, options)


class ValueList(OptionList, Generic[T]):
    """An option list of values, which a subclass turns into `lines`.

    At its first and last value, Up and Down go on to the next control. With the class `explained`,
    a blank line parts each value from the next.
    """

    # The number of lines of every value, or 0 if it varies.
    ROW_HEIGHT = 0
    # Whether a resize scrolls the highlighted value to the top.
    KEEPS_CHOICE_ON_TOP = False

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self.values: Sequence[T | Caption] = ()
        self._visuals: dict[Hashable, LinesVisual] = {}
        self._keys: list[Hashable] = []
        self._words: Words | None = None

    def lines(self, value: T, words: Words, width: int) -> Sequence[Content]:
        raise NotImplementedError

    def key(self, value: T) -> Hashable:
        """Return a value's cache key, which must change whenever its lines would."""
        return value

    @property
    def chosen(self) -> T | None:
        """The highlighted value, if there is one."""
        if self.highlighted is None:
            return None
        value = self.values[self.highlighted]
        return None if isinstance(value, Caption) else value

    def show(self, values: Sequence[T | Caption], words: Words) -> bool:
        """Show these values, and return whether the list looks any different."""
        keys = [value if isinstance(value, Caption) else self.key(value) for value in values]
        self.values = values
        if keys == self._keys and words == self._words:
            return False
        highlight = self._highlight_among(keys)
        reusable = self._visuals if words is self._words else {}
        self._visuals = {
            key: reusable.get(key) or self._visual(value, words)
            for key, value in zip(keys, values, strict=True)
        }
        self._keys = keys
        self._words = words
        self._rebuild_options()
        self.highlight_index(highlight)
        return True

    def _highlight_among(self, new_keys: list[Hashable]) -> int:
        """Return the highlighted value's index among new ones, or its old index if it has gone."""
        index = self.highlighted or 0
        if index < len(self._keys) and self._keys[index] in new_keys:
            return new_keys.index(self._keys[index])
        return index

    def _visual(self, value: T | Caption, words: Words) -> LinesVisual:
        if isinstance(value, Caption):
            return LinesVisual(partial(_caption_lines, value))
        return LinesVisual(partial(self.lines, value, words), self.ROW_HEIGHT)

    def _rebuild_options(self) -> None:
        has_separators = self.has_class("explained")
        options: list[Option | None] = []
        for key in self._keys:
            options.append(Option(self._visuals[key], disabled=isinstance(key, Caption)))
            if has_separators:
                options.append(None)
        self.set_options(options)

    def _selectable_indexes(self) -> list[int]:
        return [index for index, value in enumerate(self.values) if not isinstance(value, Caption)]

    def highlight_index(self, index: int) -> None:
        """Highlight the first value from `index` on, or the last value if there is none."""
        selectable = self._selectable_indexes()
        from_index_on = [candidate for candidate in selectable if candidate >= index]
        if from_index_on:
            self.highlighted = from_index_on[0]
        elif selectable:
            self.highlighted = selectable[-1]
        else:
            self.highlighted = None

    def choose(self, is_wanted: Callable[[T], object]) -> None:
        """Highlight the first value that passes the test, if any does."""
        for index, value in enumerate(self.values):
            if not isinstance(value, Caption) and is_wanted(value):
                self.highlighted = index
                return

    def step(self, count: int) -> bool:
        """Move the highlight by up to `count` values, and return whether it moved."""
        start = self.highlighted
        if start is None:
            return False
        selectable = self._selectable_indexes()
        position = selectable.index(start) + count
        position = max(0, min(position, len(selectable) - 1))
        self.highlighted = selectable[position]
        if position == 0:  # A caption may stand above the first value.
            self.scroll_home(animate=False, immediate=True)
        return self.highlighted != start

    def show_from_the_top(self) -> None:
        """Scroll until the highlighted value and its caption stand first."""
        self.scroll_to_highlight(top=True)
        self.scroll_relative(y=-1, animate=False, immediate=True)

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_highlight, top=self.KEEPS_CHOICE_ON_TOP)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("page_up", "page_down"):
            # Textual fails to turn the page of a list that a tiny terminal has left no room.
            return bool(self.scrollable_content_region)
        return True

    def action_cursor_up(self) -> None:
        if not self.step(-1):
            raise SkipAction

    def action_cursor_down(self) -> None:
        if not self.step(1):
            raise SkipAction


def _caption_lines(caption: Caption, width: int) -> list[Content]:
    title = line((caption.text, STRONG), " ")
    rule = line(("─" * (width - title.cell_length), FRAME))
    return [title + rule]
