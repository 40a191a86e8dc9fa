"""Two parts of a final score that are still to come: tonight's awards, and the event cards."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import exp, sqrt, tanh

from ...engine.pieces import CARD_HOURS, DAY_HOURS, LAST_DAY
from ...engine.verdict import POINTS_FOR_A_CARD, POINTS_FOR_A_GUESS
from ..simulator.board import MONK_INDEXES, Board
from ..weights import Weights

_PAIRS_OF_MONKS = tuple(combinations(MONK_INDEXES, 2))
_MOST_HOURS_ON_A_CARD = CARD_HOURS[-1]
# The hours over which the present ranks, ties and all, give way to the drifting ones.
_HOURS_FOR_RANKS_TO_FADE = 4.0
# Each tile that a player holds multiplies their risk of ending the day by this.
_RISK_FACTOR_PER_TILE = 0.7
# While the player to move holds tiles, the day may run on to anyone.
_RISK_OF_A_LONGER_DAY = 0.02


def clues_tonight(board: Board, weights: Weights) -> Sequence[float]:
    """Return each monk's expected clues after today's awards, less an amount that all share.

    Late in the day the present ranks decide. Earlier, suspicion may yet drift, so each monk
    gets a part of one award's step for every monk that he is likely to stay above.
    """
    if board.is_over:
        return board.clues
    suspicion = board.suspicion
    hours_left = max(1, DAY_HOURS - board.time)
    certainty = exp(-hours_left / _HOURS_FOR_RANKS_TO_FADE)
    awards_now = board.awards(suspicion)
    clues = [board.clues[monk] + certainty * awards_now[monk] for monk in MONK_INDEXES]

    award_step = board.hooks.awards[0] - board.hooks.awards[1]
    at_stake = (1 - certainty) * award_step / 2
    drift = 2 * weights.drift * sqrt(hours_left)
    for one, other in _PAIRS_OF_MONKS:
        shift = at_stake * tanh((suspicion[one] - suspicion[other]) / drift)
        clues[one] += shift
        clues[other] -= shift

    if board.event == "most-suspicious":
        for monk, extra in enumerate(_clues_for_most_suspicious(suspicion, hours_left, drift)):
            clues[monk] += extra
    return clues


def _clues_for_most_suspicious(
    suspicion: Sequence[int], hours_left: int, drift: float
) -> list[float]:
    """Share out a clue for each turn left, by how near each monk is to the most suspicion."""
    highest = max(suspicion)
    nearness = [exp((value - highest) * 4 / drift) for value in suspicion]
    # A turn takes about half of the most hours on a card.
    clues_per_nearness = 2 * hours_left / (_MOST_HOURS_ON_A_CARD * sum(nearness))
    return [clues_per_nearness * value for value in nearness]


def card_points(board: Board, weights: Weights) -> list[float]:
    """Return each seat's points for event cards, today's included, less what its tiles save."""
    if board.is_over:
        return [POINTS_FOR_A_CARD * cards for cards in board.cards]
    tile_worth = weights.held_tile * sqrt((LAST_DAY - board.day) / LAST_DAY)
    points = []
    for seat, risk in enumerate(card_risks(board)):
        expected_cards = board.cards[seat] + risk
        points.append(POINTS_FOR_A_CARD * expected_cards - tile_worth * sqrt(board.held[seat]))
    return points


def possible_winners(board: Board, monks: Sequence[int]) -> list[int]:
    """Return the seats that some guesses could make the winner, with these monks by seat."""
    seats = range(board.player_count)
    if not board.is_over:
        return list(seats)
    scores = [board.clues[monks[seat]] + POINTS_FOR_A_CARD * board.cards[seat] for seat in seats]
    opponents = board.player_count - 1
    highest_that_can_win = min(scores) + opponents * POINTS_FOR_A_GUESS[board.player_count]
    return [seat for seat in seats if scores[seat] <= highest_that_can_win]


def card_risks(board: Board) -> list[float]:
    """Return each seat's chance of being the one who takes today's event card."""
    player_count = board.player_count
    hours_left = max(0, DAY_HOURS - board.time)
    chances_in_turn_order = _chances_of_ending_the_day(hours_left, player_count)
    factor_per_tile = _RISK_FACTOR_PER_TILE if board.hooks.may_spend else 1.0
    base_risk = _RISK_OF_A_LONGER_DAY if board.held[board.turn] > 0 else 0.0

    risks = []
    for seat, held in enumerate(board.held):
        chance = chances_in_turn_order[(seat - board.turn) % player_count]
        useful_tiles = min(held, _MOST_HOURS_ON_A_CARD)
        risks.append(chance * factor_per_tile**useful_tiles + base_risk)
    total = sum(risks)
    return [risk / total for risk in risks]


@cache
def _chances_of_ending_the_day(hours_left: int, player_count: int) -> tuple[float, ...]:
    """Return each player's chance, starting with the one to move, if nobody spends tiles."""
    card_hours = CARD_HOURS[1:]
    safe_hours = [hours for hours in card_hours if hours < hours_left]
    # A player ends the day only if neither of two cards avoids it.
    chance_now = (1 - len(safe_hours) / len(card_hours)) ** 2

    chances = [0.0] * player_count
    chances[0] = chance_now
    for hours in safe_hours:
        later_chances = _chances_of_ending_the_day(hours_left - hours, player_count)
        for turns_later, chance in enumerate(later_chances, start=1):
            chances[turns_later % player_count] += (1 - chance_now) * chance / len(safe_hours)
    return tuple(chances)
