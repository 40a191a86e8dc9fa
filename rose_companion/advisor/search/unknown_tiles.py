"""Whether tiles that nobody has entered could change the best play of a hand.

Every pile that the rules allow is tried in every unknown building that the hand can reach. The
assumed mix has no part in it, so the bounds hold for any box.
"""

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from math import inf
from statistics import fmean
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.pieces import BUILDINGS, MONKS, TILE_VALUES, TILES_IN_A_BUILDING, Tile
from ...engine.state import FirstUse, State
from ..beliefs.inference import Inference
from ..counsel import Play, Secret
from ..simulator.board import WILLIAM_INDEX, Board, FastMove
from ..simulator.fast_moves import all_fast_moves, first_use_of, to_engine_move
from ..weights import NEGLIGIBLE_POINTS, WEIGHTS
from .outlook import Evaluator
from .shortlist import Candidate, Shortlist

Pile = tuple[Tile, ...]
# A monk, and what a pile does to his suspicion.
Effect = tuple[int, int]

_MOST_ASKED_FOR = 3
_TILES = [Tile(monk, value) for monk in MONKS for value in TILE_VALUES]
_HIGHEST_TILES = [Tile(monk, max(TILE_VALUES)) for monk in MONKS]
# Two uses of a card have too many outcomes to try. These piles help and harm the most.
_EXTREME_PILES = list(combinations_with_replacement(_HIGHEST_TILES, TILES_IN_A_BUILDING))


class TileDoubt(NamedTuple):
    # The buildings whose tiles could change the choice, the most decisive first.
    buildings: tuple[str, ...] = ()
    # The best plays that need no unknown tiles, with no chance of winning.
    known_plays: tuple[Play, ...] = ()


def tile_doubt(inference: Inference, secret: Secret) -> TileDoubt:
    state = inference.state
    if state.mover != secret.seat or None not in state.tiles.values():
        return TileDoubt()
    return _Bounds(inference, secret).doubt()


def few_to_ask_for(buildings: Sequence[str], hand: Sequence[Card]) -> tuple[str, ...]:
    """Of many, only those on a card. To a monk card, one unknown building is like the next."""
    if len(buildings) <= _MOST_ASKED_FOR:
        return tuple(buildings)
    on_cards = {card.target for card in hand}
    return tuple(building for building in buildings if building in on_cards)


def _effect(monk: int, pile: Pile) -> Effect:
    own = [tile.value for tile in pile if tile.colour == MONKS[monk]]
    if own:
        return monk, -max(own)
    return monk, sum(tile.value for tile in pile)


@cache
def _effects_of_each_pile() -> dict[Pile, list[Effect]]:
    sizes = range(TILES_IN_A_BUILDING + 1)
    piles = (pile for size in sizes for pile in combinations_with_replacement(_TILES, size))
    return {pile: [_effect(monk, pile) for monk in range(len(MONKS))] for pile in piles}


@cache
def _a_pile_for_each_effect() -> dict[Effect, Pile]:
    examples: dict[Effect, Pile] = {}
    for pile, effects in _effects_of_each_pile().items():
        for effect in effects:
            examples.setdefault(effect, pile)
    return examples


class _KnownTurns(Shortlist):
    """The usual search, kept away from unknown tiles."""

    def __init__(self, state: State, hand: Sequence[Card], outlook: Evaluator) -> None:
        super().__init__(state, hand, outlook, samples=())
        self._start = Board(state)

    def judged(
        self, card: Card | None, acts: tuple[FastMove, ...], closely: bool = True
    ) -> Candidate:
        if any(_is_blind(_after(self._start, acts[:at]), act) for at, act in enumerate(acts)):
            return Candidate(-inf, card, acts)
        return super().judged(card, acts, closely)

    def turns(self) -> list[Candidate]:
        """The best first."""
        known = [turn for turn in self.lines() if turn.merit > -inf]
        return sorted(known, key=lambda turn: -turn.merit)


