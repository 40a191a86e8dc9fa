"""The fields of a form. Each keeps what was typed or picked as text, under a name.

A front end fills a field in by its name, and `Declined.about` names the field that is at fault.
"""

import unicodedata
from collections.abc import Collection, Iterable, Sequence

from ...text.words import message
from ..declined import Declined

UNSAVED_WARNING = message("What you have typed in this form is not saved yet.")
_LONGEST_NUMBER = 8
_LONGEST_QUOTE = 12


class Field:
    def __init__(self, name: str, text: str = "") -> None:
        self.name = name
        self.text = text

    def fill_in(self, text: str) -> None:
        self.text = text


class NumberField(Field):
    """An empty field stands for its default, so that typing needs no deleting first."""

    def __init__(self, name: str, allowed: range, default: int | None = None) -> None:
        super().__init__(name)
        self.allowed = allowed
        self.default = default

    def number(self) -> int:
        """Return the field's number. Raise `Declined` if it is missing or not allowed."""
        digits = unicodedata.normalize("NFKC", self.text).strip()
        if not digits:
            if self.default is None:
                raise Declined(message("A number is missing here. Type it."), self.name)
            return self.default
        is_a_number = digits.isascii() and digits.isdigit() and len(digits) <= _LONGEST_NUMBER
        if not is_a_number or int(digits) not in self.allowed:
            raise Declined(
                message("“{text}” is not a whole number from {low} to {high}."),
                self.name,
                text=self.text[:_LONGEST_QUOTE],
                low=self.allowed[0],
                high=self.allowed[-1],
            )
        return int(digits)


class ChoiceField(Field):
    """Holds one of its choices, or is empty."""

    def __init__(self, name: str, choices: Collection[str]) -> None:
        super().__init__(name)
        self.choices = choices

    def fill_in(self, text: str) -> None:
        if text and text not in self.choices:
            raise not_on_offer(self.name)
        self.text = text


class TickList:
    """A list of things, any number of which can be ticked."""

    def __init__(self, choices: Collection[str], ticked: Iterable[str] = ()) -> None:
        self.choices = choices
        self.ticked = set(ticked)


class FormSession:
    """A set of fields and tick lists, which knows whether anything has been typed in it."""

    def __init__(self, fields: Iterable[Field], tick_lists: Sequence[TickList] = ()) -> None:
        self.fields = {field.name: field for field in fields}
        self._tick_lists = tick_lists
        self.mark_as_saved()

    def fill_in(self, name: str, text: str) -> None:
        """Set a field's text. Raise `Declined` if the form has no such field or choice."""
        if name not in self.fields:
            raise not_on_offer(name)
        self.fields[name].fill_in(text)

    def tick(self, choice: str, is_ticked: bool = True) -> None:
        """Tick a box, or clear it. Raise `Declined` if the form has no such box."""
        for tick_list in self._tick_lists:
            if choice not in tick_list.choices:
                continue
            if is_ticked:
                tick_list.ticked.add(choice)
            else:
                tick_list.ticked.discard(choice)
            return
        raise not_on_offer(choice)

    def mark_as_saved(self) -> None:
        self._saved_texts = self._typed_texts()

    def loss(self) -> str:
        """Return an untranslated warning if leaving would drop what was typed, or else ""."""
        return "" if self._typed_texts() == self._saved_texts else UNSAVED_WARNING

    def _typed_texts(self) -> list[str]:
        # A pick is so quickly made again that it is not worth a question.
        typed = [field for field in self.fields.values() if not isinstance(field, ChoiceField)]
        return [field.text.strip() for field in typed]


def not_on_offer(name: str) -> Declined:
    return Declined(message("This form does not offer that."), name)
