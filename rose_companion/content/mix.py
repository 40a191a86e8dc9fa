"""The assumed cards and tiles that simulation draws from."""

from functools import cache
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.pieces import BUILDINGS, CARD_HOURS, MONKS, TILE_VALUES, Tile
from . import files
from .files import ContentError

MIX_FILE = "assumed-mix.yaml"
# Enough to lay out the board and deal five hands, and not so many that a slip stalls the search.
_SIZES = range(30, 201)


class Mix(NamedTuple):
    cards: tuple[Card, ...]
    tiles: tuple[Tile, ...]


@cache
def assumed_mix() -> Mix:
    return parse_mix(files.load(MIX_FILE), MIX_FILE)


def parse_mix(value: object, where: str) -> Mix:
    found = files.mapping(value, where, ("tiles", "cards", "william_adso_cards"))
    tiles = files.mapping(found["tiles"], f"{where}: tiles", MONKS)
    cards = files.mapping(found["cards"], f"{where}: cards", MONKS + BUILDINGS)
    (own,) = _numbers([found["william_adso_cards"]], range(41), f"{where}: william_adso_cards")
    mix = Mix(
        tuple(
            Card(target, hours)
            for target in MONKS + BUILDINGS
            for hours in _numbers(cards[target], CARD_HOURS, f"{where}: cards.{target}")
        )
        + (Card(),) * own,
        tuple(
            Tile(monk, value)
            for monk in MONKS
            for value in _numbers(tiles[monk], TILE_VALUES, f"{where}: tiles.{monk}")
        ),
    )
    if len(mix.cards) not in _SIZES or len(mix.tiles) not in _SIZES:
        raise ContentError(where, "expected 30 to 200 cards, and as many tiles")
    if sum(card.hours or 0 for card in mix.cards) < len(mix.cards):
        raise ContentError(f"{where}: cards", "too few hours for a day ever to end")
    return mix


def _numbers(value: object, allowed: range, where: str) -> list[int]:
    if not isinstance(value, list) or any(type(n) is not int or n not in allowed for n in value):
        raise ContentError(where, f"expected numbers from {allowed[0]} to {allowed[-1]}")
    return value
