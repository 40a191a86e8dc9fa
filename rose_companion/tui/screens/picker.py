"""A control that picks one value of several.

It stands in for Textual's `Select`, which drops wide characters where its list meets a frame.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, cast

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import Button

from ...content.components import Component, components
from ...engine.pieces import MONKS
from ...text.words import Words, message
from ..paint.cells import KEY, MUTED, StyledText, line
from ..paint.robes import figure_badge
from ..widgets.controls import ActionButton, LabelText, translate_label
from ..widgets.menu import ChoiceItem, ChoiceList
from .page import Bindings, Dialog, Host


class Picker(ActionButton):
    """Left and Right go through the values, a value's key picks it, and Enter lists them all."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("left", "cycle(-1)", show=False),
        Binding("right", "cycle(1)", show=False),
        Binding("space", "press", show=False),
    ]

    @dataclass
    class Picked(Message):
        """Posted when a value is picked, even if it is the one that the picker had."""

        picker: "Picker"
        # Use this one: a refresh may have reset the picker's own before the message arrives.
        value: str

        @property
        def control(self) -> "Picker":
            return self.picker

    def __init__(
        self,
        title: LabelText,
        values: Sequence[str],
        label: Callable[[str, Words], StyledText] = lambda value, words: value,
        value: str | None = None,
        keys: Mapping[str, str] = {},
        id: str | None = None,
    ) -> None:
        """`label` gives the text of a value, and `keys` maps a typed character to a value."""
        super().__init__(self._button_label, id=id)
        self.title = title
        self.values = values
        self.label_of = label
        self.keys = keys
        self.value = values[0] if value is None else value

    def _button_label(self, words: Words) -> Content:
        return line(("‹ ", KEY), self.label_of(self.value, words), (" ›", KEY))

    def offer(self, values: Sequence[str]) -> None:
        """Replace the values. The current one stays picked if it is among them."""
        self.values = values
        if self.value not in values:
            self.value = values[0]

    def pick(self, value: str) -> None:
        self.value = value
        self.post_message(self.Picked(self, value))

    def pick_and_move_on(self, value: str) -> None:
        self.pick(value)
        self.screen.focus_next()

    def action_cycle(self, step: int) -> None:
        index = self.values.index(self.value) + step
        self.pick(self.values[index % len(self.values)])

    def on_key(self, event: events.Key) -> None:
        key = event.character or ""
        if key not in self.keys:
            key = key.lower()
        if key in self.keys and self.keys[key] in self.values:
            event.stop()
            self.pick_and_move_on(self.keys[key])

    @on(Button.Pressed)
    def list_values(self, event: Button.Pressed) -> None:
        event.stop()
        choices = [
            ChoiceItem(partial(self.label_of, value), value, key=self._key_for(value))
            for value in self.values
        ]
        dialog = PickerList(self.title, choices, self.value, self.keys)
        cast(Host, self.app).open_for_result(dialog, self.pick_and_move_on)

    def _key_for(self, value: str) -> str:
        for key, value_of_key in self.keys.items():
            if value_of_key == value:
                return key
        return ""


class PickerList(Dialog):
    """All the values of a picker. Dismissed with the one that is chosen."""

    def __init__(
        self, title: LabelText, choices: Sequence[ChoiceItem], value: str, keys: Mapping[str, str]
    ) -> None:
        super().__init__()
        self.title_text = title
        self.choices = choices
        self.first_value = value
        self.keys = keys

    def body(self) -> ComposeResult:
        yield ChoiceList()

    def heading(self) -> tuple[str, str]:
        return translate_label(self.title_text, self.words).plain, ""

    def show(self) -> None:
        choice_list = self.query_one(ChoiceList)
        is_first_showing = not choice_list.values
        choice_list.show(self.choices, self.words)
        if is_first_showing:
            choice_list.choose(lambda choice: choice.value == self.first_value)

    def on_key(self, event: events.Key) -> None:
        value = self.keys.get(event.character or "")
        if any(choice.value == value for choice in self.choices):
            self.dismiss(value)

    @on(ChoiceList.Selected)
    def return_choice(self, event: ChoiceList.Selected) -> None:
        self.dismiss(event.value)


def keys_of(group: Mapping[str, Component]) -> dict[str, str]:
    """Return the id of each figure or event of a group, by the key that types it."""
    return {component.key: item for item, component in group.items()}


def buildings_by_key(words: Words) -> dict[str, str]:
    return {key: building for building, key in words.building_keys.items()}


def monk_picker(id: str, value: str | None = None, may_be_none: bool = False) -> Picker:
    def label(monk: str, words: Words) -> StyledText:
        return figure_badge(monk, words) if monk else ("-", MUTED)

    monks = ("", *MONKS) if may_be_none else MONKS
    return Picker(message("Monk"), monks, label, value, keys_of(components().figures), id)
