"""The `set` entries: the board is right, so the state follows it with no other effect."""

from .day import check_event, put_event_away
from .entries import Correct
from .events import rule_of_event
from .pieces import COUNTS, DAY_HOURS, REVEAL_DAYS, VERDICT_DAY
from .refusals import (
    Reason,
    Refusal,
    require_distinct,
    require_phase,
    require_players,
    require_seat,
    require_within,
)
from .state import Phase, State
from .worksheet import Worksheet

RANGES = {
    "suspicion": COUNTS,
    "clues": COUNTS,
    "held": COUNTS,
    "cards": COUNTS,
    "hour": range(DAY_HOURS),
    "day": range(1, VERDICT_DAY + 1),
}
MONK_FIELDS = ("suspicion", "clues")
SEAT_FIELDS = ("held", "cards", "revealed")
FIELDS = (*MONK_FIELDS, "hour", "day", "turn", *SEAT_FIELDS, "event", "played")

RULE_OF_FIELD = {
    "suspicion": "monk-move",
    "clues": "day-end",
    "held": "time",
    "cards": "day-end",
    "hour": "time",
    "day": "day-end",
    "turn": "turn",
    "revealed": "reveal",
    "event": "turn",
    "played": "turn",
}


def current_number(state: State, field: str, subject: str | None) -> int:
    if subject is None:
        return int(getattr(state, field))
    if field in MONK_FIELDS:
        return int(getattr(state, field)[subject])
    return int(getattr(state.players[subject], field))


def numbers_near(now: int) -> range:
    """Return the numbers to offer as answers. Any other legal one may still be typed."""
    return range(now - 40, now + 41)


def check_field(state: State, field: str) -> None:
    if field == "hour" and state.day == VERDICT_DAY:
        raise Refusal(Reason.NO_CLOCK_AT_VERDICT, "verdict")
    if field == "event":
        require_phase(state, Phase.MOVE, Phase.DAY)


def check_number(state: State, field: str, value: int) -> None:
    require_within(value, RANGES[field], RULE_OF_FIELD[field])
    if field == "day" and value == VERDICT_DAY:
        require_players(state)


def correct(sheet: Worksheet, entry: Correct) -> None:
    state = sheet.state
    field = entry.field
    rule = RULE_OF_FIELD[field]
    subject = entry.subject or ""
    check_field(state, field)
    if field in SEAT_FIELDS:
        require_seat(state, subject)
    if isinstance(entry.value, int):
        check_number(state, field, entry.value)
    elif isinstance(entry.value, tuple):
        require_distinct(entry.value, rule)

    match field, entry.value:
        case "suspicion" | "clues", value:
            sheet.note_item(field, subject, value, rule)
        case "revealed", tuple(colours) if len(colours) > len(REVEAL_DAYS):
            raise Refusal(Reason.TOO_MANY_REVEALED, rule)
        case "held" | "cards" | "revealed", value:
            sheet.note_player(subject, field, value, rule)
        case "hour", value:
            sheet.note("time", value, rule)
        case "day", int(day):
            _set_day(sheet, day)
        case "turn", str(seat):
            require_seat(state, seat)
            sheet.note("turn", seat, rule)
        case "event", str(event):
            if event != state.event:
                check_event(state, event)
            sheet.note("event", event, rule_of_event(event))
        case "played", tuple(events):
            sheet.note("earlier_events", state.earlier_events.union(events), rule)


def _set_day(sheet: Worksheet, day: int) -> None:
    sheet.note("day", day, RULE_OF_FIELD["day"])
    if day == VERDICT_DAY:
        put_event_away(sheet)
        sheet.update(phase=Phase.VERDICT, time=0, first_use=None)
    elif sheet.state.phase == Phase.VERDICT:
        sheet.update(phase=Phase.DAY if sheet.state.is_by_days else Phase.EVENT, guesses={})
