"""The rules as facts that are true on their own, from data/facts/."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ..engine.events import EVENTS
from ..engine.variants import HOUSE_RULES
from . import files
from .files import LANGUAGES, ContentError, Translated

# Conditions besides a house rule or an event.
PLAYERS_KNOWN, EVENT_KNOWN = "players", "event"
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


@cache
def facts() -> Mapping[str, Fact]:
    found: dict[str, Fact] = {}
    for name in (f"facts/{file}.yaml" for file in _FILES):
        for fact, value in files.named(files.load(name), name).items():
            if fact in found:
                raise ContentError(name, f"{fact} stands twice")
            found[fact] = read_fact(fact, value, f"{name}: {fact}")
    return found


def leading_fact(topic: str) -> Fact:
    return next(fact for fact in facts().values() if fact.topic == topic)


def read_fact(fact: str, value: object, where: str) -> Fact:
    found = files.mapping(
        value, where, ("topic", "ask", *LANGUAGES), ("also", "when", "today", "faq")
    )
    usual = {language: found[language] for language in LANGUAGES}
    wordings = tuple(
        (frozenset(needs.split()), files.translated(wording, f"{where}.when.{needs}"))
        for needs, wording in files.named(found.get("when", {}), f"{where}.when").items()
    )
    events = files.texts(found.get("today", []), f"{where}.today")
    named = {*events, *(condition for needs, _ in wordings for condition in needs)}
    if unknown := named - {*EVENTS, *HOUSE_RULES, PLAYERS_KNOWN, EVENT_KNOWN}:
        raise ContentError(where, f"no event or house rule is called {sorted(unknown)}")
    return Fact(
        fact,
        files.text(found["topic"], f"{where}.topic"),
        files.texts(found.get("also", []), f"{where}.also"),
        files.translated(found["ask"], f"{where}.ask"),
        (*wordings, (frozenset(), files.translated(usual, where))),
        events,
        found.get("faq") is True,
    )
