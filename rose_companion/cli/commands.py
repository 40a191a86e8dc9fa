"""What each command does. Each imports what it needs only once it is chosen."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..content.components import components
from ..content.files import ContentError
from ..engine.state import State
from ..export.replay_json import replay_json
from ..record.faults import Unreadable
from ..storage.saved_game import SavedGame
from ..storage.settings import SettingsFile, load_settings
from ..text.problems import explain, explain_save_error, explain_settings, printable
from ..text.words import Words, system_language
from .arguments import language_in, parse
from .files import BadInput, deliver, print_json, read_record, require_whole, warn, whole_record

if TYPE_CHECKING:
    from ..session.sharing import Server, Sharing


def run(argv: Sequence[str]) -> int:
    stored = SettingsFile()
    settings = stored.now
    words = Words(language_in(argv) or settings.language or system_language(), settings.buildings)
    arguments = parse(argv, words)
    if stored.trouble and arguments.command not in (None, "play"):  # The app says so itself.
        warn(explain_settings(stored.trouble, stored.path, words))
    try:
        try:
            components()
            _COMMANDS[arguments.command](arguments, words)
        finally:
            sys.stdout.flush()
    except BadInput as error:
        return _fail(str(error))
    except ContentError as error:
        damaged = words.say("The app's own data is damaged. Install Rose Companion again.")
        return _fail(f"{error}\n{damaged}")
    except OSError as error:
        # Keep Python's last flush from failing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        is_windows_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
        if isinstance(error, BrokenPipeError) or is_windows_pipe:
            return 0  # The reader has had enough, as `head` does.
        cause = explain_save_error(error, words)
        return _fail(words.say("The output could not be written. {cause}", cause=cause))
    return 0


def _fail(complaint: str) -> int:
    warn(complaint)
    return 1


async def start_server(sharing: "Sharing", host: str | None, port: int | None) -> "Server":
    from ..web import server

    return await server.start_server(sharing, host, port)


def _open_app(arguments: argparse.Namespace, words: Words) -> None:
    table = None
    if arguments.command == "play":
        try:
            table = SavedGame.open(Path(arguments.file))
        except Unreadable as problem:
            cause = explain(problem, State(), words)
            raise BadInput(f"{printable(arguments.file)}: {cause}") from None
    screen = sys.stdout if sys.platform == "win32" else sys.stderr  # Where Textual draws.
    if not (sys.stdin and sys.stdin.isatty() and screen.isatty()):
        raise BadInput(words.say("The app needs a terminal. To read a record, use “replay”."))
    from ..tui.app import RoseApp
    from ..tui.terminal import sturdy_driver

    given = vars(arguments)
    share_at = given.get("host"), given.get("port")
    with sturdy_driver() as driver:
        shares = given.get("share", False)
        app = RoseApp(words.language, table, start_server, share_at, shares, driver)
        app.run()
    if app.return_code:
        sys.exit(app.return_code)


def _replay(arguments: argparse.Namespace, words: Words) -> None:
    from ..text.story import story

    document = read_record(arguments.file, words)
    if arguments.json:
        print_json(replay_json(document, words))
    else:
        sys.stdout.writelines(f"{line}\n" for line in story(document, words))
    require_whole(document, arguments.file, words)


def _rules(arguments: argparse.Namespace, words: Words) -> None:
    from ..learn import book

    topics = [topic for section in book.contents(words) for topic, _ in section.topics]
    if query := " ".join(arguments.query).strip():
        from ..learn.search import search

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


def _aid(arguments: argparse.Namespace, words: Words) -> None:
    from ..export.aid import player_aid

    deliver(player_aid(words).encode(), arguments.output, words)


def _advise(arguments: argparse.Namespace, words: Words) -> None:
    from .advice import advise

    advise(arguments, words)


def _export(arguments: argparse.Namespace, words: Words) -> None:
    from ..export.formats import CannotExport, export

    document = whole_record(arguments.file, words)
    try:
        data = export(document, arguments.kind, words, load_settings().aliases)
    except CannotExport as error:
        raise BadInput(f"{printable(arguments.file)}: {error}") from None
    deliver(data, arguments.output, words)


def _stats(arguments: argparse.Namespace, words: Words) -> None:
    from .stats import stats

    stats(arguments, words)


_COMMANDS = {
    None: _open_app,
    "play": _open_app,
    "replay": _replay,
    "rules": _rules,
    "aid": _aid,
    "advise": _advise,
    "export": _export,
    "stats": _stats,
}
