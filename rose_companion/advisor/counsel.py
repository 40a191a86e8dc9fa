"""What the advisor is told, and what it answers."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.entries import Move

# For each seat, the chance of owning each monk.
Beliefs = Mapping[str, Mapping[str, float]]


class Secret(NamedTuple):
    """What one player knows beyond the record. Before a second use, `hand` is the card played."""

    seat: str
    monk: str
    hand: tuple[Card, ...]


class Play(NamedTuple):
    """One thing to do. With neither `move` nor `reveal`, it passes up a second use."""

    win_chance: float
    card: Card | None = None
    move: Move | None = None
    # The second use that goes best with a first, under `card-twice`.
    then: Move | None = None
    reveal: str | None = None
    # The samples cannot tell it from the best play. False for the best play itself.
    is_close: bool = False


class Advice(NamedTuple):
    # The best first.
    plays: tuple[Play, ...]
    samples: int
    is_final: bool


class Tell(NamedTuple):
    """How far one step moved the belief that its player owns this monk."""

    step: int
    seat: str
    monk: str
    before: float
    after: float
