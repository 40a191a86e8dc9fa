"""How people play: a family of styles, each a few habits. The bots draw on it."""

from collections.abc import Sequence
from enum import IntEnum
from math import exp
from random import Random
from typing import NamedTuple

from .simulator.board import MONK_INDEXES

# What a player gains from one more clue for each monk.
Aims = Sequence[float]


class PlayerType(IntEnum):
    """Players guess as they play: those who bluff expect the same of others."""

    CARELESS = 0
    PLAIN = 1
    BLUFFING = 2


class Style(NamedTuple):
    player_type: PlayerType
    # How often a card is played without a thought, and how much the aims waver otherwise.
    random_move_rate: float = 0.05
    noise: float = 0.1
    # Until this share of the game is played, they care this little for their own monk, and this
    # much for a decoy.
    bluff_until: float = 0.0
    own_weight: float = 1.0
    decoy_weight: float = 0.0

    # What it is worth to them, in clues, to have helped a decoy more than their own monk.
    cover_weight: float = 0.0
    # How far their attacks go to the monks that others seem to own.
    targeting: float = 0.5
    # How often they reveal the colour that would least be missed.
    careful_reveal_rate: float = 0.9


STYLES = {
    "careless": Style(PlayerType.CARELESS, random_move_rate=0.9, careful_reveal_rate=0.1),
    "plain": Style(PlayerType.PLAIN, targeting=0.2, careful_reveal_rate=0.4),
    "decoy": Style(PlayerType.BLUFFING, bluff_until=1.0, own_weight=0.9, decoy_weight=0.9),
    "late": Style(PlayerType.BLUFFING, bluff_until=0.6, own_weight=0.3, decoy_weight=0.2),
    "turncoat": Style(PlayerType.BLUFFING, bluff_until=0.7, own_weight=0.5, decoy_weight=1.0),
    "martyr": Style(PlayerType.BLUFFING, bluff_until=0.4, own_weight=-0.2, decoy_weight=0.4),
    "covered": Style(PlayerType.BLUFFING, cover_weight=9.0, targeting=0.7),
}


def aims_of(
    style: Style,
    own: int,
    decoys: Sequence[int],
    helped: Sequence[float],
    rivals: Sequence[float],
    played: float,
    rng: Random,
) -> Aims | None:
    """None for a move without a thought. `rivals` says how much each monk seems to be another's."""
    if rng.random() < style.random_move_rate:
        return None
    suspected = sum([rivals[monk] for monk in MONK_INDEXES if monk != own])
    even = (1 - style.targeting) / (len(MONK_INDEXES) - 1)
    aims = [even + style.targeting * rivals[monk] / suspected for monk in MONK_INDEXES]
    aims[own] = -1.0
    favourites = sorted(decoys, key=lambda monk: -helped[monk] - rng.random() / 2)
    if played < style.bluff_until:
        aims[own] = -style.own_weight
        for monk in favourites[:1]:
            aims[monk] -= style.decoy_weight * (1 + aims[monk])
    if style.cover_weight and favourites:
        blur = 1.5 + 2 * (1 - played)
        gap = max(-30.0, min(30.0, (helped[own] + 1 - helped[favourites[0]]) / blur))
        urge = style.cover_weight / blur / (2 + exp(gap) + exp(-gap))
        aims[own] += urge
        aims[favourites[0]] -= urge * (1 + aims[favourites[0]])
    return [aim + style.noise * (2 * rng.random() - 1) for aim in aims]


def seemingly_owned(helped: Sequence[float], possible: Sequence[int]) -> list[float]:
    """At a glance, the chance that a player who gave this help owns each monk."""
    most = max([helped[monk] for monk in possible])
    odds = [
        (monk in possible) * exp(min(0, helped[monk] - most) / 4) + 1e-9 for monk in MONK_INDEXES
    ]
    return [each / sum(odds) for each in odds]
