"""Whether tiles that nobody has entered could change the best play of a hand.

Every pile that the rules allow is tried in every unknown building that the hand can reach. The
assumed mix has no part in it, so the bounds hold for any box.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from math import inf
from statistics import fmean
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.pieces import BUILDINGS, MONKS, TILE_VALUES, TILES_IN_A_BUILDING, Tile
from ...engine.state import FirstUse
from ..beliefs.inference import Inference
from ..counsel import Play, Secret
from ..simulator.board import MONK_INDEXES, Board, FastMove, pile_of, suspicion_from_tiles
from ..simulator.fast_moves import all_fast_moves, first_use_of
from ..weights import NEGLIGIBLE_POINTS, WEIGHTS
from .evaluator import Evaluator
from .shortlist import idea_of, shortlist
from .turns import Candidate, TurnJudge

# One building's tiles, as the engine holds them.
TilePile = tuple[Tile, ...]
# A monk, and what a pile adds to his suspicion.
PileEffect = tuple[int, int]

_MOST_ASKED_FOR = 3
_EVERY_TILE = [Tile(monk, value) for monk, value in product(MONKS, TILE_VALUES)]
_HIGHEST_TILES = [Tile(monk, max(TILE_VALUES)) for monk in MONKS]
# Two uses of a card have too many outcomes to try. These piles help and harm the most.
_EXTREME_PILES = list(combinations_with_replacement(_HIGHEST_TILES, TILES_IN_A_BUILDING))


class TileDoubt(NamedTuple):
    # The buildings whose tiles could change the choice, the most decisive first.
    buildings: tuple[str, ...] = ()
    # The best plays that need no unknown tiles. Their `win_chance` is not worked out.
    known_plays: tuple[Play, ...] = ()


def tile_doubt(inference: Inference, secret: Secret) -> TileDoubt:
    state = inference.state
    if state.mover != secret.seat or None not in state.tiles.values():
        return TileDoubt()
    return _UnknownTileSearch(inference, secret).doubt()


def few_to_ask_for(buildings: Sequence[str], hand: Sequence[Card]) -> tuple[str, ...]:
    """Return the buildings whose tiles are worth asking for: of many, only those on a card.

    To a monk card, one unknown building is like the next.
    """
    if len(buildings) <= _MOST_ASKED_FOR:
        return tuple(buildings)
    on_cards = {card.target for card in hand}
    return tuple(building for building in buildings if building in on_cards)


class _UnknownTileSearch:
    """Buildings are indexes here, as on the quick board."""

    def __init__(self, inference: Inference, secret: Secret) -> None:
        self._state = inference.state
        self._board = inference.board
        self._hand = secret.hand
        self._distinct_cards = list(dict.fromkeys(secret.hand))
        self._evaluator = Evaluator(inference, secret.seat, secret.monk, WEIGHTS)
        # It has no samples of the unknown tiles, so it rules out the turns that meet them.
        self._known_judge = TurnJudge(self._state, self._hand, self._evaluator)
        self._judges_by_pile: dict[TilePile, TurnJudge] = {}
        self._merits_by_outcome: dict[Hashable, float] = {}

    def doubt(self) -> TileDoubt:
        merits_by_building = {
            building: self._best_merit_under_each_pile(uses)
            for building, uses in self._uses_of_unknown_buildings().items()
        }
        if not merits_by_building:
            return TileDoubt()
        known_turns = [turn for turn in shortlist(self._known_judge) if turn.merit > -inf]

        # The player can have this much, whatever the unknown tiles are.
        assured = max(min(merits) for merits in merits_by_building.values())
        if known_turns:
            assured = max(assured, known_turns[0].merit)

        decisive = self._decisive_buildings(merits_by_building, assured)
        return TileDoubt(
            buildings=tuple(BUILDINGS[building] for building in decisive),
            known_plays=tuple(self._play_of(turn, best=known_turns[0]) for turn in known_turns),
        )

    def _decisive_buildings(
        self, merits_by_building: dict[int, list[float]], assured: float
    ) -> list[int]:
        """Return the buildings where some pile would beat the assured merit, the best first."""

        def mean_gain(building: int) -> float:
            return fmean(max(0.0, merit - assured) for merit in merits_by_building[building])

        decisive = []
        others = []
        for building, merits in merits_by_building.items():
            if self._is_clearly_better(max(merits), assured):
                decisive.append(building)
            else:
                others.append(building)
        decisive.sort(key=mean_gain, reverse=True)

        may_use_twice = self._board.hooks.second_use and not self._state.first_use
        if others and may_use_twice:
            for building, merit in self._best_merits_of_two_uses(others).items():
                if self._is_clearly_better(merit, assured):
                    decisive.append(building)
        return decisive

    def _is_clearly_better(self, merit: float, other: float) -> bool:
        return merit > other and self._evaluator.points_between(merit, other) >= NEGLIGIBLE_POINTS

    def _uses_of_unknown_buildings(self) -> dict[int, list[tuple[Card, FastMove]]]:
        uses: dict[int, list[tuple[Card, FastMove]]] = {}
        for card in self._distinct_cards:
            for move in all_fast_moves(self._board, card, self._state.first_use):
                if self._board.meets_unknown_tiles(move):
                    uses.setdefault(move.building, []).append((card, move))
        return uses

    def _best_merit_under_each_pile(self, uses: Sequence[tuple[Card, FastMove]]) -> list[float]:
        """Return the merit of the best of one building's uses, for each pile that may lie there.

        Many piles do the same to a monk, so each effect is judged once.
        """
        best_by_effect = {}
        for effect, pile in _one_pile_for_each_effect().items():
            monk, _ = effect
            merits = [
                self._merit(pile, card, (move,)) for card, move in uses if move.figure == monk
            ]
            best_by_effect[effect] = max(merits, default=-inf)

        best_merits = []
        for effects in _effects_of_each_pile().values():
            best_merits.append(max([best_by_effect[effect] for effect in effects]))
        return best_merits

    def _best_merits_of_two_uses(self, buildings: Sequence[int]) -> dict[int, float]:
        """Return each building's best merit when either use of a card takes a monk there."""
        best = dict.fromkeys(buildings, -inf)
        cards_that_move_monks = [card for card in self._distinct_cards if card.target]
        for pile, card in product(_EXTREME_PILES, cards_that_move_monks):
            for moves in _pairs_of_uses(self._judge_supposing(pile).board, card):
                for move in moves:
                    if move.building in best and move.moves_a_monk:
                        merit = self._merit(pile, card, moves)
                        best[move.building] = max(best[move.building], merit)
        return best

    def _merit(self, pile: TilePile, card: Card, moves: tuple[FastMove, ...]) -> float:
        """Return a turn's merit, supposing this pile. Turns that end alike are judged once."""
        judge = self._judge_supposing(pile)
        after = judge.board.after(moves)
        figures = tuple(move.figure for move in moves)
        outcome = (card, figures, after.suspicion, after.clues, after.time, tuple(after.held))
        if outcome not in self._merits_by_outcome:
            self._merits_by_outcome[outcome] = judge.judge(card, moves).merit
        return self._merits_by_outcome[outcome]

    def _judge_supposing(self, pile: TilePile) -> TurnJudge:
        """Return a judge of the position with this pile in every unknown building."""
        if pile not in self._judges_by_pile:
            tiles = {
                building: pile if known is None else known
                for building, known in self._state.tiles.items()
            }
            state = self._state._replace(tiles=tiles)
            self._judges_by_pile[pile] = TurnJudge(state, self._hand, self._evaluator)
        return self._judges_by_pile[pile]

    def _play_of(self, turn: Candidate, best: Candidate) -> Play:
        play = turn.to_play(is_second_use=self._state.first_use is not None)
        behind = self._evaluator.points_between(best.merit, turn.merit)
        return play._replace(behind=behind, idea=idea_of(self._known_judge, turn))


