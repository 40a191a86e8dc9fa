"""Which keys the footer names, in which order, and in which words."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from rich.cells import cell_len
from textual.binding import ActiveBinding, Binding

from ...text.languages import LANGUAGE_NAMES
from ...text.words import Words

# The most needed come first, since a narrow footer loses its end.
_FIRST_KEYS = ("escape", "backspace", "enter", "f1", "f2", "tab", "ctrl+z", "f3", "f4", "f5", "f6")
_PALETTE_KEY_WIDTH = 10


class FooterContents(NamedTuple):
    """All that a footer depends on. While it stays equal, the footer need not be rebuilt."""

    words: Words
    width: int
    bindings: list[Binding]


def footer_keys(
    active: Mapping[str, ActiveBinding], words: Words, width: int, name_of: Callable[[Binding], str]
) -> dict[str, ActiveBinding]:
    """Return the bindings in order and translated. Any that do not fit are hidden, but work."""
    first_keys = [key for key in _FIRST_KEYS if key in active]
    other_keys = [key for key in active if key not in _FIRST_KEYS]
    room = width - _PALETTE_KEY_WIDTH
    bindings = {}
    for key in first_keys + other_keys:
        binding = active[key].binding
        description = _description(binding, words)
        if binding.show:
            room -= cell_len(f"{name_of(binding)} {description} ")
        translated = replace(binding, description=description, show=binding.show and room >= 0)
        bindings[key] = active[key]._replace(binding=translated)
    return bindings


def _description(binding: Binding, words: Words) -> str:
    if binding.action == "language":
        return LANGUAGE_NAMES[words.other.language]
    return words.say(binding.description) if binding.description else ""
