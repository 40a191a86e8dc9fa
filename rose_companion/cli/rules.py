"""The `rules` command."""

import argparse

from ..learn import book
from ..learn.search import search
from ..session.companion import Companion
from .files import print_json


def print_rules(arguments: argparse.Namespace, companion: Companion) -> None:
    words = companion.words
    topics = [topic for section in book.contents(words) for topic, _ in section.topics]
    if query := " ".join(arguments.query).strip():
        topics = [match.id for match in search(query, words, limit=5)]
    articles = [book.article(topic, words) for topic in topics]
    if arguments.json:
        found = [{"id": a.id, "title": a.title, "text": book.plain_text(a)} for a in articles]
        print_json(found)
    elif not articles:
        print(words.say("The rulebook has no answer to that. Try other words."))
    else:
        shown, others = (articles[:1], articles[1:]) if query else (articles, [])
        print("\n\n".join(f"== {a.title} ({a.id}) ==\n\n{book.plain_text(a)}" for a in shown))
        if others:
            titles = words.series(f"{article.title} ({article.id})" for article in others)
            print("\n" + words.say("Also: {topics}", topics=titles))
