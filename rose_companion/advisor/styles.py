"""How people play: a family of styles, each a few habits. The bots draw on it."""

from collections.abc import Sequence
from enum import IntEnum
from math import exp
from random import Random
from typing import NamedTuple

from .simulator.board import MONK_INDEXES

# What a player gains from one more clue for each monk.
Aims = Sequence[float]

# It keeps `exp` from overflowing.
_LOG_ODDS_LIMIT = 30.0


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
    # The share of the game for which they bluff, and how much they care meanwhile for their own
    # monk and for a decoy.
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
    owned_by_rivals: Sequence[float],
    share_played: float,
    rng: Random,
) -> Aims | None:
    """Return a player's aims for one move, or None if they make it without a thought.

    `helped` is the help that they have given each monk so far, and `owned_by_rivals` is how much
    each monk seems to be another player's.
    """
    if rng.random() < style.random_move_rate:
        return None
    aims = _open_aims(style, own, owned_by_rivals)
    # The decoy is the one who has been helped most, and luck breaks a tie.
    decoy = max(decoys, key=lambda monk: helped[monk] + rng.random() / 2, default=None)

    if share_played < style.bluff_until:
        aims[own] = -style.own_weight
        if decoy is not None:
            _care_for(aims, decoy, style.decoy_weight)
    if style.cover_weight and decoy is not None:
        own_lead = helped[own] + 1 - helped[decoy]
        urge = _urge_to_cover(style, own_lead, share_played)
        aims[own] += urge
        _care_for(aims, decoy, urge)
    return [aim + style.noise * (2 * rng.random() - 1) for aim in aims]


def _open_aims(style: Style, own: int, owned_by_rivals: Sequence[float]) -> list[float]:
    """Return the aims of one who hides nothing: -1 for their monk, and 1 shared by the rest."""
    total_owned = sum([owned_by_rivals[monk] for monk in MONK_INDEXES if monk != own])
    even_share = (1 - style.targeting) / (len(MONK_INDEXES) - 1)
    aims = [even_share + style.targeting * owned / total_owned for owned in owned_by_rivals]
    aims[own] = -1.0
    return aims


def _care_for(aims: list[float], monk: int, share: float) -> None:
    """Move a monk's aim this share of the way to -1, the aim for one's own monk."""
    aims[monk] -= share * (1 + aims[monk])


def _urge_to_cover(style: Style, own_lead: float, share_played: float) -> float:
    """Return how much a player wants to help the decoy in place of their own monk.

    It is the slope of a logistic curve: greatest when the two have been helped alike.
    """
    # In clues. The more of the game is still to come, the less a lead in help gives away.
    blur = 1.5 + 2 * (1 - share_played)
    log_odds = max(-_LOG_ODDS_LIMIT, min(_LOG_ODDS_LIMIT, own_lead / blur))
    # The slope of 1 / (1 + exp(-x)) is 1 / (2 + exp(x) + exp(-x)).
    return style.cover_weight / blur / (2 + exp(log_odds) + exp(-log_odds))


def seemingly_owned(helped: Sequence[float], possible: Sequence[int]) -> list[float]:
    """Return a rough chance, for each monk, that the player who gave this help owns him."""
    most_help = max([helped[monk] for monk in possible])
    # No monk's odds are quite 0, since sums of these chances are divided by.
    odds = [1e-9 for _ in MONK_INDEXES]
    for monk in possible:
        odds[monk] += exp((helped[monk] - most_help) / 4)
    total = sum(odds)
    return [value / total for value in odds]
