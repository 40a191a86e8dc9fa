"""How good a board is for one player, against the opponents that this table seems to have."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache, partial
from math import exp, log, sqrt
from operator import add, mul
from typing import NamedTuple

from ...engine.pieces import MONKS
from ...engine.verdict import POINTS_FOR_A_GUESS
from ..beliefs.inference import Impression, Inference, Lineup, impression_of, marginals
from ..beliefs.move_features import MoveFeatures, Row
from ..simulator.board import MONK_INDEXES, Board
from ..styles import PlayerType, seemingly_owned
from ..weights import Weights
from .forecast import (
    card_points,
    clues_tonight,
    decoys_of,
    exposure,
    exposure_at_the_table,
    read_by_others,
    reveals_to_come,
)

# The deals that a forecast averages over.
_DEALS = 24
_BONUSES = range(-64, 64)


def evenly(deals: Sequence[Lineup], count: int) -> list[tuple[int, ...]]:
    """`count` deals, each about as often as its chance says."""
    picked: list[tuple[int, ...]] = []
    reached = 0.0
    for monks, chance in deals:
        reached += chance * count
        picked += [monks] * (round(reached) - len(picked))
    return picked


class Appearance(NamedTuple):
    """How the advised player looks: to one who counts the help given, and to one who reads well."""

    helped: Sequence[float]
    owns: Sequence[float]


class Evaluator:
    def __init__(self, inference: Inference, seat: str, monk: str, weights: Weights) -> None:
        state, self.inference, self.weights = inference.state, inference, weights
        seats = list(state.players)
        self.me, self.monk = seats.index(seat), MONKS.index(monk)
        self.rivals = [index for index in range(len(seats)) if index != self.me]
        self.conduct = inference.move_features(seat)
        self.guise = Appearance(self.conduct.helped, inference.impressions[self.me].owns)
        self.decoys = decoys_of(state, seat, self.monk)
        self.kept = max(0, len(self.decoys) - reveals_to_come(state))
        self.deals = inference.deals((seat, monk))
        few = evenly(self.deals, _DEALS)
        self._few = [(monks, few.count(monks) / len(few)) for monks in dict.fromkeys(few)]
        self.guess_points = POINTS_FOR_A_GUESS[len(seats)]
        # By seat: the chances that they guess blindly, by the help given, and by reading well.
        self._guessing = [
            self._ways_to_guess(chances, impression)
            for chances, impression in zip(
                marginals(self.deals), inference.impressions, strict=True
            )
        ]
        self._free = self._free_markers()
        self._read = read_by_others(inference, weights)
        # By seat and monk: what the other rivals' guesses will cost them, and then all guesses.
        self.by_others = [
            [self._named_by_others(s, own) for own in MONK_INDEXES] for s in range(len(seats))
        ]
        self._unmasking = [
            [points + self.guess_points * mine for points, mine in zip(others, read, strict=True)]
            for others, read in zip(self.by_others, self._read, strict=True)
        ]
        self._at_me = [sum([self._guessing[r][way] for r in self.rivals]) for way in range(3)]
        # The merit of things as they stand, were the player so many points better off.
        self._merit_with = cache(partial(self.merit, inference.board, self.guise))

    def points_between(self, better: float, worse: float) -> float:
        """Two merits' difference, as points of the player's final score."""
        return self._points(better) - self._points(worse)

    def _points(self, merit: float) -> float:
        above = _BONUSES[min(bisect(_BONUSES, merit, key=self._merit_with), len(_BONUSES) - 1)]
        high, low = self._merit_with(above), self._merit_with(above - 1)
        return above - (high - merit) / (high - low)

    def _free_markers(self) -> list[float]:
        """By monk: the chance that no rival owns him, or seems to."""
        inference, owned = self.inference, marginals(self.deals)
        seats, free = [*inference.state.players], [1.0] * len(MONK_INDEXES)
        for rival in self.rivals:
            seat = seats[rival]
            seems = seemingly_owned(
                inference.move_features(seat).helped, inference.possible_monks(seat)
            )
            for monk in MONK_INDEXES:
                taken = (
                    self.weights.owned_decoy * owned[rival][monk]
                    + self.weights.shared_decoy * seems[monk]
                )
                free[monk] *= 1 - min(1.0, taken)
        return free

    def _ways_to_guess(self, chances: Sequence[float], impression: Impression) -> Row:
        _, plain, bluffing = (
            sum(
                [
                    chance * row[manner]
                    for chance, row in zip(chances, impression.manners, strict=True)
                ]
            )
            for manner in PlayerType
        )
        naive = self.weights.naive_bluffers
        by_help = (1 - self.weights.blind_guessers) * (plain + naive * bluffing)
        by_reading = (1 - self.weights.blind_guessers) * (1 - naive) * bluffing
        return 1 - by_help - by_reading, by_help, by_reading

    def _help_blur(self, to_come: float) -> float:
        return self.weights.help_blur + self.weights.help_blur_to_come * sqrt(to_come)

    def _named_by_others(self, rival: int, own: int) -> float:
        inference, state = self.inference, self.inference.state
        seat, to_come = list(state.players)[rival], inference.board.share_to_come
        decoys = decoys_of(state, seat, own)
        kept = max(0, len(decoys) - reveals_to_come(state))
        plain = inference.impressions[rival].manners[own][PlayerType.PLAIN]
        lead = self.weights.rival_help_to_come * to_come * plain
        counted = exposure(
            inference.move_features(seat).helped, own, decoys, kept, lead, self._help_blur(to_come)
        )
        named = (1 / (kept + 1), counted, self._read[rival][own])
        guessers = (self._guessing[other] for other in self.rivals if other != rival)
        return self.guess_points * sum([sum(map(mul, ways, named)) for ways in guessers])

    def guise_after(self, conduct: MoveFeatures, board: Board) -> Appearance:
        """Once this has been added to the player's own."""
        conduct = self.conduct.plus(conduct)
        possible = sorted([self.monk, *self.decoys])
        return Appearance(conduct.helped, impression_of(conduct, possible, board).owns)

    def aims(self) -> list[float]:
        """What one more clue for each monk is worth to this player, with what it gives away."""
        board = self.inference.board
        now, aims = self._merit_with(0), []
        point = self._merit_with(0.5) - self._merit_with(-0.5)
        for monk in MONK_INDEXES:
            eased, saved = board.copy(), [int(at == monk) for at in MONK_INDEXES]
            eased.clues = tuple(map(int.__sub__, board.clues, saved))
            helped = [*map(add, self.guise.helped, saved)]
            aims.append((now - self.merit(eased, self.guise._replace(helped=helped))) / point)
        return aims

    def unmasking(self, guise: Appearance, to_come: float) -> float:
        """The points that guesses will cost this player."""
        weights, own, decoys, kept = self.weights, self.monk, self.decoys, self.kept
        lead = weights.own_help_to_come * to_come
        free = {monk: self._free[monk] for monk in decoys}
        counted = exposure_at_the_table(
            guise.helped, own, free, kept, lead, self._help_blur(to_come)
        )
        blur = weights.reading_blur + weights.reading_blur_to_come * sqrt(to_come)
        named = (1 / (kept + 1), counted, exposure(guise.owns, own, decoys, kept, 0, blur))
        return self.guess_points * sum(map(mul, self._at_me, named))

    def merit(self, board: Board, guise: Appearance, bonus: float = 0.0) -> float:
        """Over the likely deals. `bonus` is in points off this player's score."""
        weights, to_come = self.weights, board.share_to_come
        clues, points = clues_tonight(board, weights), card_points(board, weights)
        mine = clues[self.monk] + points[self.me] + self.unmasking(guise, to_come) - bonus
        spread, unmasking = spread_of(weights, to_come, len(points)), self._unmasking
        total = 0.0
        for monks, chance in self._few:
            scores = [clues[monks[r]] + points[r] + unmasking[r][monks[r]] for r in self.rivals]
            total += chance * merit_of(mine, scores, spread, weights.margin)
        return total


def spread_of(weights: Weights, to_come: float, players: int) -> float:
    guess = POINTS_FOR_A_GUESS[players]
    return weights.spread + weights.spread_a_guess * guess + weights.spread_to_come * sqrt(to_come)


def merit_of(mine: float, theirs: Sequence[float], spread: float, margin: float) -> float:
    """Mostly the chance of having the lowest score, and a little the lead over the best rival."""
    best, odds = min(theirs), 0.0
    for score in theirs:
        odds += exp((best - score) / spread)
    lead = best - spread * log(odds) - mine
    return 1 / (1 + exp(-lead / spread if lead > -50 * spread else 50)) + margin * lead
