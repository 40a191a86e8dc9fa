"""The `stats` command."""

import argparse
import sys

from ..export.stats_json import stats_json
from ..scorebook.archive import LoadedGames
from ..session.companion import Companion
from ..session.scorebook import selection_from, whole_standings
from ..text.standings_text import not_counted_yet, progress, stats_lines
from .files import print_json, warn


def print_stats(arguments: argparse.Namespace, companion: Companion) -> None:
    shown = ""

    def show_progress(shelf: LoadedGames) -> None:
        nonlocal shown
        if sys.stderr.isatty() and (shown or shelf.unread):
            # Spaces wipe it on any terminal; a character is at most two cells wide.
            wipe, shown = (
                "  " * len(shown),
                progress(shelf, companion.words) if shelf.unread else "",
            )
            print(f"\r{wipe}\r{shown}", end="", file=sys.stderr, flush=True)

    selection = selection_from(arguments.since, arguments.until, arguments.players, arguments.place)
    standings = whole_standings(companion, selection, show_progress)
    if arguments.json:
        print_json(stats_json(standings))
        if standings.awaiting_encoding:
            warn(not_counted_yet(standings, companion.words))
    else:
        print("\n".join(stats_lines(standings, selection, companion.words)))
