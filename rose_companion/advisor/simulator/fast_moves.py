"""What a card can do on the quick board, and the way between its acts and the engine's moves."""

from functools import cache
from itertools import combinations, product

from ...engine.cards import Card
from ...engine.entries import Move
from ...engine.legality import hours_due
from ...engine.pieces import BUILDINGS, DAY_HOURS, DOWN, FIGURES, MONKS, OWN_CARD_HOURS, UP
from ...engine.state import FirstUse, State
from .board import ADSO_INDEX, MONK_INDEXES, WILLIAM_INDEX, Board, FastMove

GIVES = (*combinations(MONK_INDEXES, 1), *combinations(MONK_INDEXES, 2))


@cache
def _routes(
    card: Card, first: FirstUse | None, building_card_figures: tuple[str, ...]
) -> tuple[FastMove, ...]:
    """Who may go where for how many hours, wherever the figures stand."""
    routes = []
    for (figure, name), (site, building) in product(enumerate(FIGURES), enumerate(BUILDINGS)):
        if not card.allows(name, building):
            continue
        if first is None:
            due = OWN_CARD_HOURS.get(name) if card.hours is None else card.hours
            fits = card.hours is None or name in building_card_figures
        elif first.own_card:
            william_follows_adso = (FIGURES.index(first.figure), figure) == (
                ADSO_INDEX,
                WILLIAM_INDEX,
            )
            due, fits = OWN_CARD_HOURS[name] if william_follows_adso else 0, name not in MONKS
        elif name == first.figure:
            due, fits = 0, name in MONKS
        else:
            due, fits = 0, name in building_card_figures and building == first.building
        if fits and due is not None:
            routes.append(FastMove(figure, site, due))
    return tuple(routes)


@cache
def _directions(monks: tuple[int, ...], mixed: bool) -> tuple[tuple[tuple[int, int], ...], ...]:
    signs = product((UP, DOWN), repeat=len(monks))
    return tuple(tuple(zip(monks, s, strict=True)) for s in signs if mixed or len(set(s)) < 2)


def basic_fast_moves(board: Board, card: Card, first: FirstUse | None = None) -> list[FastMove]:
    """Every use of the card, before clues are handed out and tiles spent."""
    acts = []
    sites, piles, hooks = board.locations, board.piles, board.hooks
    for act in _routes(card, first, hooks.building_card_figures):
        figure, site = act[0], act[1]
        if sites[figure] == site:
            continue
        if figure < WILLIAM_INDEX:
            pile = piles[site]
            if pile and pile[0][0] == figure == pile[-1][0] and pile[0] != pile[-1]:
                acts += [FastMove(figure, site, act.hours, value) for _, value in pile]
            else:
                acts.append(act)
        elif site in sites:
            ways = _directions(tuple(board.monks_in(site)), hooks.mixed_directions)
            acts += [FastMove(figure, site, act.hours, 0, way) for way in ways]
        else:
            acts.append(act)
    return acts


def clue_recipient_choices(board: Board, act: FastMove) -> tuple[tuple[int, ...], ...]:
    return GIVES if board.hands_out_clues(act.figure, act.building) else ((),)


def max_tiles_to_spend(board: Board, due: int) -> int:
    return min(due, board.held[board.turn]) if board.hooks.may_spend else 0


def tiles_to_keep_day_going(board: Board, due: int) -> int:
    """The fewest tiles that keep the day going; 0 if none are needed or none would do."""
    needed = board.time + due - DAY_HOURS + 1
    return needed if 0 < needed <= max_tiles_to_spend(board, due) else 0


def all_fast_moves(board: Board, card: Card, first: FirstUse | None = None) -> list[FastMove]:
    return [
        FastMove(*act[:5], give, spend)
        for act in basic_fast_moves(board, card, first)
        for give in clue_recipient_choices(board, act)
        for spend in range(max_tiles_to_spend(board, act.hours) + 1)
    ]


def first_use_of(act: FastMove, card: Card) -> FirstUse:
    return FirstUse(FIGURES[act.figure], BUILDINGS[act.building], own_card=card.hours is None)


def to_engine_move(act: FastMove, card: Card, again: bool) -> Move:
    return Move(
        FIGURES[act.figure],
        BUILDINGS[act.building],
        None if again else card.hours,
        tuple((MONKS[monk], direction) for monk, direction in act.directions),
        take=act.take or None,
        spend=act.spend,
        give=tuple(MONKS[monk] for monk in act.give),
        again=again,
    )


def to_fast_move(state: State, move: Move) -> FastMove:
    """For a move in its canonical form."""
    return FastMove(
        FIGURES.index(move.figure),
        BUILDINGS.index(move.building),
        hours_due(state, move),
        move.take or 0,
        tuple((MONKS.index(monk), direction) for monk, direction in move.directions),
        tuple(MONKS.index(monk) for monk in move.give),
        move.spend,
    )
