"""The rulebook as front ends receive it: plain text with no markup."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from .pictures import Picture

PassageKind = Literal["text", "bullet", "heading", "ruling", "in-force", "entry", "outcome", "term"]


class Passage(NamedTuple):
    """One paragraph of an article.

    An `entry` is a line of a worked example's record, and an `outcome` is what came of it.
    `in-force` is a house rule that this table has switched on.
    """

    kind: PassageKind
    text: str
    # The topic that it leads to, if any.
    link: str = ""
    # Drawn below it. They only show what the text says, so plain text does without them.
    pictures: tuple[Picture, ...] = ()


class Article(NamedTuple):
    """A topic. Both languages have its passages in the same order, to stand side by side."""

    id: str
    title: str
    passages: tuple[Passage, ...]
    # The id and title of each related topic.
    links: tuple[tuple[str, str], ...]


class Section(NamedTuple):
    """A chapter in the table of contents."""

    title: str
    # The id and title of each topic.
    topics: tuple[tuple[str, str], ...]


def with_pictures(passages: list[Passage], pictures: Iterable[Picture]) -> list[Passage]:
    """Return the passages with these pictures below the last one."""
    if not passages:
        return []
    last = passages[-1]._replace(pictures=tuple(pictures))
    return [*passages[:-1], last]
