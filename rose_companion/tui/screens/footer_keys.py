"""Which keys the footer names, in which order, and in which words."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rich.cells import cell_len
from textual.binding import ActiveBinding, Binding

from ...text.words import OWN_NAMES, Words

# The most needed first: a narrow footer loses its end.
_ORDER = ("escape", "backspace", "enter", "f1", "f2", "tab", "ctrl+z", "f3", "f4", "f5", "f6")
_PALETTE_KEY = 10


def footer_keys(
    active: Mapping[str, ActiveBinding], words: Words, width: int, name_of: Callable[[Binding], str]
) -> dict[str, ActiveBinding]:
    """Those that find no room are hidden, and still work."""
    keys, room = {}, width - _PALETTE_KEY
    for key in dict.fromkeys(key for key in (*_ORDER, *active) if key in active):
        binding = active[key].binding
        said = binding.description and words.say(binding.description)
        if binding.action == "language":
            said = OWN_NAMES[words.other.language]
        room -= binding.show * cell_len(f"{name_of(binding)} {said} ")
        worded = replace(binding, description=said, show=binding.show and room >= 0)
        keys[key] = active[key]._replace(binding=worded)
    return keys
