"""The questions of the entries that can be made out of turn, so that none needs its syntax."""

from functools import partial

from . import corrections
from .ballots import ask_guesses
from .choices import ask_tiles
from .day import check_event, events_left
from .entries import Correct, Guess, Place, SwitchRule
from .events import EVENTS
from .pieces import BUILDINGS, FIGURES, MONKS, REVEAL_DAYS
from .questions import DONE, NONE, Asking, Flow, choose
from .refusals import require_phase, require_seat
from .state import Phase, State
from .variants import HOUSE_RULES

# How far either side of the present value numbers are offered. Any legal one may be typed.
_NEARBY = 40


def place_flow(state: State) -> Flow:
    figure = yield from choose("piece", FIGURES)
    return (Place(((figure, (yield from choose("stand", BUILDINGS, figure=figure))),)),)


def tiles_flow(state: State) -> Flow:
    building = yield from choose("site", BUILDINGS)
    return ((yield from ask_tiles(building, "correction")),)


def rule_flow(state: State) -> Flow:
    rule = yield from choose("rule", HOUSE_RULES)
    switch = yield from choose("switch", ("on", "off"), rule=rule)
    return (SwitchRule(rule, on=switch == "on"),)


def guess_flow(state: State) -> Flow:
    require_phase(state, Phase.VERDICT)
    seat = yield from _ask_seat(state, "guess")
    return (Guess(seat, (yield from ask_guesses(state, seat))),)


def set_flow(state: State) -> Flow:
    fields = [
        field
        for field in corrections.FIELDS
        if state.players or field not in (*corrections.SEAT_FIELDS, "turn")
    ]
    field = yield from choose("field", fields, partial(corrections.check_field, state))
    subject = None
    if field in corrections.MONK_FIELDS:
        subject = yield from choose("monk", MONKS)
    elif field in corrections.SEAT_FIELDS:
        subject = yield from _ask_seat(state, field)
    return (Correct(field, (yield from _ask_value(state, field, subject)), subject),)


def _ask_seat(state: State, purpose: str) -> Asking[str]:
    return choose("seat", state.players, partial(require_seat, state), purpose=purpose)


def _ask_value(
    state: State, field: str, subject: str | None
) -> Asking[int | str | tuple[str, ...]]:
    match field:
        case "turn":
            return (yield from _ask_seat(state, field))
        case "event":
            return (yield from choose("event", EVENTS, partial(check_event, state)))
        case "played":
            others = [event for event in events_left(state) if event != state.event]
            return ((yield from choose("played", others or EVENTS)),)
        case "revealed":
            return (yield from _ask_revealed(subject))
    now = corrections.current_number(state, field, subject)
    nearby = range(now - _NEARBY, now + _NEARBY + 1)
    check = partial(corrections.check_number, state, field)
    return (yield from choose("number", nearby, check, field=field, subject=subject, now=now))


def _ask_revealed(seat: str | None) -> Asking[tuple[str, ...]]:
    colours: list[str] = []
    while len(colours) < len(REVEAL_DAYS):
        left = [monk for monk in MONKS if monk not in colours]
        colour = yield from choose("revealed", (DONE if colours else NONE, *left), seat=seat)
        if colour in (DONE, NONE):
            break
        colours.append(colour)
    return tuple(colours)
