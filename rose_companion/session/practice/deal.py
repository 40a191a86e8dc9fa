"""What a practice game keeps hidden, and the file beside its record that holds it."""

import errno
import json
import os
import zlib
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ...advisor.dealing import Dealer
from ...content.mix import Mix
from ...engine.cards import Card
from ...engine.events import EVENTS
from ...engine.pieces import Tile
from ...storage.disk import write_atomically

DEAL_VERSION = 1
_SUFFIX = ".deal"
_MOST_BYTES = 64 * 1024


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
    """With the box's contents as they were, so that no later mix or event changes the shuffle."""

    # The record's id.
    game: str
    # The one player who is no bot.
    seat: str
    level: str
    seed: int
    mix: Mix
    events: tuple[str, ...] = tuple(EVENTS)

    def dealer(self, seats: Sequence[str]) -> Dealer:
        """It shuffles the event cards that the box held when the game began."""
        return Dealer(seats, self.mix, self.seed, self.events)


def deal_paths(record: Path) -> list[Path]:
    """The same stem, or else the whole name: game.rose and game.txt may be two games."""
    paths = dict.fromkeys([record.with_suffix(_SUFFIX), record.with_name(record.name + _SUFFIX)])
    return [path for path in paths if path != record]


def load_deal(record: Path, game: str) -> Deal:
    """Raises `BadDeal`."""
    flaws = []
    for path in filter(os.path.lexists, deal_paths(record)):
        try:
            return _read(path, game)
        except BadDeal as bad:
            flaws.append(bad.flaw)
    raise BadDeal(flaws[0] if flaws else Flaw.MISSING)


def store_deal(record: Path, deal: Deal) -> Path:
    """Never overwrites a file. Returns where the deal is, or raises `OSError`."""
    for path in deal_paths(record):
        if not os.path.lexists(path):
            write_atomically(path, _written(deal))
        try:
            if _read(path, deal.game) == deal:
                return path
        except BadDeal:
            continue
    raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))


def _written(deal: Deal) -> bytes:
    body = deal._asdict() | {"mix": deal.mix._asdict()}
    stored = {"version": DEAL_VERSION, "checksum": _checksum(body), "deal": body}
    return f"{json.dumps(stored)}\n".encode()


def _checksum(body: object) -> int:
    return zlib.crc32(json.dumps(body, sort_keys=True).encode())


def _read(path: Path, game: str) -> Deal:
    if not os.path.isfile(path):
        raise BadDeal(Flaw.DAMAGED)
    try:
        with path.open("rb") as stream:
            stored = json.loads(stream.read(_MOST_BYTES))
        if stored["version"] > DEAL_VERSION:
            raise BadDeal(Flaw.TOO_NEW)
        body = stored["deal"]
        if stored["checksum"] != _checksum(body):
            raise BadDeal(Flaw.DAMAGED)
        cards = tuple(Card(*card) for card in body["mix"]["cards"])
        tiles = tuple(Tile(*tile) for tile in body["mix"]["tiles"])
        deal = Deal(**body | {"mix": Mix(cards, tiles), "events": tuple(body["events"])})
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        raise BadDeal(Flaw.DAMAGED) from None
    if deal.game != game:
        raise BadDeal(Flaw.ANOTHER_GAME)
    return deal
