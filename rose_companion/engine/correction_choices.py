"""The questions of the entries that can be made out of turn, so that none needs its syntax."""

from functools import partial

from . import corrections
from .ballots import ask_guesses
from .choices import ask_tiles
from .conflicts import check_todays_event
from .day import events_left
from .entries import Correct, Guess, Place, Skip, SwitchRule, SwitchTracking
from .events import EVENTS, EVENTS_OR_NONE
from .flows import Asking, Flow, choose
from .game import apply
from .pieces import BUILDINGS, FIGURES, MONKS, REVEAL_DAYS
from .questions import (
    DONE,
    NONE,
    OnOrOff,
    WhatNumber,
    WhatWasShown,
    WhereStands,
    WhichBuilding,
    WhichEarlierEvent,
    WhichEvent,
    WhichField,
    WhichFigure,
    WhichHouseRule,
    WhichMonk,
    WhichSeat,
    WhichTracking,
)
from .refusals import require_phase, require_seat
from .state import Phase, State, Tracking
from .variants import HOUSE_RULES


def place_flow(state: State) -> Flow:
    figure = yield from choose(WhichFigure(), FIGURES)
    building = yield from choose(WhereStands(figure), BUILDINGS)
    return (Place(((figure, building),)),)


def tiles_flow(state: State) -> Flow:
    building = yield from choose(WhichBuilding(), BUILDINGS)
    return ((yield from ask_tiles(building, "correction")),)


def rule_flow(state: State) -> Flow:
    rule = yield from choose(WhichHouseRule(), HOUSE_RULES)
    switch = yield from choose(OnOrOff(rule), ("on", "off"))
    return (SwitchRule(rule, on=switch == "on"),)


def tracking_flow(state: State) -> Flow:
    tracking = yield from choose(WhichTracking(), Tracking)
    return (SwitchTracking(Tracking(tracking)),)


def guess_flow(state: State) -> Flow:
    require_phase(state, Phase.VERDICT)
    seat = yield from _ask_seat(state)
    return (Guess(seat, (yield from ask_guesses(state, seat))),)


def set_flow(state: State) -> Flow:
    fields = [
        field
        for field in corrections.FIELDS
        if state.players or field not in (*corrections.SEAT_FIELDS, "turn")
    ]
    field = yield from choose(WhichField(), fields, partial(_check_field, state))
    subject = None
    if field in corrections.MONK_FIELDS:
        subject = yield from choose(WhichMonk(), MONKS)
    elif field in corrections.SEAT_FIELDS:
        subject = yield from _ask_seat(state)
    value = yield from _ask_value(state, field, subject)
    correction = Correct(field, value, subject)
    return (Skip(), correction) if _passes_up_second_use(state, field) else (correction,)


def _passes_up_second_use(state: State, field: str) -> bool:
    """Being asked for a second use is how a table notices that the event is wrong."""
    return field == "event" and state.phase == Phase.AGAIN


def _check_field(state: State, field: str) -> None:
    if _passes_up_second_use(state, field):
        state = apply(state, Skip()).after
    corrections.check_field(state, field)


def _ask_seat(state: State) -> Asking[str]:
    return choose(WhichSeat(), state.players, partial(require_seat, state))


def _ask_value(
    state: State, field: str, subject: str | None
) -> Asking[int | str | tuple[str, ...]]:
    match field:
        case "turn":
            return (yield from _ask_seat(state))
        case "event":
            check_event = partial(check_todays_event, state)
            return (yield from choose(WhichEvent(), EVENTS_OR_NONE, check_event))
        case "played":
            others = [event for event in events_left(state) if event != state.event]
            return ((yield from choose(WhichEarlierEvent(), others or EVENTS)),)
        case "revealed":
            return (yield from _ask_revealed(subject or ""))
    now = corrections.current_number(state, field, subject)

    check = partial(corrections.check_number, state, field)
    return (yield from choose(WhatNumber(now), corrections.numbers_near(now), check))


def _ask_revealed(seat: str) -> Asking[tuple[str, ...]]:
    colours: list[str] = []
    while len(colours) < len(REVEAL_DAYS):
        left = [monk for monk in MONKS if monk not in colours]
        colour = yield from choose(WhatWasShown(seat), (DONE if colours else NONE, *left))
        if colour in (DONE, NONE):
            break
        colours.append(colour)
    return tuple(colours)
