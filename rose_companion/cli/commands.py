"""Runs the chosen command, and turns what goes wrong into a sentence and a status."""

import argparse
import errno
import os
import sys
from collections.abc import Callable, Sequence

from ..content.components import components
from ..content.files import ContentError
from ..session.companion import Companion
from ..session.declined import Declined
from ..text.file_trouble import explain_save_error
from .arguments import language_in, parse
from .files import BadInput, warn


def run(argv: Sequence[str]) -> int:
    companion = Companion(language_in(argv))
    words = companion.words
    arguments = parse(argv, words)
    # The app says so itself.
    if arguments.command not in (None, "play") and (trouble := companion.settings_trouble()):
        warn(trouble)
    try:
        try:
            components()
            _command(arguments)(arguments, companion)
        finally:
            sys.stdout.flush()
    except Declined as error:
        return _fail(error.message(words))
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


def _command(arguments: argparse.Namespace) -> Callable[[argparse.Namespace, Companion], None]:
    """Imported only once chosen, so that none waits for what another needs."""
    match arguments.command:
        case "replay":
            from .replay import print_replay as command
        case "rules" if arguments.html:
            from .exporting import export_book as command
        case "rules":
            from .rules import print_rules as command
        case "advise":
            from .advice import print_advice as command
        case "export":
            from .exporting import export_game as command
        case "aid":
            from .exporting import export_aid as command
        case "stats":
            from .stats import print_stats as command
        case _:
            from .play import open_app as command
    return command
