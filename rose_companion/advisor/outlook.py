"""One player's chance of winning from a board, given what they believe."""

from collections.abc import Sequence
from math import exp, sqrt
from operator import mul

from ..engine.pieces import MONKS
from ..engine.verdict import POINTS_FOR_A_GUESS
from .board import EACH_MONK, Board
from .forecast import card_points, clues_tonight, decoys_of, exposure, reveals_to_come, to_come
from .inference import Inference, Lineup, marginals
from .weights import Weights

# The deals that a forecast averages over.
_DEALS = 24
# However careless their moves, opponents may still guess with care.
_LEAST_WATCHFUL = 0.15


def evenly(deals: Sequence[Lineup], count: int) -> list[tuple[int, ...]]:
    """`count` deals, each about as often as its chance says."""
    picked: list[tuple[int, ...]] = []
    reached = 0.0
    for monks, chance in deals:
        reached += chance * count
        picked += [monks] * (round(reached) - len(picked))
    return picked


class Outlook:
    def __init__(self, inference: Inference, seat: str, monk: str, weights: Weights) -> None:
        state = inference.state
        seats = list(state.players)
        self.weights = weights
        self.me, self.monk = seats.index(seat), MONKS.index(monk)
        self.rivals = [index for index in range(len(seats)) if index != self.me]
        self.helped = inference.helped(seat)
        self.decoys = decoys_of(state, seat, self.monk)
        self.kept = max(0, len(self.decoys) - reveals_to_come(state))
        self.deals = inference.deals((seat, monk))
        few = evenly(self.deals, _DEALS)
        self._few = [(monks, few.count(monks) / len(few)) for monks in dict.fromkeys(few)]
        self.beliefs = marginals(self.deals)
        # By seat and monk: the chances of careless, subtle and greedy play.
        self.styles = [
            [[odds / sum(row) for odds in row] for row in inference.styles(other)]
            for other in seats
        ]
        self._watchful = [
            max(_LEAST_WATCHFUL, 1 - sum(map(mul, chances, (row[0] for row in rows))))
            for chances, rows in zip(self.beliefs, self.styles, strict=True)
        ]
        self._guess_points = POINTS_FOR_A_GUESS[len(seats)]
        share = to_come(Board(state))
        self._unmasking = [
            [self._rival_unmasking(inference, rival, own, share) for own in EACH_MONK]
            for rival in range(len(seats))
        ]
        self.aims = self._aims(Board(state))

    def _aims(self, board: Board) -> list[float]:
        """What one more clue for each monk is worth to this player, with what it gives away."""
        now = self.chance(board, self.helped)
        point = max(1e-12, self.chance(board, self.helped, bonus=1.0) - now)
        aims = []
        for monk in EACH_MONK:
            eased = board.copy()
            eased.clues = tuple(clue - (at == monk) for at, clue in enumerate(board.clues))
            helped = [saved + (at == monk) for at, saved in enumerate(self.helped)]
            aims.append((now - self.chance(eased, helped)) / point)
        return aims

    def _blur(self, share: float) -> float:
        return self.weights.guess_blur + self.weights.guess_blur_to_come * sqrt(share)

    def _rival_unmasking(self, inference: Inference, rival: int, own: int, share: float) -> float:
        """The points that guesses will cost this rival, if this is their monk."""
        state = inference.state
        seat = list(state.players)[rival]
        decoys = decoys_of(state, seat, own)
        kept = max(0, len(decoys) - reveals_to_come(state))
        greed = self.styles[rival][own][-1]
        lead = self.weights.rival_help_to_come * share * greed
        seen = exposure(inference.helped(seat), own, decoys, kept, lead, self._blur(share))
        guesses = sum(
            self._watchful[other] * seen + (1 - self._watchful[other]) / (kept + 1)
            for other in self.rivals
            if other != rival
        )
        sharpened = [chance**3 for chance in self.beliefs[rival]]
        later = greed + (1 - greed) / (kept + 1)
        by_me = (1 - share) * sharpened[own] / sum(sharpened) + share * later
        return self._guess_points * (guesses + by_me)

    def unmasking(self, helped: Sequence[float], share: float) -> float:
        """The points that guesses will cost this player, after giving this help."""
        lead = self.weights.own_help_to_come * share
        seen = exposure(helped, self.monk, self.decoys, self.kept, lead, self._blur(share))
        watchful = sum([self._watchful[rival] for rival in self.rivals])
        blind = (len(self.rivals) - watchful) / (self.kept + 1)
        return self._guess_points * (watchful * seen + blind)

    def chance(
        self,
        board: Board,
        helped: Sequence[float],
        bonus: float = 0.0,
        deal: tuple[int, ...] | None = None,
    ) -> float:
        """Over all deals or in one. `bonus` is in points off this player's score."""
        weights, share = self.weights, to_come(board)
        clues, points = clues_tonight(board, weights), card_points(board, weights)
        mine = clues[self.monk] + points[self.me] + self.unmasking(helped, share) - bonus
        spread = weights.spread + weights.spread_to_come * sqrt(share)
        styles, unmasking = self.styles, self._unmasking
        total = 0.0
        for monks, chance in self._few if deal is None else ((deal, 1.0),):
            odds = 1.0
            for rival in self.rivals:
                own = monks[rival]
                theirs = clues[own] + points[rival] + unmasking[rival][own]
                careless, subtle, greedy = styles[rival][own]
                edge = (
                    careless * weights.edge_on_careless
                    + subtle * weights.edge_on_subtle
                    + greedy * weights.edge_on_greedy
                )
                behind = (mine - theirs - share * edge) / spread
                odds += exp(behind if behind < 50 else 50)
            total += chance / odds
        return total
