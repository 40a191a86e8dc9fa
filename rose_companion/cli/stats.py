"""The `stats` command."""

import argparse
import sys

from ..export.stats_json import stats_json
from ..scorebook.archive import LoadedGames
from ..session.companion import Companion
from ..session.library.scorebook import load_standings, selection_from
from ..text.standings_text import describe_loading, not_counted_yet, stats_lines
from ..text.words import Words
from .files import print_json, warn


class _ProgressLine:
    """A line on the terminal that counts the records as they are read, and is wiped at the end."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._shown = ""

    def update(self, loaded: LoadedGames) -> None:
        if not sys.stderr.isatty():
            return
        text = describe_loading(loaded, self._words) if loaded.unread else ""
        if text or self._shown:
            # Spaces wipe it on any terminal; a character is at most two cells wide.
            spaces = "  " * len(self._shown)
            print(f"\r{spaces}\r{text}", end="", file=sys.stderr, flush=True)
        self._shown = text


def print_stats(arguments: argparse.Namespace, companion: Companion) -> None:
    selection = selection_from(arguments.since, arguments.until, arguments.players, arguments.place)
    progress_line = _ProgressLine(companion.words)
    standings = load_standings(companion, selection, on_progress=progress_line.update)
    if arguments.json:
        print_json(stats_json(standings))
        if standings.awaiting_encoding:
            warn(not_counted_yet(standings, companion.words))
    else:
        print("\n".join(stats_lines(standings, selection, companion.words)))
