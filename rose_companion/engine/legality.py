"""Which moves are legal, part by part, so that a half-entered move can be checked too."""

from .entries import Move
from .hooks import Arrival
from .pieces import (
    ADSO,
    CARD_HOURS,
    CLUES_HANDED_OUT,
    INVESTIGATORS,
    MONKS,
    OWN_CARD_HOURS,
    WILLIAM,
)
from .refusals import Reason, Refusal, require_distinct, require_phase
from .state import FirstUse, Phase, State
from .variants import hooks_of


def hours_due(state: State, move: Move) -> int:
    """The hours that this use of the card costs, before any time tile is spent."""
    if first := state.first_use:
        william_follows_adso = first.own_card and (first.figure, move.figure) == (ADSO, WILLIAM)
        return OWN_CARD_HOURS[WILLIAM] if william_follows_adso else 0
    return OWN_CARD_HOURS.get(move.figure, 0) if move.hours is None else move.hours


def arrival_of(state: State, move: Move) -> Arrival:
    company = state.figures_in(move.building)
    return Arrival(move.figure, move.building, company, hours_due(state, move))


def takeable(state: State, move: Move) -> tuple[int, ...]:
    """The different values among the tiles of the moved monk's colour."""
    tiles = state.tiles[move.building] or ()
    return tuple(sorted({tile.value for tile in tiles if tile.colour == move.figure}))


def directions_of(state: State, move: Move) -> dict[str, int]:
    if move.direction_for_all:
        return dict.fromkeys(state.monks_in(move.building), move.direction_for_all)
    return dict(move.directions)


def check_figure(state: State, figure: str) -> None:
    first = state.first_use
    if first is None:
        return
    if first.own_card:
        if figure not in INVESTIGATORS:
            raise Refusal(Reason.SECOND_USE_OF_OWN_CARD, "card-twice")
        return
    choices = tuple(
        other
        for other in hooks_of(state).building_card_figures
        if _moves_him_again(first, other)
        or (other != first.figure and state.figures[other] != first.building)
    )
    if figure not in choices:
        raise Refusal(Reason.SECOND_USE_FIGURE, "card-twice", figure=figure, choices=choices)


def _moves_him_again(first: FirstUse, figure: str) -> bool:
    return figure == first.figure and figure in MONKS


def check_building(state: State, figure: str, building: str) -> None:
    if state.figures[figure] == building:
        raise Refusal(Reason.STAYING_PUT, "turn", figure=figure, building=building)
    first = state.first_use
    if first and not (
        first.own_card or _moves_him_again(first, figure) or building == first.building
    ):
        raise Refusal(
            Reason.SECOND_USE_BUILDING, "card-twice", figure=figure, building=first.building
        )


def check_hours(state: State, figure: str, hours: int | None) -> None:
    if state.first_use:
        if hours is not None:
            raise Refusal(Reason.HOURS_ON_SECOND_USE, "card-twice")
    elif hours is None:
        if figure in MONKS:
            raise Refusal(Reason.HOURS_MISSING, "cards")
    elif figure not in hooks_of(state).building_card_figures:
        raise Refusal(
            Reason.HOURS_ON_OWN_CARD, "cards", figure=figure, hours=OWN_CARD_HOURS[figure]
        )
    elif hours not in CARD_HOURS:
        raise Refusal(Reason.HOURS_RANGE, "cards", hours=hours)


def check_spend(state: State, move: Move, spend: int) -> None:
    if not spend:
        return
    hooks = hooks_of(state)
    if not hooks.may_spend:
        raise Refusal(Reason.SPENDING_FORBIDDEN, hooks.rule_for("may_spend"))
    if spend > (held := state.players[state.turn].held):
        raise Refusal(Reason.SPEND_MORE_THAN_HELD, "time", seat=state.turn, held=held, spend=spend)
    if not 0 < spend <= (hours := hours_due(state, move)):
        raise Refusal(Reason.SPEND_MORE_THAN_HOURS, "time", hours=hours, spend=spend)


def check_take(state: State, move: Move, take: int | None) -> None:
    values = takeable(state, move)
    if take is None:
        if len(values) > 1:
            raise Refusal(Reason.TAKE_MISSING, "monk-move", figure=move.figure, values=values)
    elif not values:
        raise Refusal(
            Reason.NOTHING_TO_TAKE, "monk-move", figure=move.figure, building=move.building
        )
    elif take not in values:
        raise Refusal(Reason.TAKE_ABSENT, "monk-move", figure=move.figure, take=take, values=values)


def check_directions(state: State, move: Move) -> None:
    if move.figure in MONKS:
        if move.directions or move.direction_for_all:
            raise Refusal(Reason.DIRECTION_ON_MONK, "monk-move")
        return
    require_distinct((monk for monk, _ in move.directions), move.figure)
    directions = directions_of(state, move)
    present = state.monks_in(move.building)
    for monk in directions:
        if monk not in present:
            raise Refusal(Reason.DIRECTION_ABSENT, move.figure, figure=monk, building=move.building)
    if missing := tuple(monk for monk in present if monk not in directions):
        raise Refusal(Reason.DIRECTION_MISSING, move.figure, figures=missing)
    hooks = hooks_of(state)
    if not hooks.mixed_directions and len(set(directions.values())) > 1:
        raise Refusal(Reason.DIRECTIONS_MIXED, hooks.rule_for("mixed_directions"))


def check_give(state: State, move: Move) -> None:
    hooks = hooks_of(state)
    rule = hooks.rule_for("hands_out_clues")
    if not hooks.hands_out_clues(arrival_of(state, move)):
        if move.give:
            raise Refusal(Reason.NOTHING_TO_GIVE, rule)
    elif not move.give:
        raise Refusal(Reason.GIVE_MISSING, rule)
    elif len(move.give) > CLUES_HANDED_OUT:
        raise Refusal(Reason.GIVE_TOO_MANY, rule)


def check_move(state: State, move: Move) -> None:
    require_phase(state, Phase.AGAIN if move.again else Phase.MOVE)
    check_figure(state, move.figure)
    check_building(state, move.figure, move.building)
    check_hours(state, move.figure, move.hours)
    check_spend(state, move, move.spend)
    if move.figure in MONKS and state.tiles[move.building] is None:
        raise Refusal(Reason.TILES_UNKNOWN, "monk-move", building=move.building)
    check_take(state, move, move.take)
    check_directions(state, move)
    check_give(state, move)
