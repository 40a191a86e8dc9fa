"""Textual's controls, with labels that are translated again when the language is switched."""

from collections.abc import Callable
from dataclasses import dataclass

from textual import events
from textual.actions import SkipAction
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input

from ...engine.setup import is_control
from ...prompt.pasting import pasted_lines
from ...session.declined import Declined
from ...session.setup.fields import NumberField
from ...text.words import Words
from ..paint.cells import StyledText, line
from .drawing import Paragraphs, set_border_titles

# A sentence that `message` has marked, or else a function that gives the text in a language.
LabelText = str | Callable[[Words], StyledText]


def translate_label(wording: LabelText, words: Words) -> Content:
    if isinstance(wording, str):
        return Content(words.say(wording) if wording else "")
    return line(wording(words))


def with_values(sentence: str, **values: object) -> LabelText:
    """Return a label that fills these values into a sentence once it is translated."""
    return lambda words: words.say(sentence, **values)


def untranslated(text: StyledText) -> LabelText:
    """Return a label that no language changes, such as a name or a number."""
    return lambda words: text


class Translatable:
    """A widget with a label. Its page calls `translate` whenever it refreshes."""

    wording: LabelText = ""

    def translate(self, words: Words) -> None:
        raise NotImplementedError


class TranslatedLabel(Paragraphs, Translatable):
    def __init__(self, wording: LabelText, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.wording = wording

    def translate(self, words: Words) -> None:
        self.show([translate_label(self.wording, words)])


class Frame(Vertical, Translatable):
    """A container with a border and a title."""

    def __init__(
        self, wording: LabelText, *children: Widget, id: str | None = None, classes: str = ""
    ) -> None:
        super().__init__(*children, id=id, classes=f"framed {classes}")
        self.wording = wording

    def translate(self, words: Words) -> None:
        set_border_titles(self, translate_label(self.wording, words))


class ScrollArea(VerticalScroll, can_focus=False, inherit_bindings=False):
    """A scrolling container that leaves all keys to its children and its screen."""


class Row(Horizontal):
    """One line of a form."""


class ActionButton(Button, Translatable):
    """A button that runs one of its screen's actions."""

    def __init__(
        self, wording: LabelText, action: str = "", id: str | None = None, classes: str = ""
    ) -> None:
        screen_action = f"screen.{action}" if action else None
        super().__init__(Content(), id=id, classes=classes, action=screen_action)
        self.wording = wording
        self.active_effect_duration = 0  # While that lasted, a second Enter would be dropped.

    def translate(self, words: Words) -> None:
        label = translate_label(self.wording, words)
        if label != self.label:
            self.label = label
            self.refresh(layout=True)


class TranslatedCheckbox(Checkbox, Translatable):
    BUTTON_LEFT = "["
    BUTTON_RIGHT = "]"

    def __init__(self, wording: LabelText, value: bool = False, id: str | None = None) -> None:
        super().__init__(Content(), value, id=id)
        self.wording = wording

    def render(self) -> Content:
        # Textual tells a ticked box from an empty one by colour alone.
        box = ("[✓]", "bold $success") if self.value else ("[ ]", "$muted")
        return line(box, " ", self.label)

    def translate(self, words: Words) -> None:
        self.label = translate_label(self.wording, words)


class TextInput(Input, Translatable):
    @dataclass
    class Pasted(Message):
        """Posted when several lines are pasted. The first includes what the input held."""

        box: "TextInput"
        lines: list[str]

    def __init__(
        self, hint: LabelText = "", value: str = "", id: str | None = None, password: bool = False
    ) -> None:
        super().__init__(value, id=id, password=password, select_on_focus=False)
        self.wording = hint
        self.cursor_blink = False
        self.cursor_position = len(value)

    def translate(self, words: Words) -> None:
        self.placeholder = translate_label(self.wording, words).plain

    @property
    def content_width(self) -> int:
        """At least the widget's own width, since a key costs no layout while this is constant."""
        return max(super().content_width, self.size.width)

    def set_text(self, text: str) -> None:
        """Replace the text, without posting `Input.Changed`."""
        if text != self.value:
            with self.prevent(Input.Changed):
                self.value = text
                self.cursor_position = len(text)

    def on_key(self, event: events.Key) -> None:
        # Textual would ignore a full-width space, or a joiner between emoji.
        if event.character and not event.is_printable and not is_control(event.character[0]):
            event.stop()
            self.replace(event.character, *self.selection)

    def on_paste(self, event: events.Paste) -> None:
        # Textual would keep only the first line, with any control characters in it.
        event.stop()
        event.prevent_default()
        if lines := pasted_lines(event.text):
            self.take_paste(lines)

    def take_paste(self, lines: list[str]) -> None:
        self.replace(lines[0], *self.selection)
        if len(lines) > 1:
            self.post_message(self.Pasted(self, [self.value, *lines[1:]]))

    def action_cursor_left(self, select: bool = False) -> None:
        if self.cursor_at_start:
            raise SkipAction
        super().action_cursor_left(select)

    def action_cursor_right(self, select: bool = False) -> None:
        if self.cursor_at_end:
            raise SkipAction
        super().action_cursor_right(select)


class NumberInput(TextInput):
    """An input for a whole number, which Left and Right count down and up.

    Empty means the default, so that typing needs no deleting first.
    """

    def __init__(self, default: int | None, allowed: range, id: str) -> None:
        super().__init__(untranslated("" if default is None else str(default)), id=id)
        self.default = default
        self.allowed = allowed

    @property
    def number(self) -> int:
        """The number that is typed. Raise `Declined` if it is missing or not allowed."""
        field = NumberField(self.id or "", self.allowed, self.default)
        field.fill_in(self.value)
        return field.number()

    def count(self, step: int) -> None:
        """Add `step` to the number. Text that is no allowed number gives way to the default."""
        try:
            number = self.number + step
        except Declined:
            number = self.default or 0
        if number in self.allowed:
            self.value = str(number)
            self.cursor_position = len(self.value)

    def action_cursor_left(self, select: bool = False) -> None:
        self.count(-1)

    def action_cursor_right(self, select: bool = False) -> None:
        self.count(1)
