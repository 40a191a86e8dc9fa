"""What each command does. A front end is imported only once it is chosen."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from ..content.components import components
from ..content.files import ContentError
from ..engine.state import State
from ..record.faults import Unreadable
from ..record.source import read_file, read_stream
from ..table.settings import load_settings
from ..table.table import Table
from ..text.problems import explain, explain_save_error, printable
from ..text.words import Words, system_language
from .arguments import language_in, parse


def run(argv: Sequence[str]) -> int:
    settings = load_settings()
    words = Words(language_in(argv) or settings.language or system_language(), settings.buildings)
    arguments = parse(argv, words)
    try:
        components()
        status = _COMMANDS[arguments.command](arguments, words)
        sys.stdout.flush()
    except OSError as error:
        # Keep Python's last flush from failing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0  # The reader has had enough, as `head` does.
        cause = explain_save_error(error, words)
        return _fail(words.say("The output could not be written. {cause}", cause=cause))
    except ContentError as error:
        damaged = words.say("The app's own data is damaged. Install Rose Companion again.")
        return _fail(f"{error}\n{damaged}")
    return status


def _fail(complaint: str) -> int:
    print(complaint, file=sys.stderr)
    return 1


def _open_app(arguments: argparse.Namespace, words: Words) -> int:
    table = None
    if arguments.command == "play":
        try:
            table = Table.open(Path(arguments.file))
        except Unreadable as problem:
            return _fail(f"{printable(arguments.file)}: {explain(problem, State(), words)}")
    if not (sys.stdin and sys.stdin.isatty()):
        return _fail(words.say("The app needs a terminal. To read a record, use “replay”."))
    from ..tui.app import RoseApp

    app = RoseApp(words.language, table)
    app.run()
    return app.return_code or 0


def _replay(arguments: argparse.Namespace, words: Words) -> int:
    from ..report.standing import error_of, replay_source, standing
    from ..report.story import story

    def read() -> bytes:
        if arguments.file == "-":
            return read_stream(sys.stdin.buffer) if sys.stdin else b""
        return read_file(Path(arguments.file))

    document = replay_source(read)
    if arguments.json:
        print(json.dumps(standing(document, words), ensure_ascii=False))
    else:
        sys.stdout.writelines(f"{line}\n" for line in story(document, words))
    if error := error_of(document, words):
        sys.stdout.flush()
        return _fail(f"{printable(arguments.file)}:{error['line']}: {error['message']}")
    return 0


def _rules(arguments: argparse.Namespace, words: Words) -> int:
    from ..learn import book

    topics = [topic for section in book.contents(words) for topic, _ in section.topics]
    if query := " ".join(arguments.query).strip():
        from ..learn.search import search

        topics = [match.id for match in search(query, words, limit=5)]
    articles = [book.article(topic, words) for topic in topics]
    if arguments.json:
        found = [{"id": a.id, "title": a.title, "text": book.plain_text(a)} for a in articles]
        print(json.dumps(found, ensure_ascii=False))
    elif not articles:
        print(words.say("The rulebook has no answer to that. Try other words."))
    else:
        shown, others = (articles[:1], articles[1:]) if query else (articles, [])
        print("\n\n".join(f"== {a.title} ({a.id}) ==\n\n{book.plain_text(a)}" for a in shown))
        if others:
            titles = words.series(f"{article.title} ({article.id})" for article in others)
            print("\n" + words.say("Also: {topics}", topics=titles))
    return 0


def _aid(arguments: argparse.Namespace, words: Words) -> int:
    from ..export.aid import player_aid

    return _deliver(player_aid(words).encode(), arguments.output, words)


def _deliver(data: bytes, output: str | None, words: Words) -> int:
    if output in (None, "-"):
        sys.stdout.buffer.write(data)
        return 0
    assert output is not None
    try:
        with open(output, "xb") as stream:
            stream.write(data)
    except FileExistsError:
        return _fail(
            f"{printable(output)}: " + words.say("That file exists already. Choose a new name.")
        )
    except OSError as error:
        return _fail(f"{printable(output)}: {explain_save_error(error, words)}")
    return 0


_COMMANDS = {None: _open_app, "play": _open_app, "replay": _replay, "rules": _rules, "aid": _aid}
