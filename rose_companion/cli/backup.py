"""The `backup` and `restore` commands."""

import argparse
import gc
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from ..session.backup.backing_up import BackingUp
from ..session.backup.progress import BackupProgress
from ..session.backup.restoring import Restoring
from ..session.companion import Companion
from ..text.words import Words
from .files import BadInput, errors_about_file, warn
from .progress_line import ProgressLine


def back_up(arguments: argparse.Namespace, companion: Companion) -> None:
    words = companion.words
    is_to_standard_output = arguments.output == "-"
    if is_to_standard_output and sys.stdout.isatty():
        raise BadInput(words.say("A backup cannot be shown in a terminal. Give -o a file's name."))
    backup = BackingUp()
    _run_with_progress(backup.steps(), words)
    if is_to_standard_output:
        sys.stdout.buffer.write(backup.data)
    else:
        _save(backup, arguments.output, words)
        print("\n".join(backup.summary(words)))
    for warning in backup.warnings(words):
        warn(warning)


def _save(backup: BackingUp, output: str | None, words: Words) -> None:
    if output is None:
        backup.save_in(Path.cwd())
        return
    with errors_about_file(output, words):
        backup.save_as(Path(output))


def restore(arguments: argparse.Namespace, companion: Companion) -> None:
    words = companion.words  # The backup may bring another language, which is for next time.
    with errors_about_file(arguments.file, words):
        restoring = Restoring(companion, _backup_source(arguments.file))
    gc.enable()  # Reading thousands of games does make garbage.
    _run_with_progress(restoring.steps(), words)
    print("\n".join(restoring.report.summary(words)))
    for warning in restoring.report.warnings(words):
        warn(warning)


def _backup_source(name: str) -> Path | BinaryIO | bytes:
    if name != "-":
        return Path(name)
    if sys.stdin is None:  # The caller has closed it.
        return b""
    return sys.stdin.buffer


def _run_with_progress(steps: Iterable[BackupProgress], words: Words) -> None:
    line = ProgressLine()
    try:
        for progress in steps:
            line.show(progress.describe(words))
    finally:
        line.show("")
