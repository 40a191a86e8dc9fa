"""The rulebook as front ends receive it: plain text with no markup."""

from typing import Literal, NamedTuple

from .pictures import Picture

Kind = Literal["text", "bullet", "heading", "ruling", "in-force", "entry", "outcome", "term"]


class Passage(NamedTuple):
    """An `entry` is a line of a worked example's record, and an `outcome` what came of it.
    `in-force` is a house rule that this table has switched on."""

    kind: Kind
    text: str
    # The topic that it leads to, if any.
    link: str = ""
    # Drawn below it. They only show what the text says, so plain text does without them.
    pictures: tuple[Picture, ...] = ()


class Article(NamedTuple):
    """Both languages have the same passages in the same order, so they can stand side by side."""

    id: str
    title: str
    passages: tuple[Passage, ...]
    # The id and title of each related topic.
    links: tuple[tuple[str, str], ...]


class Section(NamedTuple):
    title: str
    topics: tuple[tuple[str, str], ...]
