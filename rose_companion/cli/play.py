"""The app itself, and the `play` command."""

import argparse
import contextlib
import sys

from ..session.companion import Companion
from ..session.hosting import Server, ServerOptions
from ..session.opening import open_game
from ..session.sharing import Sharing
from ..tui.app import RoseApp
from ..tui.terminal import sturdy_driver
from .files import BadInput, naming


async def start_server(sharing: Sharing, host: str | None, port: int | None) -> Server:
    from ..web import server  # Late, since it would treble the time to the first frame.

    return await server.start_server(sharing, host, port)


def open_app(arguments: argparse.Namespace, companion: Companion) -> None:
    given, game = vars(arguments), None
    if arguments.command == "play":
        with naming(arguments.file, companion.words):
            game = open_game(companion, arguments.file, arguments.encoding)
    screen = sys.stdout if sys.platform == "win32" else sys.stderr  # Where Textual draws.
    if not (sys.stdin and sys.stdin.isatty() and screen.isatty()):
        raise BadInput(
            companion.words.say("The app needs a terminal. To read a record, use “replay”.")
        )
    if game:
        game.autosave.leave_old_encoding()
    server_options = ServerOptions(start_server, given.get("host"), given.get("port"))
    with sturdy_driver() as driver:
        app = RoseApp(companion, server_options, game, given.get("share", False), driver)
        app.run()
    if farewell := app.farewell():
        with contextlib.suppress(OSError):  # The terminal may be gone.
            print(farewell, file=sys.stderr, flush=True)
    if app.return_code:
        sys.exit(app.return_code)
