"""The move that a player with given aims makes at a glance."""

from collections.abc import Sequence
from operator import mul

from ...engine.cards import Card
from ...engine.pieces import DAY_HOURS
from ...engine.state import FirstUse
from ...engine.verdict import POINTS_FOR_A_CARD
from ..simulator.board import MONK_INDEXES, WILLIAM_INDEX, Board, FastMove
from ..simulator.fast_moves import basic_fast_moves, tiles_to_keep_day_going
from ..styles import Aims

# Under these, where a monk goes can matter beyond the tiles there.
_OF_PLACES = ("library-clues", "empty-building", "crowded-building", "beside-william")
# What a time tile is worth, and a point of suspicion that changes no rank today, in clues.
_TILE, _LEEWAY = 0.15, 0.03


def choose(
    board: Board, hand: Sequence[Card], aims: Aims | None, luck: float, first: FirstUse | None
) -> tuple[Card, FastMove] | None:
    """The use that serves these aims best were the day to end now, or with none any use."""
    if aims is None:
        return _at_random(board, hand, luck, first)

    def gain_of(act: FastMove) -> float:
        suspicion, clues = board.tracks_after(act)
        standing = board.projected_clues(suspicion, board.clues_after_turn(suspicion, clues))
        return sum(map(mul, aims, standing)) + _LEEWAY * sum(map(mul, aims, suspicion))

    # A second use must be better than none.
    best, most = None, gain_of(FastMove(WILLIAM_INDEX, -2, 0)) + 1e-9 if first else -1e9
    hands_out = board.hooks.rule_for("hands_out_clues") == board.event
    target = (max(MONK_INDEXES, key=aims.__getitem__),) if hands_out else ()
    place_matters, piles, sites = board.event in _OF_PLACES, board.piles, board.locations
    for card in hand:
        seen = set()
        for act in basic_fast_moves(board, card, first):
            figure, site, due, take = act[:4]
            change = 0
            if figure < WILLIAM_INDEX:
                for colour, value in piles[site] or ():
                    if colour == figure:
                        change = min(change, -(take or value))
                    elif change >= 0:
                        change += value
            # Uses that would leave the same tracks are weighed once.
            if not (place_matters if figure < WILLIAM_INDEX else site in sites):
                if (figure, change) in seen:
                    continue
                seen.add((figure, change))
            if hands_out and board.hands_out_clues(figure, site):
                act = act._replace(give=target)
            gain = gain_of(act) + _TILE * (change < 0)
            if board.time + due >= DAY_HOURS:
                if spend := tiles_to_keep_day_going(board, due):
                    act, gain = act._replace(spend=spend), gain - _TILE * spend
                elif board.time < DAY_HOURS:
                    gain -= POINTS_FOR_A_CARD
            if gain > most:
                best, most = (card, act), gain
    return best


def _at_random(
    board: Board, hand: Sequence[Card], luck: float, first: FirstUse | None
) -> tuple[Card, FastMove] | None:
    options = [(card, act) for card in hand for act in basic_fast_moves(board, card, first)]
    if not options:
        return None
    card, act = options[int(luck * len(options))]
    if board.hands_out_clues(act.figure, act.building):
        act = act._replace(give=(int(luck * 1000) % len(MONK_INDEXES),))
    return card, act
