"""What a card can do on the quick board, and the way between its acts and the engine's moves."""

from functools import cache
from itertools import combinations, product

from ..engine.cards import Card
from ..engine.entries import Move
from ..engine.legality import hours_due
from ..engine.pieces import BUILDINGS, DAY_HOURS, DOWN, FIGURES, MONKS, OWN_CARD_HOURS, UP
from ..engine.state import FirstUse, State
from .board import ADSO_AT, EACH_MONK, WILLIAM_AT, Act, Board

GIVES = (*combinations(EACH_MONK, 1), *combinations(EACH_MONK, 2))


@cache
def _routes(
    card: Card, first: FirstUse | None, building_card_figures: tuple[str, ...]
) -> tuple[Act, ...]:
    """Who may go where for how many hours, wherever the figures stand."""
    routes = []
    for (figure, name), (site, building) in product(enumerate(FIGURES), enumerate(BUILDINGS)):
        if not card.allows(name, building):
            continue
        if first is None:
            due = OWN_CARD_HOURS.get(name) if card.hours is None else card.hours
            fits = card.hours is None or name in building_card_figures
        elif first.own_card:
            william_follows_adso = (FIGURES.index(first.figure), figure) == (ADSO_AT, WILLIAM_AT)
            due, fits = OWN_CARD_HOURS[name] if william_follows_adso else 0, name not in MONKS
        elif name == first.figure:
            due, fits = 0, name in MONKS
        else:
            due, fits = 0, name in building_card_figures and building == first.building
        if fits and due is not None:
            routes.append(Act(figure, site, due))
    return tuple(routes)


@cache
def _directions(monks: tuple[int, ...], mixed: bool) -> tuple[tuple[tuple[int, int], ...], ...]:
    signs = product((UP, DOWN), repeat=len(monks))
    return tuple(tuple(zip(monks, s, strict=True)) for s in signs if mixed or len(set(s)) < 2)


def acts_of(board: Board, card: Card, first: FirstUse | None = None) -> list[Act]:
    """Every use of the card, before clues are handed out and tiles spent."""
    acts = []
    sites, piles, hooks = board.sites, board.piles, board.hooks
    for act in _routes(card, first, hooks.building_card_figures):
        figure, site = act[0], act[1]
        if sites[figure] == site:
            continue
        if figure < WILLIAM_AT:
            pile = piles[site]
            if pile and pile[0][0] == figure == pile[-1][0] and pile[0] != pile[-1]:
                acts += [Act(figure, site, act.due, value) for _, value in pile]
            else:
                acts.append(act)
        elif site in sites:
            ways = _directions(tuple(board.monks_in(site)), hooks.mixed_directions)
            acts += [Act(figure, site, act.due, 0, way) for way in ways]
        else:
            acts.append(act)
    return acts


def gives_of(board: Board, act: Act) -> tuple[tuple[int, ...], ...]:
    return GIVES if board.hands_out_clues(act.figure, act.site) else ((),)


def most_to_spend(board: Board, due: int) -> int:
    return min(due, board.held[board.turn]) if board.hooks.may_spend else 0


def spend_to_stay(board: Board, due: int) -> int:
    """The fewest tiles that keep the day going; 0 if none are needed or none would do."""
    needed = board.time + due - DAY_HOURS + 1
    return needed if 0 < needed <= most_to_spend(board, due) else 0


def every_act(board: Board, card: Card, first: FirstUse | None = None) -> list[Act]:
    return [
        Act(*act[:5], give, spend)
        for act in acts_of(board, card, first)
        for give in gives_of(board, act)
        for spend in range(most_to_spend(board, act.due) + 1)
    ]


def first_use_of(act: Act, card: Card) -> FirstUse:
    return FirstUse(FIGURES[act.figure], BUILDINGS[act.site], own_card=card.hours is None)


def move_of(act: Act, card: Card, again: bool) -> Move:
    return Move(
        FIGURES[act.figure],
        BUILDINGS[act.site],
        None if again else card.hours,
        tuple((MONKS[monk], direction) for monk, direction in act.directions),
        take=act.take or None,
        spend=act.spend,
        give=tuple(MONKS[monk] for monk in act.give),
        again=again,
    )


def act_of(state: State, move: Move) -> Act:
    """For a move in its canonical form."""
    return Act(
        FIGURES.index(move.figure),
        BUILDINGS.index(move.building),
        hours_due(state, move),
        move.take or 0,
        tuple((MONKS.index(monk), direction) for monk, direction in move.directions),
        tuple(MONKS.index(monk) for monk in move.give),
        move.spend,
    )
