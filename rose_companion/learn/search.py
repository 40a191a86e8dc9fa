"""Finds the facts that answer a question in either language.

Each feature of the question, such as a word or two concepts in a row, adds its weight to some
facts. The weights are fitted to example questions by `python -m tests.benchmarks.search_fit`.
"""

import math
import re
from functools import cache
from typing import NamedTuple

from ..content.facts import Fact, facts, leading_fact
from ..content.files import LANGUAGES
from ..content.synonyms import WEIGHT_UNIT, search_weights, synonyms
from ..engine.events import EVENTS
from ..text.words import Words
from .answers import NO_GAME, Circumstances, answer_of
from .book import contents, title
from .search_query import LONGEST_QUERY, ParsedQuery, Reader
from .search_terms import Lexicon, is_han

# Below this chance the best fact was usually wrong in trials, so it is only offered.
SURE_FROM = 0.2
# Between an event and another rule, a fact with less of a lead was usually wrong.
_CLEAR_LEAD = 1.3
# A fact with less than this share of the best one's chance is left out.
_CUT_OFF = 0.03
# How much likelier a question is to be about the event that is on the table.
_TODAYS_EVENT = 3.0
_FAMILIAR_FROM = 0.9


class Found(NamedTuple):
    topic: str
    title: str
    # Empty for a topic that was not searched for.
    fact: str = ""
    question: str = ""
    answer: str = ""


class Findings(NamedTuple):
    # Best first. Empty when the question is not about the game.
    found: tuple[Found, ...] = ()
    # If not, none is given as the answer, and all are offered as the nearest questions.
    is_sure: bool = False


def search(query: str, words: Words, table: Circumstances = NO_GAME, limit: int = 8) -> Findings:
    query = query.lstrip()[:LONGEST_QUERY]
    for building, name in words.building_names.items():
        if len(name) > 2 or is_han(name):
            query = query.lower().replace(name.lower(), f" {building} ")
    chances = _finder().chances(query, table.event) if query else {}
    ranked = sorted(chances, key=lambda fact: -chances[fact])
    likely = [fact for fact in ranked if chances[fact] >= _CUT_OFF * chances[ranked[0]]]
    named = _finder().concepts_in(query)
    found = tuple(_found(facts()[fact], named, words, table) for fact in likely[:limit])
    return Findings(found, bool(found) and _is_sure(ranked[0], chances))


def _is_sure(best: str, chances: dict[str, float]) -> bool:
    """Two close facts of the usual rules often both answer, but an event says otherwise."""
    rival = max(chances[fact] for fact in chances if _event_of(fact) != _event_of(best))
    return chances[best] >= max(SURE_FROM, _CLEAR_LEAD * rival)


def _event_of(fact: str) -> str | None:
    return topic if (topic := facts()[fact].topic) in EVENTS else None


def gist_of(topic: str, words: Words) -> Found:
    return _found(leading_fact(topic), set(), words, NO_GAME)


def _found(fact: Fact, named: set[str], words: Words, table: Circumstances) -> Found:
    topic = next((topic for topic in fact.also if topic in named), fact.topic)
    question, answer = words.prose(fact.question), answer_of(fact, words, table)
    return Found(topic, title(topic, words), fact.id, question, answer)


def warm_up() -> None:
    """Loads the weights, so that the first query need not. Any thread may call it."""
    _finder()


class _Finder:
    def __init__(self) -> None:
        self._answers, self._weights = search_weights()
        self._lexicon = Lexicon(synonyms())
        english = " ".join(
            w["en"] + f.question["en"] for f in facts().values() for _, w in f.wordings
        )
        spellings = re.findall(r"[a-z]{2,}", english.lower())
        self._reader = Reader(self._lexicon, synonyms().of_the_game, spellings, self._weights)
        self._named = {
            self._lexicon.units(name): leading_fact(topic).id
            for section in (s for language in LANGUAGES for s in contents(Words(language)))
            for topic, heading in section.topics
            for name in (topic, heading)
        }
        for fact in facts().values():
            self._named |= {self._lexicon.units(text): fact.id for text in fact.question.values()}

    def concepts_in(self, query: str) -> set[str]:
        return {concept for term in self._lexicon.terms(query) for concept in term.concepts}

    def chances(self, query: str, event: str | None) -> dict[str, float]:
        """A half-typed word may be read in several ways, and each fact takes its best."""
        best: dict[str, float] = {}
        for reading in self._reader.readings(query):
            for fact, chance in self._chances(reading, event).items():
                best[fact] = max(best.get(fact, 0), chance * reading.trust)
        return best

    def _chances(self, reading: ParsedQuery, event: str | None) -> dict[str, float]:
        scores = [0.0] * len(self._answers)
        for feature, strength in reading.features.items():
            weights = self._weights.get(feature, ())
            for place, weight in zip(weights[::2], weights[1::2], strict=True):
                scores[place] += strength * weight * WEIGHT_UNIT
        odds = dict(zip(self._answers, map(math.exp, scores), strict=True))
        for fact in facts().values():
            odds[fact.id] *= _TODAYS_EVENT if fact.topic == event else 1
        total = sum(odds.values())
        chances = {fact: odds[fact] / total for fact in facts()}
        if named := self._named.get(self._lexicon.units(reading.text)):
            return {fact: 1.0 if fact == named else chance / 2 for fact, chance in chances.items()}
        lead = max(chances.values()) - odds[""] / total
        return chances if self._is_about_the_game(reading, lead) else {}

    def _is_about_the_game(self, reading: ParsedQuery, lead: float) -> bool:
        """Everyday words such as "today" or "win" are not enough among words never seen,
        unless the best fact has a good `lead` over the chance that none is meant."""
        if any(term.concepts & synonyms().of_the_game for term in reading.terms):
            return True
        strengths = reading.features.items()
        familiar = sum(strength**2 for feature, strength in strengths if feature in self._weights)
        return bool(reading.terms) and familiar + lead >= _FAMILIAR_FROM


@cache
def _finder() -> _Finder:
    return _Finder()