def _pairs_of_uses(board: Board, card: Card) -> Iterator[tuple[FastMove, FastMove]]:
    for first in _uses_of_known_tiles(board, card, first_use=None):
        board_after = board.after([first])
        for second in _uses_of_known_tiles(board_after, card, first_use_of(first, card)):
            yield first, second


def _uses_of_known_tiles(board: Board, card: Card, first_use: FirstUse | None) -> list[FastMove]:
    moves = all_fast_moves(board, card, first_use)
    return [move for move in moves if not board.meets_unknown_tiles(move)]


@cache
def _effects_of_each_pile() -> dict[TilePile, list[PileEffect]]:
    """Return every pile that the rules allow, with its effect on each monk."""
    effects = {}
    for size in range(TILES_IN_A_BUILDING + 1):
        for tiles in combinations_with_replacement(_EVERY_TILE, size):
            pile = pile_of(tiles)
            effects[tiles] = [(monk, suspicion_from_tiles(pile, monk)) for monk in MONK_INDEXES]
    return effects


@cache
def _one_pile_for_each_effect() -> dict[PileEffect, TilePile]:
    examples: dict[PileEffect, TilePile] = {}
    for pile, effects in _effects_of_each_pile().items():
        for effect in effects:
            examples.setdefault(effect, pile)
    return examples
