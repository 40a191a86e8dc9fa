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
from ..text.words import Words
from .arguments import parse
from .files import BadInput, warn
from .parser import find_language_option

Command = Callable[[argparse.Namespace, Companion], None]


def run(argv: Sequence[str]) -> int:
    companion = Companion(find_language_option(argv))
    words = companion.words
    arguments = parse(argv, words)
    opens_the_app = arguments.command in (None, "play")
    if not opens_the_app:  # The app shows this on its own screen.
        trouble = companion.settings_problem()
        if trouble:
            warn(trouble)
    try:
        _run_command(arguments, companion)
    except Declined as error:
        return _fail(error.message(words))
    except BadInput as error:
        return _fail(str(error))
    except ContentError as error:
        damaged = words.say("The app's own data is damaged. Install Rose Companion again.")
        return _fail(f"{error}\n{damaged}")
    except OSError as error:
        return _handle_output_error(error, words)
    return 0


def _run_command(arguments: argparse.Namespace, companion: Companion) -> None:
    try:
        components()  # Damaged data is reported before a command has done anything.
        command = _import_command(arguments)
        command(arguments, companion)
    finally:
        sys.stdout.flush()


def _handle_output_error(error: OSError, words: Words) -> int:
    # Keep Python's last flush from failing again.
    null_device = os.open(os.devnull, os.O_WRONLY)
    os.dup2(null_device, sys.stdout.fileno())
    is_closed_windows_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
    if isinstance(error, BrokenPipeError) or is_closed_windows_pipe:
        return 0  # The reader has had enough, as `head` does.
    cause = explain_save_error(error, words)
    return _fail(words.say("The output could not be written. {cause}", cause=cause))


def _fail(complaint: str) -> int:
    warn(complaint)
    return 1


def _import_command(arguments: argparse.Namespace) -> Command:
    """Import only the chosen command, so that it does not wait for what the others need."""
    match arguments.command:
        case "replay":
            from .replay import print_replay as command
        case "rules" if arguments.html:
            from .exporting import export_book as command
        case "rules":
            from .rules import print_rules as command
        case "advise":
            from .advice import print_advice as command
        case "export" if arguments.all:
            from .exporting import export_all_games as command
        case "export":
            from .exporting import export_game as command
        case "aid":
            from .exporting import export_aid as command
        case "stats":
            from .stats import print_stats as command
        case "backup":
            from .backup import back_up as command
        case "restore":
            from .backup import restore as command
        case _:
            from .play import open_app as command
    return command
