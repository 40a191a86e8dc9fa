"""One value of several. Textual's `Select` drops wide characters where its list meets a frame."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from textual import events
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
from ..widgets.menu import Menu, MenuItem
from .page import Bindings, Dialog


class Picker(ActionButton):
    """Left and Right go through the values, a value's key picks it, and Enter lists them all."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("left", "turn(-1)", show=False),
        Binding("right", "turn(1)", show=False),
        Binding("space", "press", show=False),
    ]

    class Picked(Message):
        def __init__(self, picker: "Picker") -> None:
            super().__init__()
            self.picker = picker

    def __init__(
        self,
        title: LabelText,
        values: Sequence[str],
        label: Callable[[str, Words], StyledText] = lambda value, words: value,
        value: str | None = None,
        keys: Mapping[str, str] = {},
        id: str | None = None,
    ) -> None:
        super().__init__(self._face, id=id)
        self.title, self.values, self.label_of, self.keys = title, values, label, keys
        self.value = values[0] if value is None else value

    def _face(self, words: Words) -> Content:
        return line(("‹ ", KEY), self.label_of(self.value, words), (" ›", KEY))

    def offer(self, values: Sequence[str]) -> None:
        self.values = values
        self.value = self.value if self.value in values else values[0]

    def pick(self, value: str, moves_on: bool = False) -> None:
        self.value = value
        self.post_message(self.Picked(self))
        if moves_on:
            self.screen.focus_next()

    def action_turn(self, step: int) -> None:
        self.pick(self.values[(self.values.index(self.value) + step) % len(self.values)])

    def on_key(self, event: events.Key) -> None:
        key = event.character or ""
        if (value := self.keys.get(key, self.keys.get(key.lower(), "?"))) in self.values:
            event.stop()
            self.pick(value, moves_on=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.app.push_screen(PickerList(self))


class PickerList(Dialog):
    def __init__(self, picker: Picker) -> None:
        super().__init__()
        self.picker = picker

    def body(self) -> ComposeResult:
        yield Menu()

    def heading(self) -> tuple[str, str]:
        return translate_label(self.picker.title, self.words).plain, ""

    def show(self) -> None:
        picker, menu = self.picker, self.query_one(Menu)
        keys, is_new = (
            {value: key for key, value in reversed([*picker.keys.items()])},
            not menu.values,
        )
        items = [
            MenuItem(partial(picker.label_of, v), partial(self._pick, v), key=keys.get(v, ""))
            for v in picker.values
        ]
        menu.show(items, self.words)
        if is_new:
            menu.highlight_index(picker.values.index(picker.value))

    def on_key(self, event: events.Key) -> None:
        if (value := self.picker.keys.get(event.character or "", "?")) in self.picker.values:
            self._pick(value)

    def _pick(self, value: str) -> None:
        self.close()
        self.picker.pick(value, moves_on=True)


def keys_of(group: Mapping[str, Component]) -> dict[str, str]:
    return {component.key: item for item, component in group.items()}


def buildings_by_key(words: Words) -> dict[str, str]:
    return {key: building for building, key in words.building_keys.items()}


def monk_picker(id: str, value: str | None = None, may_be_none: bool = False) -> Picker:
    def label(monk: str, words: Words) -> StyledText:
        return figure_badge(monk, words) if monk else ("-", MUTED)

    monks = ("", *MONKS) if may_be_none else MONKS
    return Picker(message("Monk"), monks, label, value, keys_of(components().figures), id)
