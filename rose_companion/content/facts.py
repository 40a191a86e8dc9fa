"""The rules as facts that are true on their own, from data/facts/."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from voluptuous import Schema

from ..engine.events import EVENTS
from ..engine.variants import HOUSE_RULES
from .files import ContentError, Translated
from .schemas import (
    LANGUAGE_KEYS,
    TEXTS,
    TRANSLATED,
    load_checked,
    mapping,
    text,
    translations_in,
    validate,
)

# Conditions besides a house rule or an event.
PLAYERS_KNOWN = "players"
EVENT_KNOWN = "event"
_FILES = ("game", "turn", "days", "events")


class Fact(NamedTuple):
    id: str
    topic: str
    # Topics that it belongs to as well, for a question that names one of them.
    also: tuple[str, ...]
    question: Translated
    # Each with what must hold at the table. The last needs nothing.
    wordings: tuple[tuple[frozenset[str], Translated], ...]
    # The events that add to it on their day.
    events: tuple[str, ...]
    is_frequent: bool


_FACT_SCHEMA = mapping(
    {"topic": text, "ask": TRANSLATED, **LANGUAGE_KEYS},
    optional={"also": TEXTS, "when": Schema({text: TRANSLATED}), "today": TEXTS, "faq": bool},
)


@cache
def facts() -> Mapping[str, Fact]:
    facts_by_id: dict[str, Fact] = {}
    for file_stem in _FILES:
        file_name = f"facts/{file_stem}.yaml"
        for fact_id, value in load_checked(file_name, Schema({text: object})).items():
            if fact_id in facts_by_id:
                raise ContentError(file_name, f"{fact_id} stands twice")
            facts_by_id[fact_id] = read_fact(fact_id, value, f"{file_name}: {fact_id}")
    return facts_by_id


def leading_fact(topic: str) -> Fact:
    """Return the first fact about this topic."""
    return next(fact for fact in facts().values() if fact.topic == topic)


def read_fact(fact_id: str, loaded_yaml: object, source: str) -> Fact:
    """Build one fact. Raise `ContentError`, naming `source`, if it is bad."""
    fields = validate(loaded_yaml, _FACT_SCHEMA, source)
    wordings = [
        (frozenset(conditions.split()), wording)
        for conditions, wording in fields.get("when", {}).items()
    ]
    wordings.append((frozenset(), translations_in(fields)))
    events = fields.get("today", ())

    names_used = set(events)
    for conditions, _ in wordings:
        names_used |= conditions
    unknown = names_used - {*EVENTS, *HOUSE_RULES, PLAYERS_KNOWN, EVENT_KNOWN}
    if unknown:
        raise ContentError(source, f"no event or house rule is called {sorted(unknown)}")
    return Fact(
        id=fact_id,
        topic=fields["topic"],
        also=fields.get("also", ()),
        question=fields["ask"],
        wordings=tuple(wordings),
        events=events,
        is_frequent=fields.get("faq", False),
    )
