"""The parts of a final score that are still to come: tonight's awards, event cards and guesses."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from math import exp, sqrt, tanh

from ...engine.pieces import CARD_HOURS, DAY_HOURS, LAST_DAY, MONKS, REVEAL_DAYS
from ...engine.state import Phase, State
from ...engine.verdict import POINTS_FOR_A_CARD
from ..beliefs.inference import Inference
from ..simulator.board import MONK_INDEXES, Board
from ..weights import Weights

_PAIRS = tuple(combinations(MONK_INDEXES, 2))
# The hours over which the present ranks, ties and all, give way to the drifting ones.
_RANKS_FADE = 4.0
# How much less often a player ends the day for each tile held.
_SHELTER = 0.7
# A decoy that will have to be revealed still has the time to become the better one.
_SPARE_DECOY = 0.2
_MAIN_DECOYS = 3


def clues_tonight(board: Board, weights: Weights) -> Sequence[float]:
    """Each monk's expected clues after the day's conversion, but for a term that all share."""
    if board.is_over:
        return board.clues
    suspicion, left = board.suspicion, max(1, DAY_HOURS - board.time)
    firm = exp(-left / _RANKS_FADE)
    now = board.awards(suspicion)
    clues = [board.clues[monk] + firm * now[monk] for monk in MONK_INDEXES]
    awards = board.hooks.awards
    half_step = (1 - firm) * (awards[0] - awards[1]) / 2
    width = 2 * weights.drift * sqrt(left)
    for one, other in _PAIRS:
        lead = half_step * tanh((suspicion[one] - suspicion[other]) / width)
        clues[one] += lead
        clues[other] -= lead
    if board.event == "most-suspicious":
        heights = [exp(min(0, value - max(suspicion)) * 4 / width) for value in suspicion]
        turns = 2 * left / (CARD_HOURS[-1] * sum(heights))
        clues = [clue + turns * height for clue, height in zip(clues, heights, strict=True)]
    return clues


@cache
def _ends_the_day(left: int, players: int) -> tuple[float, ...]:
    """The chance for each player, from the one to move, with these hours left."""
    # A hand ends the day only if neither of two cards avoids it.
    hours = CARD_HOURS[1:]
    safe = [hour for hour in hours if hour < left]
    forced = (1 - len(safe) / len(hours)) ** 2
    chances = [forced] + [0.0] * (players - 1)
    for hour in safe:
        for later, chance in enumerate(_ends_the_day(left - hour, players), start=1):
            chances[later % players] += (1 - forced) * chance / len(safe)
    return tuple(chances)


def card_risks(board: Board) -> list[float]:
    """Each seat's chance of being the one who takes today's event card."""
    players = len(board.held)
    ends = _ends_the_day(max(0, DAY_HOURS - board.time), players)
    shelter = _SHELTER if board.hooks.may_spend else 1.0
    risks = [
        ends[(seat - board.turn) % players] * shelter ** min(held, CARD_HOURS[-1])
        + 0.02 * (board.held[board.turn] > 0)
        for seat, held in enumerate(board.held)
    ]
    total = sum(risks)
    return [risk / total for risk in risks]


def card_points(board: Board, weights: Weights) -> list[float]:
    """Each seat's points for event cards, today's included, less what its tiles will save."""
    if board.is_over:
        return [POINTS_FOR_A_CARD * cards for cards in board.cards]
    tile = weights.held_tile * sqrt((LAST_DAY - board.day) / LAST_DAY)
    return [
        POINTS_FOR_A_CARD * (cards + risk) - tile * sqrt(held)
        for cards, risk, held in zip(board.cards, card_risks(board), board.held, strict=True)
    ]


def reveals_to_come(state: State) -> int:
    return sum(day >= state.day for day in REVEAL_DAYS) + (state.phase == Phase.REVEAL)


def decoys_of(state: State, seat: str, own: int) -> list[int]:
    revealed = state.players[seat].revealed
    return [monk for monk in MONK_INDEXES if monk != own and MONKS[monk] not in revealed]


def exposure(
    signs: Sequence[float], own: int, decoys: Sequence[int], kept: int, lead: float, blur: float
) -> float:
    """The chance that an opponent names this monk, if they go by the strongest of these signs.

    `kept` decoys will never be revealed, and `lead` is what the monk's sign has yet to gain.
    """
    mine = signs[own] + lead
    odds = sorted([exp(min(30.0, (signs[monk] - mine) / blur)) for monk in decoys], reverse=True)
    return 1 / (1 + sum(odds[:kept]) + _SPARE_DECOY * sum(odds[kept:]))


def exposure_at_the_table(
    helped: Sequence[float],
    own: int,
    free: Mapping[int, float],
    kept: int,
    lead: float,
    blur: float,
) -> float:
    """As `exposure`, but a guesser has one marker a colour, and may need a decoy's for another.

    `free` holds each decoy, with the chance that his marker is not needed elsewhere.
    """
    mine = helped[own] + lead
    decoys = [(exp(min(30.0, (helped[monk] - mine) / blur)), free[monk]) for monk in free]
    decoys.sort(key=lambda decoy: -decoy[1] * decoy[0] / (1 + decoy[0]))
    decoys[kept:] = [(_SPARE_DECOY * odds, chance) for odds, chance in decoys[kept:]]
    cases = [(1 + sum([odds * chance for odds, chance in decoys[_MAIN_DECOYS:]]), 1.0)]
    for odds, chance in decoys[:_MAIN_DECOYS]:
        cases = [
            case
            for total, share in cases
            for case in ((total + odds, share * chance), (total, share * (1 - chance)))
        ]
    return sum([share / total for total, share in cases])


def read_by_others(inference: Inference, weights: Weights) -> list[list[float]]:
    """By seat and monk: the chance that a good reader will name him, if he is theirs."""
    state = inference.state
    blur = weights.reading_blur + weights.reading_blur_to_come * sqrt(inference.board.share_to_come)
    table = []
    for seat, (owns, _) in zip(state.players, inference.impressions, strict=True):
        decoys = [decoys_of(state, seat, own) for own in MONK_INDEXES]
        kept = [max(0, len(each) - reveals_to_come(state)) for each in decoys]
        table.append([exposure(owns, own, decoys[own], kept[own], 0, blur) for own in MONK_INDEXES])
    return table
