"""The assumed cards and tiles that simulation draws from."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from voluptuous import Invalid

from ..engine.cards import Card
from ..engine.pieces import BUILDINGS, CARD_HOURS, MONKS, TILE_VALUES, Tile
from . import files
from .files import ContentError
from .schemas import mapping, validate

MIX_FILE = "assumed-mix.yaml"
# Enough to lay out the board and deal five hands, and not so many that a typo stalls the search.
_ALLOWED_SIZES = range(30, 201)
_CARD_TARGETS = MONKS + BUILDINGS


class Mix(NamedTuple):
    cards: tuple[Card, ...]
    tiles: tuple[Tile, ...]


def _number_in(allowed: range) -> Callable[[object], int]:
    def check(value: object) -> int:
        # `isinstance` would let true and false pass as numbers.
        if type(value) is not int or value not in allowed:
            raise Invalid(f"expected a number from {allowed[0]} to {allowed[-1]}")
        return value

    return check


def _numbers_in(allowed: range) -> Callable[[object], list[int]]:
    """Check a list as a whole, so that an owner is shown its key and not an index from 0."""
    check_number = _number_in(allowed)

    def check(value: object) -> list[int]:
        if not isinstance(value, list):
            raise Invalid("expected a list")
        return [check_number(item) for item in value]

    return check


_MIX_SCHEMA = mapping(
    {
        "tiles": mapping(dict.fromkeys(MONKS, _numbers_in(TILE_VALUES))),
        "cards": mapping(dict.fromkeys(_CARD_TARGETS, _numbers_in(CARD_HOURS))),
        "william_adso_cards": _number_in(range(41)),
    }
)


@cache
def assumed_mix() -> Mix:
    return parse_mix(files.load(MIX_FILE), MIX_FILE)


def parse_mix(loaded_yaml: object, source: str) -> Mix:
    """Return the mix that a file describes. Raise `ContentError`, naming `source`, if it is bad."""
    fields = validate(loaded_yaml, _MIX_SCHEMA, source)
    cards = [Card(target, hours) for target in _CARD_TARGETS for hours in fields["cards"][target]]
    cards += [Card()] * fields["william_adso_cards"]
    tiles = [Tile(monk, value) for monk in MONKS for value in fields["tiles"][monk]]

    if len(cards) not in _ALLOWED_SIZES or len(tiles) not in _ALLOWED_SIZES:
        raise ContentError(source, "expected 30 to 200 cards, and as many tiles")
    total_hours = sum(card.hours or 0 for card in cards)
    if total_hours < len(cards):
        raise ContentError(f"{source}: cards", "too few hours for a day ever to end")
    return Mix(tuple(cards), tuple(tiles))
