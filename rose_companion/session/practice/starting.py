"""Seats the player among the bots, deals, and saves the new game."""

import contextlib
import random
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import Path

from ...advisor.bots import LEVELS
from ...content.mix import Mix
from ...engine.entries import Join, SwitchRule
from ...engine.flows import passes
from ...engine.pieces import SEATS
from ...engine.setup import check_name
from ...engine.variants import HOUSE_RULES
from ...record import bookkeeping
from ...record.document import replay_lines
from ...storage.folders import games_folder, new_record_path
from ...storage.record_file import RecordFile
from ...storage.saved_game import SavedGame
from ...text.words import Words, message
from ..companion import Companion
from ..names import check_names
from .deal import Deal, store_deal
from .match import Match
from .practice_game import PracticeGame

# Brothers of the novel's abbey. There is one to spare, in case the player has taken his name.
_BOT_NAMES = (
    message("Jorge"),
    message("Malachi"),
    message("Severinus"),
    message("Benno"),
    message("Remigio"),
)


LEVEL_NAMES = dict(zip(LEVELS, (message("Easy"), message("Normal"), message("Hard")), strict=True))


def seating(name: str, bots: int, words: Words, seed: int) -> list[str]:
    """The names in the order of play. The player's place is drawn by lot."""
    is_free = partial(passes, partial(check_name, others=[name]))
    names = [*filter(is_free, map(words.say, _BOT_NAMES))][:bots]
    names.insert(random.Random(f"seat {seed}").randrange(bots + 1), name)
    return names


def start_practice(
    path: Path, names: list[str], player: str, level: str, rules: Iterable[str], mix: Mix, seed: int
) -> tuple[SavedGame, Deal]:
    """A game that cannot be saved is still played; its screen says so and tries again."""
    header = bookkeeping.with_header(replay_lines([]))
    marked = header.spliced(len(header.lines), len(header.lines), ["#: practice"])
    seated = bookkeeping.with_entries(marked, [*map(Join, SEATS, names), *map(SwitchRule, rules)])
    deal = Deal(seated.fact("id") or "", SEATS[names.index(player)], level, seed, mix)
    with contextlib.suppress(OSError):  # First, so that a crash leaves no record without it.
        store_deal(RecordFile(path).path, deal)
    return SavedGame.begin(path, Match(deal, seated).dealt()), deal


def new_practice(
    companion: Companion, name: str, bots: int, level: str, rules: Collection[str], seed: int
) -> PracticeGame:
    """Raises `Declined`."""
    check_names({"name": name}, fewest=1)
    names, path = seating(name, bots, companion.words, seed), new_record_path(games_folder())
    in_order = [rule for rule in HOUSE_RULES if rule in rules]
    dealt = start_practice(path, names, name, level, in_order, companion.mix(), seed)
    game = PracticeGame(companion, *dealt)
    game.autosave.remember()
    return game
