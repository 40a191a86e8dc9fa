"""The commands that write a file: `export`, `aid` and `rules --html`."""

import argparse
import sys
from pathlib import Path

from ..export.aid import player_aid
from ..export.book_page import book_page
from ..session.companion import Companion
from ..session.library.exports import create_file, export, find_player_name
from ..text.words import Words
from .files import errors_about_file, read_valid_record


def export_game(arguments: argparse.Namespace, companion: Companion) -> None:
    document = read_valid_record(arguments.file, arguments.encoding, companion.words)
    with errors_about_file(arguments.file, companion.words):
        settings = companion.settings
        owner = find_player_name(arguments.me, document) if arguments.me else settings.me
        data = export(document, arguments.kind, companion.words, settings.aliases, owner)
    _write_output(data, arguments.output, companion.words)


def export_aid(arguments: argparse.Namespace, companion: Companion) -> None:
    page = player_aid(companion.words)
    _write_output(page.encode(), arguments.output, companion.words)


def export_book(arguments: argparse.Namespace, companion: Companion) -> None:
    page = book_page(companion.words, both=arguments.both)
    _write_output(page.encode(), arguments.output, companion.words)


def _write_output(data: bytes, output: str | None, words: Words) -> None:
    if output is None or output == "-":
        sys.stdout.buffer.write(data)
        return
    with errors_about_file(output, words):
        create_file(Path(output), data)