class _Bounds:
    def __init__(self, inference: Inference, secret: Secret) -> None:
        self._state = inference.state
        self._board = inference.board
        self._hand = secret.hand
        self._outlook = Evaluator(inference, secret.seat, secret.monk, WEIGHTS)
        self._unknown = [site for site, pile in enumerate(self._board.piles) if pile is None]
        self._may_use_twice = self._board.hooks.second_use and not self._state.first_use
        self._known = _KnownTurns(self._state, self._hand, self._outlook)
        self._supposing = cache(self._suppose)
        self._merits: dict[Hashable, float] = {}

    def doubt(self) -> TileDoubt:
        outcomes = self._best_merit_by_pile()
        if not outcomes:
            return TileDoubt()
        known = self._known.turns()
        # The player can have this much, whatever the unknown tiles are.
        assured = max([*(turn.merit for turn in known[:1]), *map(min, outcomes.values())])

        def beats_what_is_assured(merit: float) -> bool:
            return (
                merit > assured
                and self._outlook.points_between(merit, assured) >= NEGLIGIBLE_POINTS
            )

        def mean_gain(site: int) -> float:
            return fmean(max(0.0, merit - assured) for merit in outcomes[site])

        sites = [site for site, merits in outcomes.items() if beats_what_is_assured(max(merits))]
        sites.sort(key=mean_gain, reverse=True)
        others = [site for site in outcomes if site not in sites]
        if others and self._may_use_twice:
            bounds = self._best_merit_of_two_uses(others)
            sites += [site for site in others if beats_what_is_assured(bounds[site])]
        plays = tuple(self._play_of(turn, known[0]) for turn in known)
        return TileDoubt(tuple(BUILDINGS[site] for site in sites), plays)

    def _suppose(self, pile: Pile) -> tuple[Board, Shortlist]:
        """The table with this pile in every unknown building."""
        supposed = {BUILDINGS[site]: pile for site in self._unknown}
        state = self._state._replace(tiles={**self._state.tiles, **supposed})
        return Board(state), Shortlist(state, self._hand, self._outlook, ())

    def _merit(self, pile: Pile, card: Card, acts: tuple[FastMove, ...]) -> float:
        """Turns that come to the same are judged once, wherever they go."""
        board, shortlist = self._supposing(pile)
        after = _after(board, acts)
        movers = tuple(act.figure for act in acts)
        outcome = card, movers, after.suspicion, after.clues, after.time, tuple(after.held)
        if outcome not in self._merits:
            self._merits[outcome] = shortlist.judged(card, acts).merit
        return self._merits[outcome]

    def _with_a_second_use(
        self, board: Board, card: Card, first: FastMove
    ) -> list[tuple[FastMove, ...]]:
        seconds = _uses(_after(board, [first]), card, first_use_of(first, card))
        return [(first, second) for second in seconds]

    def _best_merit_by_pile(self) -> dict[int, list[float]]:
        """For each unknown building in reach: the best single use there, under each pile."""
        outcomes = {}
        for site, uses in self._uses_of_unknown_buildings().items():
            best = {}
            for effect, pile in _a_pile_for_each_effect().items():
                monk, _ = effect
                merits = [
                    self._merit(pile, card, (act,)) for card, act in uses if act.figure == monk
                ]
                best[effect] = max(merits, default=-inf)
            outcomes[site] = [
                max(best[effect] for effect in effects)
                for effects in _effects_of_each_pile().values()
            ]
        return outcomes

    def _uses_of_unknown_buildings(self) -> dict[int, list[tuple[Card, FastMove]]]:
        uses: dict[int, list[tuple[Card, FastMove]]] = {}
        for card in dict.fromkeys(self._hand):
            for act in all_fast_moves(self._board, card, self._state.first_use):
                if _is_blind(self._board, act):
                    uses.setdefault(act.building, []).append((card, act))
        return uses

    def _best_merit_of_two_uses(self, sites: Sequence[int]) -> dict[int, float]:
        """For each of these buildings, when either use of a card takes a monk there."""
        best = dict.fromkeys(sites, -inf)
        cards = [card for card in dict.fromkeys(self._hand) if card.target]
        for pile, card in product(_EXTREME_PILES, cards):
            board, _ = self._supposing(pile)
            for first in _uses(board, card, None):
                for acts in self._with_a_second_use(board, card, first):
                    visited = {act.building for act in acts if act.figure < WILLIAM_INDEX}
                    for site in visited & best.keys():
                        best[site] = max(best[site], self._merit(pile, card, acts))
        return best

    def _play_of(self, turn: Candidate, best: Candidate) -> Play:
        behind = self._outlook.points_between(best.merit, turn.merit)
        play = Play(behind=behind, idea=self._known.idea_of(turn))
        if turn.card is None:
            return play
        move = to_engine_move(turn.acts[0], turn.card, again=bool(self._state.first_use))
        then = to_engine_move(turn.acts[1], turn.card, again=True) if turn.acts[1:] else None
        return play._replace(card=turn.card, move=move, then=then)


def _is_blind(board: Board, act: FastMove) -> bool:
    return act.figure < WILLIAM_INDEX and board.piles[act.building] is None


def _uses(board: Board, card: Card, first: FirstUse | None) -> list[FastMove]:
    """Those whose outcome this board can tell."""
    return [act for act in all_fast_moves(board, card, first) if not _is_blind(board, act)]


def _after(board: Board, acts: Sequence[FastMove]) -> Board:
    after = board.copy()
    for act in acts:
        after.use(act)
    return after
