"""The one meaning of a chance of winning: at a table of players about as good as you."""

from collections.abc import Sequence
from math import exp, sqrt

from ...engine.verdict import POINTS_FOR_A_GUESS
from ..beliefs.inference import Inference
from ..counsel import Play
from ..simulator.board import MONK_INDEXES, Board
from ..weights import CALIBRATION, WEIGHTS, Calibration
from .exposure import exposures_to_readers
from .forecast import card_points, clues_tonight, possible_winners

# It keeps the odds of a hopeless score above 0, so that they can be divided by.
_LOWEST_LOG_ODDS = -200.0


def win_chances(
    inference: Inference,
    knowing: tuple[str, str] | None = None,
    calibration: Calibration = CALIBRATION,
) -> dict[str, float]:
    """Return every seat's chance, from public facts and perhaps one seat's monk. They sum to 1."""
    state = inference.state
    if state.result:
        winners = state.result.winners
        return {seat: 1 / len(winners) if seat in winners else 0.0 for seat in state.players}
    if not state.has_enough_players:
        return dict.fromkeys(state.players, 1.0)

    scores_by_seat = _forecast_scores(inference, calibration)
    if knowing is not None:
        me = list(state.players).index(knowing[0])
        handicap = _unseen_edge_of_rivals(inference.board, calibration)
        scores_by_seat[me] = [score + handicap for score in scores_by_seat[me]]
    odds = _odds_of_winning(scores_by_seat, _score_spread(inference.board, calibration))
    totals = [0.0 for _ in state.players]
    for monks, chance in inference.deals(knowing, calibration.trust):
        contenders = possible_winners(inference.board, monks)
        odds_in_this_deal = {seat: odds[seat][monks[seat]] for seat in contenders}
        scale = chance / sum(odds_in_this_deal.values())
        for seat, seat_odds in odds_in_this_deal.items():
            totals[seat] += scale * seat_odds
    # Rounding can take a certainty just past 1.
    return {seat: min(1.0, total) for seat, total in zip(state.players, totals, strict=True)}


def own_chance(
    inference: Inference, seat: str, monk: str, calibration: Calibration = CALIBRATION
) -> float:
    """Return a player's chance, knowing their own monk and no other."""
    return win_chances(inference, (seat, monk), calibration)[seat]


def with_chances(
    plays: Sequence[Play], best_chance: float, inference: Inference
) -> tuple[Play, ...]:
    """Give each play a chance, from the best play's chance and the points that it is behind."""
    spread = _score_spread(inference.board, CALIBRATION)
    losing = 1 - best_chance
    rated = []
    for play in plays:
        winning = best_chance * exp(-play.behind / spread)
        chance = winning / (winning + losing) if winning > 0 else 0.0
        rated.append(play._replace(win_chance=chance))
    return tuple(rated)


def _unseen_edge_of_rivals(board: Board, calibration: Calibration) -> float:
    """Return the points by which a forecast that knows only one's own monk flatters oneself.

    It sees how well that monk is hidden, but not that the rivals hide theirs too.
    """
    points_for_a_guess = POINTS_FOR_A_GUESS[board.player_count]
    return calibration.unseen_hiding * points_for_a_guess * sqrt(board.share_played)


def _score_spread(board: Board, calibration: Calibration) -> float:
    """Return how far, in points, the final scores may stray from their forecast."""
    # A guess counts for more at a small table, and so does the luck of it.
    from_guesses = calibration.spread_a_guess * POINTS_FOR_A_GUESS[board.player_count]
    from_hours_left = calibration.spread_to_come * sqrt(board.share_to_come)
    return calibration.spread + from_guesses + from_hours_left


def _odds_of_winning(scores_by_seat: list[list[float]], spread: float) -> list[list[float]]:
    """Return the odds by seat and by the monk it may own. The lowest forecast score has odds 1."""
    lowest = min(min(scores) for scores in scores_by_seat)
    odds = []
    for scores in scores_by_seat:
        odds.append([exp(max(_LOWEST_LOG_ODDS, (lowest - score) / spread)) for score in scores])
    return odds


def _forecast_scores(inference: Inference, calibration: Calibration) -> list[list[float]]:
    """Return the final score that is forecast, by seat and by the monk it may own."""
    board = inference.board
    player_count = board.player_count
    clues = clues_tonight(board, WEIGHTS)
    cards = card_points(board, WEIGHTS)
    opponents = player_count - 1
    cost_if_all_guess_right = calibration.unmasking * POINTS_FOR_A_GUESS[player_count] * opponents
    blur = calibration.reading_blur + calibration.reading_blur_to_come * sqrt(board.share_to_come)

    scores_by_seat = []
    for seat, exposures in enumerate(exposures_to_readers(inference, blur)):
        seat_points = cards[seat]
        if not board.is_over:
            turns_to_wait = (seat - board.turn) % player_count
            seat_points += calibration.tempo * (turns_to_wait / player_count)
        scores = [
            clues[monk] + seat_points + cost_if_all_guess_right * exposures[monk]
            for monk in MONK_INDEXES
        ]
        scores_by_seat.append(scores)
    return scores_by_seat
