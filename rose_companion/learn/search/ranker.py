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
from .features import features_of_term
from .query import ParsedQuery, QueryParser
from .spelling import Speller
from .terms import Phrase, SearchTerm, Thesaurus

# One point of score makes a fact e to this power times as likely.
_SHARPNESS = 4
# Added to the scores of the event that is on the table: about three times as likely.
_TODAYS_EVENT = 0.25
# A fact with less than this part of the best one's share is left out.
_CUT_OFF = 0.01
# A term that adds more than this to a fact's score is explained by that fact.
_EXPLAINS_FROM = 0.1
# More unknown terms than this say nothing more.
_MOST_UNKNOWN_TERMS = 2
# From this share for no answer, everyday words such as "today" or "win" bring no nearest questions.
_SURELY_NO_ANSWER = 0.85


class Evidence(NamedTuple):
    """What speaks for or against the best fact. The judge's stored weights go by these names."""

    score: float
    # By how much its score is above that of the next fact.
    lead: float
    # Its share of the likelihood of all the answers, from 0 to 1.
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


class _ScoredReading(NamedTuple):
    reading: ParsedQuery
    # Both are keyed by the id of a fact, or NO_ANSWER. The shares add up to 1.
    scores: dict[str, float]
    shares: dict[str, float]


class Ranker:
    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._thesaurus = Thesaurus(synonyms())
        speller = Speller(
            self._thesaurus, synonyms().of_the_game, _words_of_facts(), known_stems=scorer.weights
        )
        self._parser = QueryParser(self._thesaurus, speller)
        self._fact_by_name = _facts_by_name(self._thesaurus)

    def concepts_in(self, query: str) -> set[str]:
        concepts: set[str] = set()
        for term in self._thesaurus.terms(query):
            concepts.update(term.concepts)
        return concepts

    def rank(self, query: str, event: str | None = None) -> Ranking | None:
        """Rank the facts, or return None if the query is not about the game."""
        # A half-typed word may be read in several ways, and each fact takes the one that suits it.
        likelihoods: dict[str, float] = {}
        best_reading: dict[str, _ScoredReading] = {}
        for reading in self._parser.readings(query):
            scored = self._score(reading, event)
            if not self._is_about_the_game(scored):
                continue
            for fact, likelihood in self._likelihoods(scored):
                if likelihood > likelihoods.get(fact, 0):
                    likelihoods[fact] = likelihood
                    best_reading[fact] = scored
        if not likelihoods:
            return None

        ranked = sorted(likelihoods, key=lambda fact: likelihoods[fact], reverse=True)
        best = ranked[0]
        return Ranking(
            facts=[fact for fact in ranked if likelihoods[fact] >= _CUT_OFF * likelihoods[best]],
            evidence=self._evidence(best, best_reading[best]),
            is_asked_by_name=self._fact_named_by(best_reading[best].reading) == best,
        )

    def _fact_named_by(self, reading: ParsedQuery) -> str | None:
        """Return the fact whose own question or topic is the whole of this reading, if any."""
        return self._fact_by_name.get(self._thesaurus.units(reading.text))

    def _weights_of(self, feature: str) -> Iterator[tuple[str, float]]:
        """Yield each answer that a feature bears on, with what it adds to that answer's score."""
        # Stored flat: a place in the list of answers, its weight, another place, and so on.
        numbers = self._scorer.weights.get(feature, [])
        for place, weight in zip(numbers[::2], numbers[1::2], strict=True):
            yield self._scorer.answers[place], weight * WEIGHT_UNIT

    def _weight(self, feature: str, answer: str) -> float:
        return dict(self._weights_of(feature)).get(answer, 0)

    def _score(self, reading: ParsedQuery, event: str | None) -> _ScoredReading:
        scores = dict(zip(self._scorer.answers, self._scorer.biases, strict=True))
        for feature, strength in reading.features.items():
            for answer, weight in self._weights_of(feature):
                scores[answer] += strength * weight
        for fact in facts().values():
            if fact.topic == event:
                scores[fact.id] += _TODAYS_EVENT
        odds = {answer: math.exp(_SHARPNESS * score) for answer, score in scores.items()}
        total = sum(odds.values())
        shares = {answer: odds[answer] / total for answer in odds}
        return _ScoredReading(reading, scores, shares)

    def _is_about_the_game(self, scored: _ScoredReading) -> bool:
        """The less the words show that it is, the better some fact must fit them."""
        terms = scored.reading.terms
        if self._fact_named_by(scored.reading):
            return True
        if any(term.concepts & synonyms().of_the_game for term in terms):
            return True
        if any(term.concepts for term in terms):
            return scored.shares[NO_ANSWER] < _SURELY_NO_ANSWER
        best = max(scored.scores, key=lambda answer: scored.scores[answer])
        return bool(terms) and best != NO_ANSWER

    def _likelihoods(self, scored: _ScoredReading) -> Iterator[tuple[str, float]]:
        named = self._fact_named_by(scored.reading)
        for fact in facts():
            share = 1.0 if fact == named else scored.shares[fact]
            yield fact, share * scored.reading.trust

    def _evidence(self, fact: str, scored: _ScoredReading) -> Evidence:
        strengths = scored.reading.features
        terms = scored.reading.terms
        weights = {feature: self._weight(feature, fact) for feature in strengths}
        next_score = max(scored.scores[other] for other in facts() if other != fact)
        known_features = [feature for feature in strengths if feature in self._scorer.weights]
        opposing_features = [feature for feature in strengths if weights[feature] < 0]
        explained_terms = [term for term in terms if _is_explained(term, weights)]
        unknown_terms = [term for term in terms if not self._has_weights_for(term)]
        return Evidence(
            score=scored.scores[fact],
            lead=scored.scores[fact] - next_score,
            share=scored.shares[fact],
            share_of_no_answer=scored.shares[NO_ANSWER],
            # The squares of all the strengths add up to 1.
            known=sum(strengths[feature] ** 2 for feature in known_features),
            explained=len(explained_terms) / max(1, len(terms)),
            against=sum(strengths[feature] * -weights[feature] for feature in opposing_features),
            strangers=min(len(unknown_terms), _MOST_UNKNOWN_TERMS),
        )

    def _has_weights_for(self, term: SearchTerm) -> bool:
        return any(feature in self._scorer.weights for feature in features_of_term(term))


def _is_explained(term: SearchTerm, weights: dict[str, float]) -> bool:
    """Return whether a term points to the fact for which the features have these weights."""
    return sum(weights[feature] for feature in features_of_term(term)) > _EXPLAINS_FROM


def _words_of_facts() -> list[str]:
    """Return the English words of the facts."""
    texts = []
    for fact in facts().values():
        texts.append(fact.question["en"])
        texts += [wording["en"] for _, wording in fact.wordings]
    return re.findall(r"[a-z]{2,}", " ".join(texts).lower())


def _facts_by_name(thesaurus: Thesaurus) -> dict[Phrase, str]:
    """Map each fact's question to it, and each topic's id and title to its leading fact."""
    fact_ids = {}
    for language in LANGUAGES:
        for section in contents(Words(language)):
            for topic, heading in section.topics:
                fact_ids[thesaurus.units(topic)] = leading_fact(topic).id
                fact_ids[thesaurus.units(heading)] = leading_fact(topic).id
    for fact in facts().values():
        for question in fact.question.values():
            fact_ids[thesaurus.units(question)] = fact.id
    return fact_ids
