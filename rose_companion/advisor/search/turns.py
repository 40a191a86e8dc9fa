"""Judges whole turns: one move, two uses of a card, or passing up a second use."""

from collections.abc import Hashable, Sequence
from math import inf, sqrt
from operator import add
from statistics import fmean
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.state import State
from ..beliefs.move_features import MoveFeatures, features_of_move
from ..counsel import Play
from ..simulator.board import Board, FastMove, Pile
from ..simulator.fast_moves import to_engine_move
from .evaluator import Evaluator
from .guess_forecast import Appearance

# What may lie in each building.
TileSample = Sequence[Pile]


class Candidate(NamedTuple):
    """A whole turn. With no card and no moves, it passes up a second use."""

    merit: float
    card: Card | None
    moves: tuple[FastMove, ...]

    def to_play(self, is_second_use: bool) -> Play:
        if self.card is None:
            return Play()
        move = to_engine_move(self.moves[0], self.card, again=is_second_use)
        if len(self.moves) == 1:
            return Play(card=self.card, move=move)
        then = to_engine_move(self.moves[1], self.card, again=True)
        return Play(card=self.card, move=move, then=then)


def best_first(candidates: Sequence[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: candidate.merit, reverse=True)


class TurnJudge:
    """Gives a merit to any turn that can be played with one hand in one position.

    A turn that meets unknown tiles gets its mean merit over `tile_samples`. If there are no
    samples, it gets minus infinity.
    """

    def __init__(
        self,
        state: State,
        hand: Sequence[Card],
        evaluator: Evaluator,
        tile_samples: Sequence[TileSample] = (),
    ) -> None:
        self.board = Board(state)
        self.first_use = state.first_use
        self.hand = hand
        self.evaluator = evaluator
        self._tile_samples = tile_samples
        self._appearances: dict[Hashable, Appearance] = {}
        # By card: the points saved by playing it and keeping the others.
        worths = {card: self._worth_of_keeping(card) for card in hand}
        self._bonuses = {card: fmean(worths.values()) - worth for card, worth in worths.items()}

    def _worth_of_keeping(self, card: Card) -> float:
        if self.first_use:
            # The card has left the hand already.
            return 0.0
        if card.hours is not None:
            # Only a card of William and Adso has proved worth keeping.
            return 0.0
        worth = self.evaluator.weights.kept_investigator_card
        # In the last quarter of the game, there are ever fewer chances to play it.
        return worth * sqrt(min(1.0, 4 * self.board.share_to_come))

    def judge(
        self, card: Card | None, moves: tuple[FastMove, ...], roughly: bool = False
    ) -> Candidate:
        """Judge a turn. Judging `roughly` leaves out the network, which is slow to ask."""
        samples: Sequence[TileSample | None] = [None]
        if self._meets_unknown_tiles(moves):
            samples = self._tile_samples
        if not samples:
            return Candidate(-inf, card, moves)

        bonus = 0.0 if card is None else self._bonuses[card]
        merits = []
        for sample in samples:
            board, features = self._play_out(moves, sample)
            if self.evaluator.is_sure_win(board):
                merits.append(self.evaluator.merit_of_sure_win(board))
                continue
            if roughly:
                appearance = self._rough_appearance(features)
            else:
                appearance = self._appearance(features, board)
            merits.append(self.evaluator.merit(board, appearance, bonus))
        return Candidate(fmean(merits), card, moves)

    def _meets_unknown_tiles(self, moves: Sequence[FastMove]) -> bool:
        for index, move in enumerate(moves):
            board = self.board if index == 0 else self.board.after(moves[:index])
            if board.meets_unknown_tiles(move):
                return True
        return False

    def _play_out(
        self, moves: Sequence[FastMove], sample: TileSample | None
    ) -> tuple[Board, MoveFeatures]:
        """Return the board after the turn, and the features of its moves."""
        board = self.board.copy()
        features = MoveFeatures()
        for move in moves:
            if sample is not None and board.meets_unknown_tiles(move):
                board.piles[move.building] = sample[move.building]
            clues_after = board.projected_clues_after(move)
            features = features.plus(features_of_move(move, board, clues_after))
            board.use(move)
        board.finish_turn()
        return board, features

    def _rough_appearance(self, features: MoveFeatures) -> Appearance:
        before = self.evaluator.guesses.appearance
        helped = list(map(add, before.helped, features.helped))
        return Appearance(helped, before.log_odds)

    def _appearance(self, features: MoveFeatures, board: Board) -> Appearance:
        # Turns that differ only in their hours look so alike that they share the first one's.
        key = (features, board.suspicion, board.clues)
        if key not in self._appearances:
            self._appearances[key] = self.evaluator.guesses.appearance_after(features, board)
        return self._appearances[key]
