"""The words that players use for each thing, from data/search.yaml."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from .files import load, mapping, named, text

_FILE = "search.yaml"


class Synonyms(NamedTuple):
    concepts: Mapping[str, tuple[str, ...]]
    # The concepts that show by themselves that a query is about this game.
    of_the_game: frozenset[str]
    fillers: tuple[str, ...]
    # For str.translate: each form of a character to the one that stands for them all.
    folding: Mapping[int, str]


@cache
def synonyms() -> Synonyms:
    found = mapping(load(_FILE), _FILE, ("game", "concepts", "fillers", "characters"))
    game, others = (
        named(found[section], f"{_FILE}: {section}") for section in ("game", "concepts")
    )
    folding = {
        ord(form): forms[-1]
        for forms in _words(found["characters"], "characters")
        for form in forms[:-1]
    }
    concepts = {name: _words(words, name) for name, words in (game | others).items()}
    return Synonyms(concepts, frozenset(game), _words(found["fillers"], "fillers"), folding)


def _words(value: object, where: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text(value, f"{_FILE}: {where}").split())
