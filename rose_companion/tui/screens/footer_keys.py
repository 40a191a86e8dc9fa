"""Which keys the footer names, in which order, and in which words."""

from dataclasses import replace
from typing import Any, NamedTuple

from rich.cells import cell_len
from textual.binding import ActiveBinding, Binding
from textual.screen import Screen
from textual.timer import Timer

from ...text.languages import LANGUAGE_NAMES
from ...text.words import Words

# The most needed come first, since a narrow footer loses its end.
_FIRST_KEYS = ("escape", "backspace", "enter", "f1", "f2", "tab", "ctrl+z", "f3", "f4", "f5", "f6")
_PALETTE_KEY_WIDTH = 10
_TYPING_PAUSE_SECONDS = 0.3


class _FooterContents(NamedTuple):
    """All that a footer depends on. While it stays equal, the footer need not be rebuilt."""

    words: Words
    width: int
    bindings: list[Binding]


class FooterScreen(Screen[Any]):
    """A screen whose footer is translated, and is rebuilt only by `update_footer`."""

    def __init__(self) -> None:
        super().__init__()
        self._footer_shown: _FooterContents | None = None
        self._footer_timer: Timer | None = None

    @property
    def words(self) -> Words:
        raise NotImplementedError

    @property
    def untranslated_bindings(self) -> dict[str, ActiveBinding]:
        return super().active_bindings

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The bindings, in order and translated. Any that do not fit are hidden, but work."""
        active = self.untranslated_bindings
        first_keys = [key for key in _FIRST_KEYS if key in active]
        other_keys = [key for key in active if key not in _FIRST_KEYS]
        room = self.app.size.width - _PALETTE_KEY_WIDTH
        bindings = {}
        for key in first_keys + other_keys:
            binding = active[key].binding
            description = _description(binding, self.words)
            if binding.show:
                room -= cell_len(f"{self.app.get_key_display(binding)} {description} ")
            translated = replace(binding, description=description, show=binding.show and room >= 0)
            bindings[key] = active[key]._replace(binding=translated)
        return bindings

    def refresh_bindings(self) -> None:
        """Do nothing, since Textual would rebuild the footer at every move of the focus."""

    def update_footer(self) -> None:
        if self._footer_timer:
            self._footer_timer.stop()
            self._footer_timer = None
        shown = self._footer_shown
        if shown is None or shown.words != self.words or shown.width != self.app.size.width:
            self._rebuild_footer()
        elif shown != self._footer_contents():
            # Building a footer takes longer than a key, so it waits for a pause in the typing.
            self._footer_timer = self.set_timer(_TYPING_PAUSE_SECONDS, self._rebuild_footer)

    def _footer_contents(self) -> _FooterContents:
        bindings = [active.binding for active in self.untranslated_bindings.values()]
        return _FooterContents(self.words, self.app.size.width, bindings)

    def _rebuild_footer(self) -> None:
        self._footer_shown = self._footer_contents()
        self._footer_timer = None
        super().refresh_bindings()


def _description(binding: Binding, words: Words) -> str:
    if binding.action == "language":
        return LANGUAGE_NAMES[words.other.language]
    return words.say(binding.description) if binding.description else ""
