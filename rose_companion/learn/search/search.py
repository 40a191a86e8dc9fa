"""Finds the facts that answer a question in either language, and knows when it cannot.

The ranker orders the facts. The judge then weighs the evidence for the best one, which is given as
the answer only if it is likely enough. `python -m tools.fit_search` fits both.
"""

from functools import cache
from typing import NamedTuple

from ...content.facts import Fact, facts, leading_fact
from ...content.search_weights import search_weights
from ...text.words import Words, message
from ..book.answers import NO_GAME, Circumstances, answer_of
from ..book.book import title
from .judge import chance_of_answering
from .query import LONGEST_QUERY
from .ranker import Ranker
from .terms import is_han

NOT_SURE = message("The rulebook is not sure that it can answer. The nearest questions follow.")
# How many of them are shown below that.
MOST_NEAREST = 5


class SearchHit(NamedTuple):
    topic: str
    title: str
    # Empty for a topic that was not searched for.
    fact: str = ""
    question: str = ""
    answer: str = ""


class SearchResults(NamedTuple):
    # Best first. Empty when the question is not about the game.
    hits: tuple[SearchHit, ...] = ()
    # If not, none is given as the answer, and all are offered as the nearest questions.
    is_sure: bool = False


def search(
    query: str, words: Words, table: Circumstances = NO_GAME, limit: int = 8
) -> SearchResults:
    query = query.lstrip()[:LONGEST_QUERY]
    for building, name in words.building_names.items():
        if len(name) > 2 or is_han(name):
            query = query.lower().replace(name.lower(), f" {building} ")
    ranking = _ranker().rank(query, table.event)
    if ranking is None:
        return SearchResults()
    weights = search_weights()
    named = _ranker().concepts_in(query)
    found = tuple(_found(facts()[fact], named, words, table) for fact in ranking.facts[:limit])
    chance = chance_of_answering(ranking, weights.judge)
    return SearchResults(found, chance >= weights.sure_from)


def topic_summary(topic: str, words: Words) -> SearchHit:
    return _found(leading_fact(topic), set(), words, NO_GAME)


def _found(fact: Fact, named: set[str], words: Words, table: Circumstances) -> SearchHit:
    topic = next((topic for topic in fact.also if topic in named), fact.topic)
    question, answer = words.prose(fact.question), answer_of(fact, words, table)
    return SearchHit(topic, title(topic, words), fact.id, question, answer)


def warm_up() -> None:
    """Loads the weights, so that the first query need not. Any thread may call it."""
    _ranker()


@cache
def _ranker() -> Ranker:
    return Ranker(search_weights().scorer)
