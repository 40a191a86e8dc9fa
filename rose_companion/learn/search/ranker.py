"""Orders the facts by how well they fit a question, and gathers the evidence for the best.

Each feature of the question, such as a word or two concepts in a row, adds its weight to the
scores of some facts, and to that of there being no answer.
"""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...content.facts import facts, leading_fact
from ...content.files import LANGUAGES
from ...content.search_weights import NO_ANSWER, WEIGHT_UNIT, Scorer
from ...content.synonyms import synonyms
from ...text.words import Words
from ..book.book import contents
from .query import ParsedQuery, Reader
from .terms import Lexicon, Phrase, SearchTerm, features_of_term

# One point of score makes a fact e to this power times as likely.
_SHARPNESS = 4
# Added to the scores of the event that is on the table: about three times as likely.
_TODAYS_EVENT = 0.25
# A fact with less than this part of the best one's share is left out.
_CUT_OFF = 0.01
# A term that adds more than this to a fact's score is explained by that fact.
_EXPLAINS_FROM = 0.1
# More unknown terms than this say nothing more.
_MOST_STRANGERS = 2
# From this share for no answer, everyday words such as "today" or "win" bring no nearest questions.
_SURELY_NO_ANSWER = 0.85


class Evidence(NamedTuple):
    """What speaks for or against the best fact."""

    score: float
    # Over the score of the next fact.
    lead: float
    # Of the likelihood of all the answers.
    share: float
    share_of_no_answer: float
    # How much of the question was met among the examples, from 0 to 1.
    known: float
    # The part of the question's terms that point to the fact.
    explained: float
    # What the features that point away from it take off its score.
    against: float
    # How many of its terms were never met, such as the name of another game.
    strangers: int


class Ranking(NamedTuple):
    # Ids, best first.
    facts: list[str]
    evidence: Evidence
    # The query is the best fact's own question, or the name of its topic.
    is_asked_by_name: bool


class _Scored(NamedTuple):
    reading: ParsedQuery
    # Both by the id of a fact, or NO_ANSWER.
    scores: dict[str, float]
    shares: dict[str, float]


class Ranker:
    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._lexicon = Lexicon(synonyms())
        self._reader = Reader(self._lexicon, synonyms().of_the_game, _spellings(), scorer.weights)
        self._fact_by_name = _facts_by_name(self._lexicon)

    def concepts_in(self, query: str) -> set[str]:
        return {concept for term in self._lexicon.terms(query) for concept in term.concepts}

    def rank(self, query: str, event: str | None = None) -> Ranking | None:
        """None if the query is not about the game."""
        scored = [self._score(reading, event) for reading in self._reader.readings(query)]
        # A half-typed word may be read in several ways, and each fact takes its best.
        merits: dict[str, float] = {}
        best_reading: dict[str, _Scored] = {}
        for each in filter(self._is_about_the_game, scored):
            for fact, merit in self._merits(each):
                if merit > merits.get(fact, 0):
                    merits[fact] = merit
                    best_reading[fact] = each
        if not merits:
            return None
        ranked = sorted(merits, key=merits.__getitem__, reverse=True)
        best = ranked[0]
        likely = [fact for fact in ranked if merits[fact] >= _CUT_OFF * merits[best]]
        chosen = best_reading[best]
        return Ranking(likely, self._evidence(best, chosen), self._named(chosen.reading) == best)

    def _named(self, reading: ParsedQuery) -> str | None:
        return self._fact_by_name.get(self._lexicon.units(reading.text))

    def _weights_of(self, feature: str) -> Iterator[tuple[str, float]]:
        numbers = self._scorer.weights.get(feature, [])
        for place, weight in zip(numbers[::2], numbers[1::2], strict=True):
            yield self._scorer.answers[place], weight * WEIGHT_UNIT

    def _weight(self, feature: str, answer: str) -> float:
        return dict(self._weights_of(feature)).get(answer, 0)

    def _score(self, reading: ParsedQuery, event: str | None) -> _Scored:
        scores = dict(zip(self._scorer.answers, self._scorer.biases, strict=True))
        for feature, strength in reading.features.items():
            for answer, weight in self._weights_of(feature):
                scores[answer] += strength * weight
        for fact in facts().values():
            if fact.topic == event:
                scores[fact.id] += _TODAYS_EVENT
        odds = {answer: math.exp(_SHARPNESS * score) for answer, score in scores.items()}
        total = sum(odds.values())
        return _Scored(reading, scores, {answer: odds[answer] / total for answer in odds})

    def _is_about_the_game(self, scored: _Scored) -> bool:
        """The less the words show that it is, the better some fact must fit them."""
        terms = scored.reading.terms
        if self._named(scored.reading):
            return True
        if any(term.concepts & synonyms().of_the_game for term in terms):
            return True
        if any(term.concepts for term in terms):
            return scored.shares[NO_ANSWER] < _SURELY_NO_ANSWER
        best = max(scored.scores, key=scored.scores.__getitem__)
        return bool(terms) and best != NO_ANSWER

    def _merits(self, scored: _Scored) -> Iterator[tuple[str, float]]:
        named = self._named(scored.reading)
        for fact in facts():
            share = 1.0 if fact == named else scored.shares[fact]
            yield fact, share * scored.reading.trust

    def _evidence(self, fact: str, scored: _Scored) -> Evidence:
        features = scored.reading.features
        terms = scored.reading.terms
        weights = {feature: self._weight(feature, fact) for feature in features}
        explained = 0
        for term in terms:
            if sum(weights[feature] for feature in features_of_term(term)) > _EXPLAINS_FROM:
                explained += 1
        strangers = sum(map(self._is_stranger, terms))
        next_score = max(scored.scores[other] for other in facts() if other != fact)
        known = [strength for name, strength in features.items() if name in self._scorer.weights]
        return Evidence(
            score=scored.scores[fact],
            lead=scored.scores[fact] - next_score,
            share=scored.shares[fact],
            share_of_no_answer=scored.shares[NO_ANSWER],
            known=sum(strength**2 for strength in known),
            explained=explained / max(1, len(terms)),
            against=sum(features[name] * -weight for name, weight in weights.items() if weight < 0),
            strangers=min(strangers, _MOST_STRANGERS),
        )

    def _is_stranger(self, term: SearchTerm) -> bool:
        return not any(feature in self._scorer.weights for feature in features_of_term(term))


def _spellings() -> list[str]:
    """The English words of the facts."""
    texts = []
    for fact in facts().values():
        texts.append(fact.question["en"])
        texts += [wording["en"] for _, wording in fact.wordings]
    return re.findall(r"[a-z]{2,}", " ".join(texts).lower())


def _facts_by_name(lexicon: Lexicon) -> dict[Phrase, str]:
    found = {}
    for language in LANGUAGES:
        for section in contents(Words(language)):
            for topic, heading in section.topics:
                found[lexicon.units(topic)] = leading_fact(topic).id
                found[lexicon.units(heading)] = leading_fact(topic).id
    for fact in facts().values():
        for question in fact.question.values():
            found[lexicon.units(question)] = fact.id
    return found
