"""Cuts players' names to the room there is, so that each can still be told from the others."""

from collections.abc import Callable, Iterable

from ..engine.setup import likeness

# Returns a text that fits as it is, and any other cut at its end, with an ellipsis.
Clip = Callable[[str], str]

_ELLIPSIS = "⋯"
_SHORTEST_BEGINNING = 3


def short_names(names: Iterable[str], clip: Clip) -> dict[str, str]:
    """What to show for each name. No two get the same text."""
    everyone = list(dict.fromkeys(names))
    shown = {name: _shorten(name, everyone, clip) for name in everyone}
    if len(set(map(likeness, shown.values()))) == len(everyone):
        return shown
    # The names differ in more places than there is room to show.
    return {
        name: name if clip(name) == name else _with_ending(name, str(number), clip)
        for number, name in enumerate(everyone, 1)
    }


def _shorten(name: str, everyone: list[str], clip: Clip) -> str:
    clipped = clip(name)
    if clipped == name:
        return name
    kept = clipped.removesuffix(_ELLIPSIS)
    shared = max((_shared_length(name, other) for other in everyone if other != name), default=0)
    if shared < len(kept):
        return clipped
    # Another name begins with all that was kept, so the place where they part must show.
    parting = min(shared, len(name) - 1)
    word = max(name.rfind(gap, 0, parting + 1) for gap in " -") + 1
    if word:
        by_word = _with_ending(name[:word], name[word:], clip)
        if _ELLIPSIS + name[word : parting + 1] in by_word:
            return by_word
    return _with_ending(name[:parting], name[parting:], clip)


def _shared_length(name: str, other: str) -> int:
    for index, (ours, theirs) in enumerate(zip(name, other, strict=False)):
        if ours.lower() != theirs.lower():
            return index
    return min(len(name), len(other))


def _with_ending(beginning: str, ending: str, clip: Clip) -> str:
    """The beginning gives way to the ending. If that is cut too, each has half of the room."""
    half = max(1, (len(clip(beginning + ending)) - 1) // 2)
    for length in range(len(beginning), min(half, _SHORTEST_BEGINNING) - 1, -1):
        text = beginning[:length].rstrip() + _ELLIPSIS + ending
        if clip(text) == text:
            return text
    return clip(beginning[:half].rstrip() + _ELLIPSIS + ending)
