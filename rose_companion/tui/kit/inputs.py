"""A form's number boxes and pickers, with the values that they hold."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ...session.declined import Declined
from ...text.words import message
from .form import Form
from .lines import Line
from .page import Host


class ValueForm(Form):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.picked: dict[str, str] = {}
        self.ticked: set[str] = set()
        self._numbers: dict[str, tuple[int, range]] = {}
        self._keys: dict[str, Mapping[str, str]] = {}

    def tickbox(self, name: str, label: str) -> Line:
        def toggle() -> None:
            self.ticked ^= {name}
            self.complaint = None

        return self.checkbox(name, label, name in self.ticked, toggle)

    def numberbox(self, name: str, default: int, allowed: range, width: int = 4) -> Line:
        """Empty means the default, so that typing a number needs no deleting first."""
        self._numbers[name] = default, allowed
        return self.textbox(name, width, str(default), partial(self._count, name))

    def number(self, name: str) -> int:
        """Raises `Declined`."""
        default, allowed = self._numbers[name]
        text = unicodedata.normalize("NFKC", self.texts[name]).strip() or str(default)
        if not (text.isascii() and text.isdigit() and len(text) < 9 and int(text) in allowed):
            sentence = message("“{text}” is not a whole number from {low} to {high}.")
            raise Declined(
                sentence, name, text=self.texts[name][:12], low=allowed[0], high=allowed[-1]
            )
        return int(text)

    def picker(
        self,
        name: str,
        values: Sequence[str],
        show: Callable[[str], Line],
        width: int,
        keys: Mapping[str, str] | None = None,
    ) -> Line:
        """Left and Right go through the values; a value's key picks it and moves on."""
        if self.picked.get(name) not in values:
            self.picked[name] = values[0]
        self._keys[name] = {key: value for key, value in (keys or {}).items() if value in values}

        def turn(step: int) -> None:
            self.picked[name] = values[(values.index(self.picked[name]) + step) % len(values)]
            self.complaint = None

        return self.choice(name, show(self.picked[name]), turn, width)

    def press(self, key: str, at_end: bool) -> bool:
        keys = self._keys.get(self.focused, {})
        if (value := keys.get(key, keys.get(key.lower()))) is not None:
            self.picked[self.focused], self.complaint = value, None
            self.advance()
            return True
        return super().press(key, at_end)

    def _count(self, name: str, step: int) -> None:
        default, allowed = self._numbers[name]
        try:
            value = self.number(name) + step
        except Declined:
            value = default
        if value in allowed:
            self.texts[name], self.complaint = str(value), None
