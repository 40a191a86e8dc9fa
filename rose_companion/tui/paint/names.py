"""Players' names, cut to a number of cells. Names that stand together stay distinct."""

from collections.abc import Collection, Iterable
from functools import partial

from rich.cells import cell_len

from ...text.short_names import short_names
from ...text.words import Words
from .cells import clip

# In fewer cells a name is no longer recognised.
SHORTEST_NAME = 6


def clip_names(names: Iterable[str], width: int) -> dict[str, str]:
    return short_names(names, partial(clip, width=width))


def clip_name(name: str, among: Iterable[str], width: int) -> str:
    return clip_names([*among, name], width)[name]


def name_list(names: Collection[str], width: int, words: Words) -> str:
    """Long names give way first. If that is not enough, the last names are left out whole."""
    shown = list(names)
    for room in range(width, SHORTEST_NAME - 1, -1):
        shown = list(clip_names(names, room).values())
        if cell_len(words.series(shown)) <= width:
            return words.series(shown)
    while shown and cell_len(words.series([*shown, "⋯"])) > width:
        shown.pop()
    return words.series([*shown, "⋯"])
