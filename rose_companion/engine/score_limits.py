"""Which final scores the entered game allows, for a table that adds them up itself."""

from .day import unrevealed
from .state import BareScore, Phase, State
from .verdict import POINTS_FOR_A_CARD, POINTS_FOR_A_GUESS


def possible_totals(state: State, score: BareScore) -> list[int]:
    """Every total that this player would get if the verdict came now, lowest first."""
    monks = [score.monk] if score.monk else unrevealed(state, score.seat)
    card_points = state.players[score.seat].cards * POINTS_FOR_A_CARD
    points_for_a_guess = POINTS_FOR_A_GUESS[len(state.players)]
    totals = {
        state.clues[monk] + card_points + right_guesses * points_for_a_guess
        for monk in monks
        for right_guesses in range(len(state.players))
    }
    return sorted(totals)


def is_unlikely(state: State, score: BareScore) -> bool:
    """Return whether the total does not fit the game as it was entered.

    The board may have moved on without the app, so no score is certain to be wrong.
    """
    if not state.begun:
        return False
    totals = possible_totals(state, score)
    if state.phase == Phase.VERDICT:
        return score.total not in totals
    return score.total < totals[0]
