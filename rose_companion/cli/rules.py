"""The `rules` command."""

import argparse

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
    words, query = companion.words, " ".join(arguments.query).strip()
    # Latin letters prove nothing: people who read Chinese type topic ids and English names too.
    if has_han(query) and not arguments.json and "lang" not in arguments:
        words = Words.of("zh-TW", companion.settings)
    topics = (topic for section in book.contents(words) for topic, _ in section.topics)
    findings = (
        search(query, words)
        if query
        else SearchResults(tuple(topic_summary(t, words) for t in topics), True)
    )
    best_of_topic: dict[str, SearchHit] = {}
    for found in findings.hits:
        best_of_topic.setdefault(found.topic, found)
    matches = list(best_of_topic.values())[: _MOST_MATCHES if query else None]
    if arguments.json:
        print_json([_as_json(match, findings, words) for match in matches])
    elif not query:
        print("\n\n".join(_topic(match, words) for match in matches))
    elif not matches:
        print(words.say("The rulebook has no answer to that. Try other words."))
    elif findings.is_sure:
        print(f"{matches[0].answer}\n\n{_topic(matches[0], words)}")
        if others := words.series(f"{match.title} ({match.topic})" for match in matches[1:]):
            print("\n" + words.say("Also: {topics}", topics=others))
    else:
        print(words.say(NOT_SURE))
        print(*(f"- {found.question}" for found in findings.hits[:MOST_NEAREST]), sep="\n")


def _topic(match: SearchHit, words: Words) -> str:
    text = book.plain_text(book.article(match.topic, words))
    return f"== {match.title} ({match.topic}) ==\n\n{text}"


def _as_json(match: SearchHit, findings: SearchResults, words: Words) -> dict[str, object]:
    return {
        "id": match.topic,
        "title": match.title,
        "question": match.question,
        "answer": match.answer,
        "sure": findings.is_sure and match == findings.hits[0],
        "text": book.plain_text(book.article(match.topic, words)),
    }
