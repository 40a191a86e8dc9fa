"""How good a board is for one player, against the opponents that this table seems to have.

The measure is called merit. It is mostly the chance of winning, and a little the lead in points,
which still tells plays apart once a game is all but won or lost.
"""

from bisect import bisect
from collections.abc import Sequence
from math import exp, log, sqrt

from ...engine.pieces import MONKS
from ...engine.verdict import POINTS_FOR_A_GUESS
from ..beliefs.deals import sample_deals
from ..beliefs.inference import Inference
from ..simulator.board import MONK_INDEXES, Board
from ..weights import Weights
from .forecast import card_points, clues_tonight, possible_winners
from .guess_forecast import Appearance, GuessForecast

# How many deals of monks a merit is averaged over.
_SAMPLED_DEALS = 24
# The bonuses, in points, among which a merit is looked up.
_BONUSES = range(-64, 64)
# It keeps `exp` from overflowing.
_HIGHEST_LOG_ODDS = 50.0


class Evaluator:
    """Judges boards for one player. In its attributes, seats and monks are indexes."""

    def __init__(self, inference: Inference, seat: str, monk: str, weights: Weights) -> None:
        self.inference = inference
        self.weights = weights
        seats = list(inference.state.players)
        self.me = seats.index(seat)
        self.monk = MONKS.index(monk)
        self.rivals = [index for index in range(len(seats)) if index != self.me]
        self.deals = inference.deals(knowing=(seat, monk))
        self.guesses = GuessForecast(inference, self.me, self.monk, self.deals, weights)
        self._sampled_deals = sample_deals(self.deals, _SAMPLED_DEALS)
        self._merits_by_bonus: dict[float, float] = {}

    def merit(self, board: Board, appearance: Appearance, bonus: float = 0.0) -> float:
        """Return the mean merit over the likely deals. `bonus` comes off this player's score."""
        weights = self.weights
        share_to_come = board.share_to_come
        clues = clues_tonight(board, weights)
        cards = card_points(board, weights)
        my_guess_cost = self.guesses.cost_to_me(appearance, share_to_come)
        my_score = clues[self.monk] + cards[self.me] + my_guess_cost - bonus
        guess_costs = self.guesses.cost_from_everyone
        spread = score_spread(weights, share_to_come, board.player_count)

        total = 0.0
        for monks, chance in self._sampled_deals:
            rival_scores = []
            for rival in self.rivals:
                monk = monks[rival]
                rival_scores.append(clues[monk] + cards[rival] + guess_costs[rival][monk])
            total += chance * merit_of_scores(my_score, rival_scores, spread, weights.margin)
        return total

    def is_sure_win(self, board: Board) -> bool:
        """Whether the last day is over, and no deal and no guesses could beat this player."""
        if not board.is_over:
            return False
        return all(possible_winners(board, monks) == [self.me] for monks, _ in self.deals)

    def merit_of_sure_win(self, board: Board) -> float:
        """Return the merit of a certain win, counting every guess in this player's favour."""
        most_from_guesses = len(self.rivals) * POINTS_FOR_A_GUESS[board.player_count]
        lead_in_clues = max(board.clues) - board.clues[self.monk]
        return 1 + self.weights.margin * (lead_in_clues + most_from_guesses)

    def best_monk_to_give_clues(self) -> int:
        other_monks = [monk for monk in MONK_INDEXES if monk != self.monk]
        return max(other_monks, key=self._worth_of_a_clue)

    def _worth_of_a_clue(self, monk: int) -> float:
        """Return the points that this player would lose by saving the monk one clue.

        What that help would tell the table is counted too.
        """
        board = self.inference.board.copy()
        clues = list(board.clues)
        clues[monk] -= 1
        board.clues = tuple(clues)
        helped = list(self.guesses.appearance.helped)
        helped[monk] += 1
        appearance = self.guesses.appearance._replace(helped=helped)

        merit_lost = self._present_merit(0) - self.merit(board, appearance)
        merit_per_point = self._present_merit(0.5) - self._present_merit(-0.5)
        return merit_lost / merit_per_point

    def points_between(self, better: float, worse: float) -> float:
        """Return the difference of two merits, in points of this player's final score."""
        return self._as_points(better) - self._as_points(worse)

    def _as_points(self, merit: float) -> float:
        """Return the bonus that would give the present position this merit."""
        index = bisect(_BONUSES, merit, key=self._present_merit)
        bonus_above = _BONUSES[min(index, len(_BONUSES) - 1)]
        merit_above = self._present_merit(bonus_above)
        merit_below = self._present_merit(bonus_above - 1)
        return bonus_above - (merit_above - merit) / (merit_above - merit_below)

    def _present_merit(self, bonus: float) -> float:
        if bonus not in self._merits_by_bonus:
            merit = self.merit(self.inference.board, self.guesses.appearance, bonus)
            self._merits_by_bonus[bonus] = merit
        return self._merits_by_bonus[bonus]


def score_spread(weights: Weights, share_to_come: float, player_count: int) -> float:
    """Return how far, in points, the final scores may stray from their forecast."""
    from_guesses = weights.spread_a_guess * POINTS_FOR_A_GUESS[player_count]
    from_hours_left = weights.spread_to_come * sqrt(share_to_come)
    return weights.spread + from_guesses + from_hours_left


def merit_of_scores(
    my_score: float, rival_scores: Sequence[float], spread: float, margin_weight: float
) -> float:
    """Return the merit of these forecast scores. The lowest score wins."""
    lowest = min(rival_scores)
    close_rivals = 0.0
    for score in rival_scores:
        close_rivals += exp((lowest - score) / spread)
    # A soft minimum: several rivals near the lowest score are harder to beat than one.
    score_to_beat = lowest - spread * log(close_rivals)
    lead = score_to_beat - my_score
    log_odds_of_losing = min(_HIGHEST_LOG_ODDS, -lead / spread)
    chance_of_winning = 1 / (1 + exp(log_odds_of_losing))
    return chance_of_winning + margin_weight * lead
