"""What a card can do on the quick board, and conversions to and from the engine's moves."""

from functools import cache
from itertools import combinations, product

from ...engine.cards import Card
from ...engine.entries import Move
from ...engine.legality import hours_due
from ...engine.pieces import (
    ADSO,
    BUILDINGS,
    DAY_HOURS,
    DOWN,
    FIGURES,
    MONKS,
    OWN_CARD_HOURS,
    UP,
    WILLIAM,
)
from ...engine.state import FirstUse, State
from .board import MONK_INDEXES, Board, Directions, FastMove, Pile

# Clues that are handed out go to one monk, or are shared by two.
_CLUE_RECIPIENTS = (*combinations(MONK_INDEXES, 1), *combinations(MONK_INDEXES, 2))


def all_fast_moves(board: Board, card: Card, first_use: FirstUse | None = None) -> list[FastMove]:
    """Return every use of the card, with every way to hand out clues and to spend tiles."""
    moves = []
    for move in basic_fast_moves(board, card, first_use):
        for give in clue_recipient_choices(board, move):
            for spend in range(max_tiles_to_spend(board, move.hours) + 1):
                moves.append(move._replace(give=give, spend=spend))
    return moves


def basic_fast_moves(board: Board, card: Card, first_use: FirstUse | None = None) -> list[FastMove]:
    """Return every use of the card, with no clues handed out and no tiles spent."""
    moves = []
    # A route is a move with no choice made yet. Where there is none to make, it is the whole move.
    for route in _routes(card, first_use, board.hooks.building_card_figures):
        figure = route.figure
        building = route.building
        if board.locations[figure] == building:
            continue
        if route.moves_a_monk:
            pile = board.piles[building]
            if pile and _has_choice_of_tiles(figure, pile):
                for _, value in pile:
                    moves.append(FastMove(figure, building, route.hours, take=value))
            else:
                moves.append(route)
        elif building in board.locations:  # William or Adso finds somebody there.
            monks_met = tuple(board.monks_in(building))
            for directions in _direction_choices(monks_met, board.hooks.mixed_directions):
                moves.append(FastMove(figure, building, route.hours, directions=directions))
        else:
            moves.append(route)
    return moves


def _has_choice_of_tiles(monk: int, pile: Pile) -> bool:
    first_colour, first_value = pile[0]
    last_colour, last_value = pile[-1]
    return first_colour == last_colour == monk and first_value != last_value


@cache
def _direction_choices(monks: tuple[int, ...], may_mix: bool) -> tuple[Directions, ...]:
    choices = []
    for directions in product((UP, DOWN), repeat=len(monks)):
        is_mixed = UP in directions and DOWN in directions
        if may_mix or not is_mixed:
            choices.append(tuple(zip(monks, directions, strict=True)))
    return tuple(choices)


@cache
def _routes(
    card: Card, first_use: FirstUse | None, building_card_figures: tuple[str, ...]
) -> tuple[FastMove, ...]:
    """Return who may go where for how many hours, wherever the figures stand."""
    routes = []
    for figure, building in product(FIGURES, BUILDINGS):
        if not card.allows(figure, building):
            continue
        if first_use is None:
            hours = _hours_of_first_use(card, figure, building_card_figures)
        else:
            hours = _hours_of_second_use(first_use, figure, building, building_card_figures)
        if hours is not None:
            routes.append(FastMove(FIGURES.index(figure), BUILDINGS.index(building), hours))
    return tuple(routes)


def _hours_of_first_use(
    card: Card, figure: str, building_card_figures: tuple[str, ...]
) -> int | None:
    """Return None if the card cannot move this figure."""
    if card.hours is None:
        return OWN_CARD_HOURS.get(figure)
    return card.hours if figure in building_card_figures else None


def _hours_of_second_use(
    first_use: FirstUse, figure: str, building: str, building_card_figures: tuple[str, ...]
) -> int | None:
    """Return None if this move cannot follow the first use."""
    if first_use.own_card:
        if first_use.figure == ADSO and figure == WILLIAM:
            return OWN_CARD_HOURS[WILLIAM]
        is_allowed = figure not in MONKS
    elif figure == first_use.figure:
        is_allowed = figure in MONKS
    else:
        is_allowed = figure in building_card_figures and building == first_use.building
    return 0 if is_allowed else None


def clue_recipient_choices(board: Board, move: FastMove) -> tuple[tuple[int, ...], ...]:
    """Return the values that the move's `give` may have."""
    if board.hands_out_clues(move.figure, move.building):
        return _CLUE_RECIPIENTS
    nobody = ()
    return (nobody,)


def max_tiles_to_spend(board: Board, hours: int) -> int:
    if not board.hooks.may_spend:
        return 0
    return min(hours, board.held[board.turn])


def tiles_to_keep_day_going(board: Board, hours: int) -> int:
    """Return the fewest tiles that keep the day going: 0 if none are needed or none would do."""
    needed = board.time + hours - DAY_HOURS + 1
    return needed if 0 < needed <= max_tiles_to_spend(board, hours) else 0


def first_use_of(move: FastMove, card: Card) -> FirstUse:
    return FirstUse(FIGURES[move.figure], BUILDINGS[move.building], own_card=card.hours is None)


def to_engine_move(move: FastMove, card: Card, again: bool) -> Move:
    return Move(
        figure=FIGURES[move.figure],
        building=BUILDINGS[move.building],
        hours=None if again else card.hours,
        directions=tuple((MONKS[monk], direction) for monk, direction in move.directions),
        take=move.take or None,
        spend=move.spend,
        give=tuple(MONKS[monk] for monk in move.give),
        again=again,
    )


def to_fast_move(state: State, move: Move) -> FastMove:
    """Convert a move that is in its canonical form, as a step's entry is."""
    return FastMove(
        figure=FIGURES.index(move.figure),
        building=BUILDINGS.index(move.building),
        hours=hours_due(state, move),
        take=move.take or 0,
        directions=tuple((MONKS.index(monk), direction) for monk, direction in move.directions),
        give=tuple(MONKS.index(monk) for monk in move.give),
        spend=move.spend,
    )
