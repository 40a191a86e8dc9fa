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
from ..paint.cells import STRONG, line

T = TypeVar("T")


class Caption(NamedTuple):
    """A heading among the values. It cannot be chosen."""

    text: str


class Fitted(Visual):
    def __init__(self, draw: Callable[[int], Sequence[Content]], height: int = 0) -> None:
        """With a fixed `height`, nothing is drawn until it is in sight."""
        self._draw, self._height = cache(draw), height

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height or len(self._draw(width))

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return Content("\n").join(self._draw(width)).render_strips(width, height, style, options)


class ValueList(OptionList, Generic[T]):
    """At its first and last value, Up and Down go on to the next control.

    With the class `explained`, a blank line parts each value from the next.
    """

    ROW_HEIGHT = 0
    KEEPS_CHOICE_ON_TOP = False

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self.values: Sequence[T | Caption] = ()
        self._visuals: dict[Hashable, Fitted] = {}
        self._keys: list[Hashable] = []
        self._words: Words | None = None

    def lines(self, value: T, words: Words, width: int) -> Sequence[Content]:
        raise NotImplementedError

    def key(self, value: T) -> Hashable:
        """It differs whenever the value would be drawn otherwise."""
        return value

    @property
    def chosen(self) -> T | None:
        value = None if self.highlighted is None else self.values[self.highlighted]
        return None if isinstance(value, Caption) else value

    def show(self, values: Sequence[T | Caption], words: Words) -> bool:
        """True if anything changed. The highlight stays on its value, or else in its place."""
        keys = [value if isinstance(value, Caption) else self.key(value) for value in values]
        if (keys, words) == (self._keys, self._words):
            self.values = values
            return False
        at = self.highlighted or 0
        at = keys.index(self._keys[at]) if self._keys[at:] and self._keys[at] in keys else at
        known = self._visuals if words is self._words else {}
        pairs = list(zip(keys, values, strict=True))
        self._visuals = {key: known.get(key) or self._visual(value, words) for key, value in pairs}
        self.values, self._keys, self._words = values, keys, words
        options = [Option(self._visuals[key], disabled=isinstance(key, Caption)) for key in keys]
        gap = [None] * self.has_class("explained")
        self.set_options(each for option in options for each in (option, *gap))
        self.highlight_index(at)
        return True

    def _visual(self, value: T | Caption, words: Words) -> Fitted:
        if isinstance(value, Caption):
            title = line((value.text, STRONG), " ")
            return Fitted(
                lambda width: [title + line(("─" * (width - title.cell_length), "$frame"))]
            )
        return Fitted(partial(self.lines, value, words), self.ROW_HEIGHT)

    def highlight_index(self, index: int) -> None:
        """The nearest value from here on, or else the last."""
        places = [at for at, value in enumerate(self.values) if not isinstance(value, Caption)]
        self.highlighted = next((at for at in places if at >= index), max(places, default=None))

    def choose(self, is_wanted: Callable[[T], object]) -> None:
        for index, value in enumerate(self.values):
            if not isinstance(value, Caption) and is_wanted(value):
                self.highlighted = index
                return

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_highlight, top=self.KEEPS_CHOICE_ON_TOP)

    def show_from_the_top(self) -> None:
        """Scroll until the chosen value and its heading stand first."""
        self.scroll_to_highlight(top=True)
        self.scroll_relative(y=-1, animate=False, immediate=True)

    def step(self, count: int) -> bool:
        """False if there is no value that way."""
        places = [at for at, value in enumerate(self.values) if not isinstance(value, Caption)]
        if (before := self.highlighted) is None:
            return False
        self.highlighted = places[max(0, min(places.index(before) + count, len(places) - 1))]
        if self.highlighted == places[0]:
            self.scroll_home(animate=False, immediate=True)
        return self.highlighted != before

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual fails to turn the page of a list that a tiny terminal has left no room."""
        return action not in ("page_up", "page_down") or bool(self.scrollable_content_region)

    def action_cursor_up(self) -> None:
        if not self.step(-1):
            raise SkipAction

    def action_cursor_down(self) -> None:
        if not self.step(1):
            raise SkipAction
