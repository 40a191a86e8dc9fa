"""Things to do, as a menu shows them and the palette finds them."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from textual.content import Content
from textual.widgets import OptionList

from ...text.words import Words
from ..paint.cells import KEY, MUTED, fit, line, spread
from ..paint.wrapping import wrap
from .controls import LabelText, translate_label
from .listing import Caption, ValueList


class MenuItem(NamedTuple):
    label: LabelText
    run: Callable[[], object]
    about: LabelText = ""
    key: str = ""


def under(caption: str, items: Sequence[MenuItem]) -> list[MenuItem | Caption]:
    """With no items there is no caption."""
    return [Caption(caption), *items] if items else []


class Menu(ValueList[MenuItem]):
    """With the class `explained`, each item has its sentence under it."""

    def show(self, values: Sequence[MenuItem | Caption], words: Words) -> bool:
        self._menu_words = words
        return super().show(values, words)

    def key(self, value: MenuItem) -> Hashable:
        return translate_label(value.label, self._menu_words).plain, self.has_class("explained")

    def lines(self, value: MenuItem, words: Words, width: int) -> list[Content]:
        label = translate_label(value.label, words)
        if value.key:
            rows = [spread(label, line((value.key, KEY)), width)]
        else:
            rows = wrap(label, width) if self.has_class("explained") else [fit(label, width)]
        if not (value.about and self.has_class("explained")):
            return rows
        about = translate_label(value.about, words).stylize_before(f"not bold {MUTED}")
        return [*(row.stylize_before("bold") for row in rows), *wrap(about, width)]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if item := self.chosen:
            self.app.call_later(item.run)
