"""The `rules` command."""

import argparse
from collections.abc import Sequence

from ..learn.book import book
from ..learn.search.search import (
    MOST_NEAREST,
    NOT_SURE,
    SearchHit,
    SearchResults,
    search,
    topic_summary,
)
from ..learn.search.terms import has_han
from ..session.companion import Companion
from ..text.words import Words
from .files import print_json

_MOST_MATCHES = 5


def print_rules(arguments: argparse.Namespace, companion: Companion) -> None:
    """Print the answer to a question, or the whole rulebook if none is asked."""
    query = " ".join(arguments.query).strip()
    words = companion.words
    # Latin letters prove nothing: people who read Chinese type topic ids and English names too.
    if has_han(query) and not arguments.json and "lang" not in arguments:
        words = Words.of("zh-TW", companion.settings)
    if query:
        results = search(query, words)
        matches = _best_hit_of_each_topic(results)[:_MOST_MATCHES]
    else:
        results = _every_topic(words)
        matches = list(results.hits)

    if arguments.json:
        print_json([_as_json(match, results, words) for match in matches])
    elif not query:
        print("\n\n".join(_topic_with_heading(match, words) for match in matches))
    elif not matches:
        print(words.say("The rulebook has no answer to that. Try other words."))
    elif results.is_sure:
        _print_answer(matches[0], matches[1:], words)
    else:
        _print_nearest_questions(results, words)


def _every_topic(words: Words) -> SearchResults:
    summaries = []
    for section in book.contents(words):
        summaries += [topic_summary(topic, words) for topic, _ in section.topics]
    return SearchResults(tuple(summaries), is_sure=True)


def _best_hit_of_each_topic(results: SearchResults) -> list[SearchHit]:
    best_by_topic: dict[str, SearchHit] = {}
    for hit in results.hits:
        best_by_topic.setdefault(hit.topic, hit)
    return list(best_by_topic.values())


def _print_answer(best: SearchHit, others: Sequence[SearchHit], words: Words) -> None:
    print(best.answer)
    print()
    print(_topic_with_heading(best, words))
    if others:
        topics = words.series(f"{other.title} ({other.topic})" for other in others)
        print()
        print(words.say("Also: {topics}", topics=topics))


def _print_nearest_questions(results: SearchResults, words: Words) -> None:
    print(words.say(NOT_SURE))
    for hit in results.hits[:MOST_NEAREST]:
        print(f"- {hit.question}")


def _topic_with_heading(match: SearchHit, words: Words) -> str:
    return f"== {match.title} ({match.topic}) ==\n\n{_topic_text(match, words)}"


def _topic_text(match: SearchHit, words: Words) -> str:
    return book.plain_text(book.article(match.topic, words))


def _as_json(match: SearchHit, results: SearchResults, words: Words) -> dict[str, object]:
    return {
        "id": match.topic,
        "title": match.title,
        "question": match.question,
        "answer": match.answer,
        "sure": results.is_sure and match == results.hits[0],
        "text": _topic_text(match, words),
    }
