"""The app itself, and the `play` command."""

import argparse
import sys

from ..session.companion import Companion
from ..session.hosting import Server, ServerOptions
from ..session.library.opening import open_game
from ..session.phones.sharing import Sharing
from ..tui.app import RoseApp
from ..tui.terminal import sturdy_driver
from .files import BadInput, errors_about_file, warn


async def start_server(sharing: Sharing, host: str | None, port: int | None) -> Server:
    from ..web.http_host import server  # Late, since it would treble the time to the first frame.

    return await server.start_server(sharing, host, port)


def open_app(arguments: argparse.Namespace, companion: Companion) -> None:
    game = None
    if arguments.command == "play":
        with errors_about_file(arguments.file, companion.words):
            game = open_game(companion, arguments.file, arguments.encoding)
    if not _has_terminal():
        raise BadInput(
            companion.words.say("The app needs a terminal. To read a record, use “replay”.")
        )
    if game:
        game.autosave.leave_old_encoding()
    # Only `play` has the options for sharing.
    options = vars(arguments)
    server_options = ServerOptions(start_server, options.get("host"), options.get("port"))
    with sturdy_driver() as driver:
        app = RoseApp(companion, server_options, game, options.get("share", False), driver)
        app.run()
    farewell = app.farewell()
    if farewell:
        warn(farewell)
    if app.return_code:
        sys.exit(app.return_code)


def _has_terminal() -> bool:
    # This is the stream that Textual draws on.
    screen = sys.stdout if sys.platform == "win32" else sys.stderr
    return sys.stdin is not None and sys.stdin.isatty() and screen.isatty()
