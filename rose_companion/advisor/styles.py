"""How people play: a family of styles, each a few habits. The bots draw on it."""

from collections.abc import Sequence
from enum import IntEnum
from math import exp
from random import Random
from typing import NamedTuple

from .board import EACH_MONK

# What a player gains from one more clue for each monk.
Aims = Sequence[float]


class Manner(IntEnum):
    """Players guess as they play: those who bluff expect the same of others."""

    CARELESS = 0
    PLAIN = 1
    BLUFFING = 2


class Style(NamedTuple):
    manner: Manner
    # How often a card is played without a thought, and how much the aims waver otherwise.
    whim: float = 0.05
    waver: float = 0.1
    # Until this share of the game is played, they care this little for their own monk, and this
    # much for a decoy.
    cash_in: float = 0.0
    own: float = 1.0
    decoy: float = 0.0

    # What it is worth to them, in clues, to have helped a decoy more than their own monk.
    cover: float = 0.0
    # How far their attacks go to the monks that others seem to own.
    spite: float = 0.5
    # How often they reveal the colour that would least be missed.
    care: float = 0.9


FAMILY = {
    "careless": Style(Manner.CARELESS, whim=0.9, care=0.1),
    "plain": Style(Manner.PLAIN, spite=0.2, care=0.4),
    "decoy": Style(Manner.BLUFFING, cash_in=1.0, own=0.9, decoy=0.9),
    "late": Style(Manner.BLUFFING, cash_in=0.6, own=0.3, decoy=0.2),
    "turncoat": Style(Manner.BLUFFING, cash_in=0.7, own=0.5, decoy=1.0),
    "martyr": Style(Manner.BLUFFING, cash_in=0.4, own=-0.2, decoy=0.4),
    "covered": Style(Manner.BLUFFING, cover=9.0, spite=0.7),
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
    if rng.random() < style.whim:
        return None
    suspected = sum([rivals[monk] for monk in EACH_MONK if monk != own])
    even = (1 - style.spite) / (len(EACH_MONK) - 1)
    aims = [even + style.spite * rivals[monk] / suspected for monk in EACH_MONK]
    aims[own] = -1.0
    favourites = sorted(decoys, key=lambda monk: -helped[monk] - rng.random() / 2)
    if played < style.cash_in:
        aims[own] = -style.own
        for monk in favourites[:1]:
            aims[monk] -= style.decoy * (1 + aims[monk])
    if style.cover and favourites:
        blur = 1.5 + 2 * (1 - played)
        gap = max(-30.0, min(30.0, (helped[own] + 1 - helped[favourites[0]]) / blur))
        urge = style.cover / blur / (2 + exp(gap) + exp(-gap))
        aims[own] += urge
        aims[favourites[0]] -= urge * (1 + aims[favourites[0]])
    return [aim + style.waver * (2 * rng.random() - 1) for aim in aims]


def seemingly_owned(helped: Sequence[float], possible: Sequence[int]) -> list[float]:
    """At a glance, the chance that a player who gave this help owns each monk."""
    most = max([helped[monk] for monk in possible])
    odds = [(monk in possible) * exp(min(0, helped[monk] - most) / 4) + 1e-9 for monk in EACH_MONK]
    return [each / sum(odds) for each in odds]
