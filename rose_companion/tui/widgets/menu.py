"""Lists of labels: a `Menu` of things to do, and a `ChoiceList` of values to choose from."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from textual import on
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from ...text.words import Words
from ..paint.cells import KEY, MUTED, fit, line, spread
from ..paint.wrapping import wrap
from .controls import LabelText, translate_label
from .listing import Caption, ValueList


class MenuItem(NamedTuple):
    """A command, as a menu shows it and the palette finds it."""

    label: LabelText
    run: Callable[[], object]
    about: LabelText = ""
    key: str = ""


class ChoiceItem(NamedTuple):
    label: LabelText
    value: str
    about: LabelText = ""
    key: str = ""


Item = TypeVar("Item", bound=MenuItem | ChoiceItem)


def under(caption: str, items: Sequence[MenuItem]) -> list[MenuItem | Caption]:
    """Return the items under a caption. With no items there is no caption either."""
    return [Caption(caption), *items] if items else []


class LabelList(ValueList[Item]):
    """With the class `explained`, each label has its `about` sentence under it."""

    def show(self, values: Sequence[Item | Caption], words: Words) -> bool:
        self._label_words = words
        return super().show(values, words)

    def key(self, value: Item) -> Hashable:
        return translate_label(value.label, self._label_words).plain, self.has_class("explained")

    def lines(self, value: Item, words: Words, width: int) -> list[Content]:
        label = translate_label(value.label, words)
        is_explained = self.has_class("explained")
        if value.key:
            rows = [spread(label, line((value.key, KEY)), width)]
        elif is_explained:
            rows = wrap(label, width)
        else:
            rows = [fit(label, width)]
        if not (is_explained and value.about):
            return rows
        about = translate_label(value.about, words).stylize_before(f"not bold {MUTED}")
        return [row.stylize_before("bold") for row in rows] + wrap(about, width)


class Menu(LabelList[MenuItem]):
    @dataclass
    class Selected(Message):
        """Posted when an item is clicked or entered. Every `Page` handles it, and runs the item."""

        item: MenuItem

    @on(OptionList.OptionSelected)
    def post_selected_item(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.chosen:
            self.post_message(self.Selected(self.chosen))


class ChoiceList(LabelList[ChoiceItem]):
    @dataclass
    class Selected(Message):
        """Posted when a choice is clicked or entered."""

        choice_list: "ChoiceList"
        value: str

        @property
        def control(self) -> "ChoiceList":
            return self.choice_list

    @on(OptionList.OptionSelected)
    def post_selected_value(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.chosen:
            self.post_message(self.Selected(self, self.chosen.value))
