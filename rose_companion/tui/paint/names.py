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
    """Return a short form for each name, such that no two read the same."""
    return short_names(names, partial(clip, width=width))


def clip_name(name: str, among: Iterable[str], width: int) -> str:
    """Return a short form of one name, which differs from those of the names `among`."""
    return clip_names([*among, name], width)[name]


def name_list(names: Collection[str], width: int, words: Words) -> str:
    """List the names in `width` cells. Long ones are cut first, then the last are left out."""
    shown = list(names)
    for name_width in range(width, SHORTEST_NAME - 1, -1):
        shown = list(clip_names(names, name_width).values())
        if cell_len(words.series(shown)) <= width:
            return words.series(shown)
    while shown and cell_len(words.series([*shown, "⋯"])) > width:
        shown.pop()
    return words.series([*shown, "⋯"])
