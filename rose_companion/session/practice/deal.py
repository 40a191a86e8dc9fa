"""What a practice game keeps hidden, and the file beside its record that holds it."""

import errno
import json
import os
import zlib
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from ...advisor.bots.dealing import Dealer
from ...content.mix import Mix
from ...engine.cards import Card
from ...engine.events import EVENTS
from ...engine.pieces import Tile
from ...storage.disk import write_atomically

DEAL_VERSION = 1
_SUFFIX = ".deal"
_MAX_BYTES = 64 * 1024


class Flaw(Enum):
    MISSING = auto()
    DAMAGED = auto()
    TOO_NEW = auto()
    ANOTHER_GAME = auto()
    # The record holds an entry that this deal could not have led to.
    STRAYED = auto()


class BadDeal(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


class Deal(NamedTuple):
    """A shuffle. It holds the box's contents too, so that a later change to them alters nothing."""

    # The record's id.
    game: str
    # The one player who is no bot.
    seat: str
    level: str
    seed: int
    mix: Mix
    events: tuple[str, ...] = tuple(EVENTS)

    def dealer(self, seats: Sequence[str]) -> Dealer:
        """Return a dealer with the cards, tiles and events that the box held at the start."""
        return Dealer(seats, self.mix, self.seed, self.events)


def deal_paths(record: Path) -> list[Path]:
    """Return where a record's deal may be, such as game.deal and then game.rose.deal.

    The second is needed because game.rose and game.txt may be two games.
    """
    by_stem = record.with_suffix(_SUFFIX)
    by_whole_name = record.with_name(record.name + _SUFFIX)
    if by_stem in (record, by_whole_name):
        return [by_whole_name]
    return [by_stem, by_whole_name]


def load_deal(record: Path, game: str) -> Deal:
    """Return the deal of the game with this id, from beside its record, or raise `BadDeal`."""
    flaws = []
    for path in deal_paths(record):
        if not os.path.lexists(path):
            continue
        try:
            return _read(path, game)
        except BadDeal as error:
            flaws.append(error.flaw)
    raise BadDeal(flaws[0] if flaws else Flaw.MISSING)


def deals_of(record: Path, game: str) -> list[Path]:
    """Return the deals beside a record, even damaged ones, but none of another game."""
    deals = []
    for path in deal_paths(record):
        if not os.path.isfile(path):
            continue
        try:
            _read(path, game)
        except BadDeal as error:
            if error.flaw == Flaw.ANOTHER_GAME:
                continue
        deals.append(path)
    return deals


def store_deal(record: Path, deal: Deal) -> Path:
    """Write the deal without overwriting any file, and return its path. May raise `OSError`."""
    for path in deal_paths(record):
        if not os.path.lexists(path):
            write_atomically(path, _serialise(deal))
        try:
            if _read(path, deal.game) == deal:
                return path
        except BadDeal:
            continue
    raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))


def _serialise(deal: Deal) -> bytes:
    body = deal._asdict() | {"mix": deal.mix._asdict()}
    stored = {"version": DEAL_VERSION, "checksum": _checksum(body), "deal": body}
    return f"{json.dumps(stored)}\n".encode()


def _checksum(body: object) -> int:
    return zlib.crc32(json.dumps(body, sort_keys=True).encode())


def _deal_from_json(body: dict[str, Any]) -> Deal:
    cards = tuple(Card(*card) for card in body["mix"]["cards"])
    tiles = tuple(Tile(*tile) for tile in body["mix"]["tiles"])
    fields = {**body, "mix": Mix(cards, tiles), "events": tuple(body["events"])}
    return Deal(**fields)


def _read(path: Path, game: str) -> Deal:
    if not os.path.isfile(path):
        raise BadDeal(Flaw.DAMAGED)
    try:
        with path.open("rb") as stream:
            stored = json.loads(stream.read(_MAX_BYTES))
        if stored["version"] > DEAL_VERSION:
            raise BadDeal(Flaw.TOO_NEW)
        body = stored["deal"]
        if stored["checksum"] != _checksum(body):
            raise BadDeal(Flaw.DAMAGED)
        deal = _deal_from_json(body)
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        raise BadDeal(Flaw.DAMAGED) from None
    if deal.game != game:
        raise BadDeal(Flaw.ANOTHER_GAME)
    return deal
