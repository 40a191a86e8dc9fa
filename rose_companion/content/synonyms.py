"""Loads data/search.yaml: the words that players use, and the topics that they point to."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from .files import ContentError, load, mapping, text

_FILE = "search.yaml"


class Cue(NamedTuple):
    """Holds when a query has one of each set in `needs`, and nothing in `bars`."""

    needs: tuple[frozenset[str], ...]
    bars: frozenset[str]
    weight: float


class Synonyms(NamedTuple):
    concepts: Mapping[str, tuple[str, ...]]
    # The concepts that show by themselves that a query is about this game.
    of_the_game: frozenset[str]
    fillers: tuple[str, ...]
    cues: Mapping[str, tuple[Cue, ...]]
    # A house rule's further cues, at a table that plays it.
    cues_in_force: Mapping[str, tuple[Cue, ...]]
    # For str.translate: each form of a character to the one that stands for them all.
    folding: Mapping[int, str]


@cache
def synonyms() -> Synonyms:
    return read_synonyms(load(_FILE))


def read_synonyms(data: object) -> Synonyms:
    sections = ("game", "concepts", "fillers", "cues", "cues_in_force", "characters")
    found = mapping(data, _FILE, sections)
    game = _named(found["game"], "game")
    concepts = {
        name: _words(words, name)
        for name, words in (game | _named(found["concepts"], "concepts")).items()
    }

    def cues(section: str) -> dict[str, tuple[Cue, ...]]:
        return {
            topic: tuple(
                _cue(parts, weight, concepts, f"{_FILE}: {section}.{topic}")
                for parts, weight in _named(listed, f"{section}.{topic}").items()
            )
            for topic, listed in _named(found[section], section).items()
        }

    folding = {
        ord(form): forms[-1]
        for forms in _words(found["characters"], "characters")
        for form in forms[:-1]
    }
    fillers = _words(found["fillers"], "fillers")
    return Synonyms(
        concepts, frozenset(game), fillers, cues("cues"), cues("cues_in_force"), folding
    )


def _named(value: object, where: str) -> dict[str, object]:
    where = f"{_FILE}: {where}"
    if not isinstance(value, dict):
        raise ContentError(where, "expected a mapping")
    return {text(key, where): item for key, item in value.items()}


def _words(value: object, where: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text(value, f"{_FILE}: {where}").split())


def _cue(written: str, weight: object, concepts: Mapping[str, object], where: str) -> Cue:
    if unknown := [name for name in re.split(r"[ |>!]+", written) if name not in concepts]:
        raise ContentError(where, f"unknown concepts {unknown}")
    if not isinstance(weight, int | float):
        raise ContentError(where, f"expected a number, found {weight!r}")
    parts = written.split()
    return Cue(
        tuple(frozenset(part.split("|")) for part in parts if not part.startswith("!")),
        frozenset(part[1:] for part in parts if part.startswith("!")),
        weight,
    )
