"""The words that players use for each thing, from data/search.yaml."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from voluptuous import Schema

from .schemas import load_checked, mapping, text


class Synonyms(NamedTuple):
    concepts: Mapping[str, tuple[str, ...]]
    # The concepts that show by themselves that a query is about this game.
    of_the_game: frozenset[str]
    fillers: tuple[str, ...]
    # For str.translate: each form of a character to the one that stands for them all.
    folding: Mapping[int, str]


@cache
def synonyms() -> Synonyms:
    concepts = Schema({text: _split_words})
    schema = mapping(
        {
            "game": concepts,
            "concepts": concepts,
            "fillers": _split_words,
            "characters": _split_words,
        }
    )
    fields = load_checked("search.yaml", schema)
    folding = {}
    # Each group is the ways to write one Chinese character, and the last stands for them all.
    for group in fields["characters"]:
        standard_form = group[-1]
        for form in group[:-1]:
            folding[ord(form)] = standard_form
    return Synonyms(
        concepts=fields["game"] | fields["concepts"],
        of_the_game=frozenset(fields["game"]),
        fillers=fields["fillers"],
        folding=folding,
    )


def _split_words(value: object) -> tuple[str, ...]:
    """Split a text at its spaces. An underscore stands for a space within a phrase."""
    return tuple(word.replace("_", " ") for word in text(value).split())
