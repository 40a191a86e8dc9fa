"""What the guesses at the verdict will cost each player, as the advised player sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.verdict import POINTS_FOR_A_GUESS
from ..beliefs.deals import WeightedDeal, ownership_chances
from ..beliefs.impressions import Impression, impression_of
from ..beliefs.inference import Inference
from ..beliefs.move_features import MoveFeatures
from ..simulator.board import MONK_INDEXES, Board
from ..styles import PlayerType
from ..weights import Weights
from .exposure import (
    count_decoys_kept,
    decoys_of,
    exposure,
    exposure_with_scarce_markers,
    exposures_to_readers,
    help_blur,
)


class Appearance(NamedTuple):
    """How the advised player looks, by monk."""

    # To a guesser who counts the help given.
    helped: Sequence[float]
    # To a guesser who reads moves as well as the network does.
    log_odds: Sequence[float]


class GuessMethods(NamedTuple):
    """A number for each way in which a player may guess."""

    blindly: float
    by_help: float
    by_reading: float


class GuessForecast:
    """Seats and monks are indexes. `me` is the advised player's seat, and `monk` is their monk."""

    def __init__(
        self,
        inference: Inference,
        me: int,
        monk: int,
        deals: Sequence[WeightedDeal],
        weights: Weights,
    ) -> None:
        self._inference = inference
        self._monk = monk
        self._weights = weights
        self._seat_letters = list(inference.state.players)
        seats = range(len(self._seat_letters))
        self._rivals = [seat for seat in seats if seat != me]
        self.points_for_a_guess = POINTS_FOR_A_GUESS[len(seats)]

        self._my_features = inference.move_features(self._seat_letters[me])
        self.appearance = Appearance(self._my_features.helped, inference.impressions[me].log_odds)
        self.decoys = decoys_of(inference.state, self._seat_letters[me], monk)
        self._decoys_kept = count_decoys_kept(inference.state, self.decoys)

        ownership = ownership_chances(deals)
        self._free_marker_chances = self._chances_of_free_markers(ownership)
        self._exposures_to_readers = exposures_to_readers(inference, weights.reading_blur)
        # By rival: the chance that they guess by each method.
        self._methods = {
            rival: _method_chances(ownership[rival], inference.impressions[rival], weights)
            for rival in self._rivals
        }
        # How many of the rivals are expected to guess by each method.
        self._guessers = GuessMethods(
            blindly=sum([methods.blindly for methods in self._methods.values()]),
            by_help=sum([methods.by_help for methods in self._methods.values()]),
            by_reading=sum([methods.by_reading for methods in self._methods.values()]),
        )

        # By rival and by the monk they may own: the points that the other rivals' guesses will
        # cost them, and the same with the advised player's guess too.
        self.cost_from_other_rivals: dict[int, list[float]] = {}
        self.cost_from_everyone: dict[int, list[float]] = {}
        for rival in self._rivals:
            costs = [self._cost_from_other_rivals(rival, own) for own in MONK_INDEXES]
            my_chances = self._exposures_to_readers[rival]
            self.cost_from_other_rivals[rival] = costs
            self.cost_from_everyone[rival] = [
                costs[own] + self.points_for_a_guess * my_chances[own] for own in MONK_INDEXES
            ]

    def appearance_after(self, new_features: MoveFeatures, board: Board) -> Appearance:
        """Return how the advised player looks on this board, after making these further moves."""
        features = self._my_features.plus(new_features)
        possible = sorted([self._monk, *self.decoys])
        return Appearance(features.helped, impression_of(features, possible, board).log_odds)

    def cost_to_me(self, appearance: Appearance, share_to_come: float) -> float:
        """Return the points that the rivals' guesses will cost the advised player."""
        weights = self._weights
        kept = self._decoys_kept
        by_help = exposure_with_scarce_markers(
            appearance.helped[self._monk],
            appearance.helped,
            {decoy: self._free_marker_chances[decoy] for decoy in self.decoys},
            kept,
            help_blur(weights, share_to_come),
        )
        by_reading = exposure(
            appearance.log_odds[self._monk],
            [appearance.log_odds[decoy] for decoy in self.decoys],
            kept,
            weights.reading_blur,
        )
        exposures = GuessMethods(1 / (kept + 1), by_help, by_reading)
        return self.points_for_a_guess * _expected_hits(self._guessers, exposures)

    def _cost_from_other_rivals(self, rival: int, own: int) -> float:
        exposures = self._exposures_of_rival(rival, own)
        guessers = [other for other in self._rivals if other != rival]
        hits = [_expected_hits(self._methods[guesser], exposures) for guesser in guessers]
        return self.points_for_a_guess * sum(hits)

    def _exposures_of_rival(self, rival: int, own: int) -> GuessMethods:
        """Return the chance that each method names the rival's monk, if he is `own`."""
        inference = self._inference
        seat = self._seat_letters[rival]
        share_to_come = inference.board.share_to_come
        decoys = decoys_of(inference.state, seat, own)
        kept = count_decoys_kept(inference.state, decoys)
        helped = inference.move_features(seat).helped
        by_help = exposure(
            helped[own],
            [helped[decoy] for decoy in decoys],
            kept,
            help_blur(self._weights, share_to_come),
        )
        return GuessMethods(1 / (kept + 1), by_help, self._exposures_to_readers[rival][own])

    def _chances_of_free_markers(self, ownership: Sequence[Sequence[float]]) -> list[float]:
        """Return, by monk, the chance that his marker is not needed for a rival who owns him."""
        free_chances = [1.0 for _ in MONK_INDEXES]
        for rival in self._rivals:
            for monk in MONK_INDEXES:
                free_chances[monk] *= 1 - self._weights.owned_decoy * ownership[rival][monk]
        return free_chances


def _method_chances(
    ownership: Sequence[float], impression: Impression, weights: Weights
) -> GuessMethods:
    """Return the chance that a player guesses by each method. Players guess as they play."""
    plain = _chance_of_type(PlayerType.PLAIN, ownership, impression)
    bluffing = _chance_of_type(PlayerType.BLUFFING, ownership, impression)
    by_help = plain + weights.naive_bluffers * bluffing
    by_reading = (1 - weights.naive_bluffers) * bluffing
    return GuessMethods(1 - by_help - by_reading, by_help, by_reading)


def _chance_of_type(
    player_type: PlayerType, ownership: Sequence[float], impression: Impression
) -> float:
    type_chances = impression.type_chances
    return sum([ownership[monk] * type_chances[monk][player_type] for monk in MONK_INDEXES])


def _expected_hits(guessers: GuessMethods, exposures: GuessMethods) -> float:
    return sum([count * chance for count, chance in zip(guessers, exposures, strict=True)])
