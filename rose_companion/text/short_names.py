"""Cuts players' names to the room there is, so that each can still be told from the others."""

from collections.abc import Callable, Iterable

from ..engine.setup import likeness

# Returns a text that fits as it is, and any other cut at its end, with an ellipsis.
Clip = Callable[[str], str]

_ELLIPSIS = "⋯"
_SHORTEST_BEGINNING = 3


def short_names(names: Iterable[str], clip: Clip) -> dict[str, str]:
    """Return what to show for each name. No two get the same text."""
    everyone = list(dict.fromkeys(names))
    shown = {name: _shorten(name, everyone, clip) for name in everyone}
    distinct_texts = {likeness(text) for text in shown.values()}
    if len(distinct_texts) == len(everyone):
        return shown
    # The names differ in more places than there is room to show, so the long ones are numbered.
    for number, name in enumerate(everyone, start=1):
        if clip(name) != name:
            shown[name] = _join_with_ellipsis(name, str(number), clip)
    return shown


def _shorten(name: str, everyone: list[str], clip: Clip) -> str:
    clipped = clip(name)
    if clipped == name:
        return name
    others = [other for other in everyone if other != name]
    shared_length = max((_common_prefix_length(name, other) for other in others), default=0)
    if shared_length < len(clipped.removesuffix(_ELLIPSIS)):
        return clipped
    # Another name begins with all that would be kept, so the first difference must show.
    return _shorten_to_show(name, min(shared_length, len(name) - 1), clip)


def _shorten_to_show(name: str, index: int, clip: Clip) -> str:
    """Cut the name so that the character at `index` shows, with its word's start if that fits."""
    up_to_index = name[: index + 1]
    word_start = max(up_to_index.rfind(" "), up_to_index.rfind("-")) + 1
    if word_start > 0:
        from_word_start = _join_with_ellipsis(name[:word_start], name[word_start:], clip)
        if _ELLIPSIS + up_to_index[word_start:] in from_word_start:
            return from_word_start
    return _join_with_ellipsis(name[:index], name[index:], clip)


def _common_prefix_length(name: str, other: str) -> int:
    for index, (ours, theirs) in enumerate(zip(name, other, strict=False)):
        if ours.lower() != theirs.lower():
            return index
    return min(len(name), len(other))


def _join_with_ellipsis(beginning: str, ending: str, clip: Clip) -> str:
    """Cut the beginning until the whole ending fits. If it never does, each gets half the room."""
    room = len(clip(beginning + ending)) - len(_ELLIPSIS)
    half_the_room = max(1, room // 2)
    shortest = min(half_the_room, _SHORTEST_BEGINNING)
    for length in reversed(range(shortest, len(beginning) + 1)):
        text = beginning[:length].rstrip() + _ELLIPSIS + ending
        if clip(text) == text:
            return text
    return clip(beginning[:half_the_room].rstrip() + _ELLIPSIS + ending)
