"""The commands that write a file: `export`, `aid` and `rules --html`."""

import argparse
import sys
from pathlib import Path

from ..export.aid import player_aid
from ..export.book_page import book_page
from ..session.companion import Companion
from ..session.exports import export, player_called, save_to
from ..text.words import Words
from .files import naming, whole_record


def export_game(arguments: argparse.Namespace, companion: Companion) -> None:
    document = whole_record(arguments.file, arguments.encoding, companion.words)
    with naming(arguments.file, companion.words):
        me = player_called(arguments.me, document) if arguments.me else companion.settings.me
        data = export(document, arguments.kind, companion.words, companion.settings.aliases, me)
    _deliver(data, arguments.output, companion.words)


def export_aid(arguments: argparse.Namespace, companion: Companion) -> None:
    _deliver(player_aid(companion.words).encode(), arguments.output, companion.words)


def export_book(arguments: argparse.Namespace, companion: Companion) -> None:
    page = book_page(companion.words, both=arguments.both)
    _deliver(page.encode(), arguments.output, companion.words)


def _deliver(data: bytes, output: str | None, words: Words) -> None:
    if output is None or output == "-":
        sys.stdout.buffer.write(data)
        return
    with naming(output, words):
        save_to(Path(output), data)
