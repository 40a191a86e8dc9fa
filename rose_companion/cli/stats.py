"""The `stats` command."""

import argparse
import sys

from ..export.stats_json import stats_json
from ..scorebook.archive import Shelf, shelves
from ..scorebook.standings import standings_of
from ..storage.settings import load_settings
from ..text.standings_text import stats_lines
from ..text.words import Words
from .files import print_json


def stats(arguments: argparse.Namespace, words: Words) -> None:
    standings = standings_of(_whole_shelf(words).games, load_settings().aliases)
    if arguments.json:
        print_json(stats_json(standings))
    else:
        print("\n".join(stats_lines(standings, words)))


def _whole_shelf(words: Words) -> Shelf:
    is_watched = sys.stderr.isatty()
    progress = ""
    for shelf in shelves():
        if is_watched and shelf.unread:
            read = len(shelf.games)
            progress = words.say(
                "Reading the records: {read} of {total}", read=read, total=read + shelf.unread
            )
            print(f"\r{progress}", end="", file=sys.stderr, flush=True)
    if progress:
        # Spaces wipe it on any terminal; a character is at most two cells wide.
        print(f"\r{'  ' * len(progress)}\r", end="", file=sys.stderr, flush=True)
    return shelf
