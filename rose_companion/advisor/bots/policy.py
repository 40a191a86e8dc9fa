"""The move that a player with given aims makes at a glance."""

from collections.abc import Sequence
from math import inf
from operator import mul

from ...engine.cards import Card
from ...engine.pieces import DAY_HOURS
from ...engine.state import FirstUse
from ...engine.verdict import POINTS_FOR_A_CARD
from ..simulator.board import MONK_INDEXES, Board, FastMove, Track, suspicion_from_tiles
from ..simulator.fast_moves import basic_fast_moves, tiles_to_keep_day_going
from ..styles import Aims

# Under these, where a monk goes can matter beyond the tiles there.
_EVENTS_ABOUT_PLACES = ("library-clues", "empty-building", "crowded-building", "beside-william")
# In clues: what a time tile is worth, and a point of suspicion that changes no rank today.
_TILE_WORTH = 0.15
_SUSPICION_WORTH = 0.03


def best_move_for_aims(
    board: Board, hand: Sequence[Card], first_use: FirstUse | None, aims: Aims
) -> tuple[Card, FastMove] | None:
    """Return the card and move that serve these aims best, were the day to end now."""
    best = None
    best_worth = -inf
    if first_use:
        # A second use must be better than none, by more than a rounding error.
        best_worth = _worth_of_tracks(board, board.suspicion, board.clues, aims) + 1e-9
    # An aim is the gain from one more clue for a monk, so the highest marks the one to harm.
    scapegoat = max(MONK_INDEXES, key=lambda monk: aims[monk])

    for card in hand:
        for move, takes_a_tile in _distinct_moves(board, card, first_use):
            if board.hands_out_clues(move.figure, move.building):
                move = move._replace(give=(scapegoat,))
            suspicion, clues = board.tracks_after(move)
            worth = _worth_of_tracks(board, suspicion, clues, aims)
            if takes_a_tile:
                worth += _TILE_WORTH
            if board.time < DAY_HOURS <= board.time + move.hours:
                move, cost = _pay_for_the_last_hours(board, move)
                worth -= cost
            if worth > best_worth:
                best = (card, move)
                best_worth = worth
    return best


def _distinct_moves(
    board: Board, card: Card, first_use: FirstUse | None
) -> list[tuple[FastMove, bool]]:
    """Return the card's moves, each with whether it takes a tile.

    Of those that would leave the same tracks, only the first is kept.
    """
    event_is_about_places = board.event in _EVENTS_ABOUT_PLACES
    moves = []
    seen = set()
    for move in basic_fast_moves(board, card, first_use):
        if move.moves_a_monk:
            change = suspicion_from_tiles(board.piles[move.building], move.figure, move.take)
            place_matters = event_is_about_places
        else:
            change = 0
            place_matters = move.building in board.locations  # Somebody is there to be met.
        if not place_matters:
            if (move.figure, change) in seen:
                continue
            seen.add((move.figure, change))
        takes_a_tile = change < 0
        moves.append((move, takes_a_tile))
    return moves


def _worth_of_tracks(board: Board, suspicion: Track, clues: Track, aims: Aims) -> float:
    projected_clues = board.projected_clues(suspicion, board.clues_after_turn(suspicion, clues))
    worth_of_clues = sum(map(mul, aims, projected_clues))
    return worth_of_clues + _SUSPICION_WORTH * sum(map(mul, aims, suspicion))


def _pay_for_the_last_hours(board: Board, move: FastMove) -> tuple[FastMove, float]:
    """Spend tiles to avoid the event card, if they suffice. Return the move and what it costs."""
    spend = tiles_to_keep_day_going(board, move.hours)
    if spend:
        return move._replace(spend=spend), _TILE_WORTH * spend
    return move, POINTS_FOR_A_CARD


def random_move(
    board: Board, hand: Sequence[Card], first_use: FirstUse | None, luck: float
) -> tuple[Card, FastMove] | None:
    """Return the card and move that `luck`, a random number below 1, picks."""
    options = []
    for card in hand:
        for move in basic_fast_moves(board, card, first_use):
            options.append((card, move))
    if not options:
        return None
    card, move = options[int(luck * len(options))]
    if board.hands_out_clues(move.figure, move.building):
        # Later digits of the same number pick who gets the clues.
        recipient = int(luck * 1000) % len(MONK_INDEXES)
        move = move._replace(give=(recipient,))
    return card, move
