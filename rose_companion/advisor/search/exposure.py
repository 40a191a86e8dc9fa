"""A player's exposure: the chance that one opponent's guess names their monk.

A decoy is any other colour that the player has not revealed. A blur is how large a lead must be
before guessers follow it.
"""

from collections.abc import Mapping, Sequence
from math import exp, sqrt

from ...engine.pieces import MONKS, REVEAL_DAYS
from ...engine.state import Phase, State
from ..beliefs.inference import Inference
from ..simulator.board import MONK_INDEXES
from ..weights import Weights

# A decoy that will have to be revealed counts this much, as he may yet become the better one.
_SPARE_DECOY_WEIGHT = 0.2
# For this many decoys, every case of their markers being free or not is worked out.
_MAIN_DECOYS = 3
_HIGHEST_LOG_ODDS = 30.0


def decoys_of(state: State, seat: str, own: int) -> list[int]:
    revealed = state.players[seat].revealed
    return [monk for monk in MONK_INDEXES if monk != own and MONKS[monk] not in revealed]


def count_decoys_kept(state: State, decoys: Sequence[int]) -> int:
    """Return how many of these decoys will be left after the reveals that are still to come."""
    reveals_to_come = len([day for day in REVEAL_DAYS if day >= state.day])
    if state.phase == Phase.REVEAL:
        # The reveal that is under way belongs to the day before.
        reveals_to_come += 1
    return max(0, len(decoys) - reveals_to_come)


def help_blur(weights: Weights, share_to_come: float) -> float:
    return weights.help_blur + weights.help_blur_to_come * sqrt(share_to_come)


def exposure(own_evidence: float, decoy_evidence: Sequence[float], kept: int, blur: float) -> float:
    """Return the exposure to a guesser who goes by the colour with the strongest evidence.

    The `kept` strongest decoys will never be revealed.
    """
    odds = [_odds(evidence - own_evidence, blur) for evidence in decoy_evidence]
    odds.sort(reverse=True)
    return 1 / (1 + sum(odds[:kept]) + _SPARE_DECOY_WEIGHT * sum(odds[kept:]))


def exposure_with_scarce_markers(
    own_evidence: float,
    evidence: Sequence[float],
    free_chances: Mapping[int, float],
    kept: int,
    blur: float,
) -> float:
    """Like `exposure`, but a guesser has one marker a colour, and may need a decoy's elsewhere.

    `evidence` is by monk. `free_chances` has each decoy's chance that his marker is free.
    """
    decoys = [
        (_odds(evidence[monk] - own_evidence, blur), free_chance)
        for monk, free_chance in free_chances.items()
    ]
    decoys.sort(key=_chance_of_drawing_the_guess, reverse=True)
    spare_decoys = [(_SPARE_DECOY_WEIGHT * odds, free) for odds, free in decoys[kept:]]
    decoys = decoys[:kept] + spare_decoys

    # A case is the total odds of the colours that the guesser can name, with the case's chance.
    minor_odds = sum([odds * free for odds, free in decoys[_MAIN_DECOYS:]])
    cases = [(1 + minor_odds, 1.0)]
    for odds, free in decoys[:_MAIN_DECOYS]:
        split_cases = []
        for total_odds, chance in cases:
            split_cases.append((total_odds + odds, chance * free))
            split_cases.append((total_odds, chance * (1 - free)))
        cases = split_cases
    return sum([chance / total_odds for total_odds, chance in cases])


def _odds(lead: float, blur: float) -> float:
    """Return the odds that a decoy with this lead in evidence is named, against the real monk."""
    return exp(min(_HIGHEST_LOG_ODDS, lead / blur))


def _chance_of_drawing_the_guess(decoy: tuple[float, float]) -> float:
    odds, free_chance = decoy
    return free_chance * odds / (1 + odds)


def exposures_to_readers(inference: Inference, blur: float) -> list[list[float]]:
    """Return, by seat and by the monk it may own, its exposure to one who reads as we do."""
    state = inference.state
    table = []
    for seat, impression in zip(state.players, inference.impressions, strict=True):
        log_odds = impression.log_odds
        row = []
        for own in MONK_INDEXES:
            decoys = decoys_of(state, seat, own)
            decoy_evidence = [log_odds[decoy] for decoy in decoys]
            kept = count_decoys_kept(state, decoys)
            row.append(exposure(log_odds[own], decoy_evidence, kept, blur))
        table.append(row)
    return table
