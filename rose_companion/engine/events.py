"""The 14 events. Each names the hooks that it overrides; its words are in data/events.yaml."""

from .effects import TileReturned
from .hooks import Arrival, Hooks
from .pieces import CHURCH, INVESTIGATORS, LIBRARY, WILLIAM
from .worksheet import Worksheet

MEETING = "william-meets-adso"
DOUBLING = "double-conversion"


def _empty_building(sheet: Worksheet, arrival: Arrival) -> None:
    if arrival.is_monk and not arrival.company:
        sheet.shift("clues", arrival.figure, -1, rule="empty-building")


def _crowded_building(sheet: Worksheet, arrival: Arrival) -> None:
    if arrival.is_monk and arrival.monks_met:
        for monk in sheet.state.monks_in(arrival.building):
            sheet.shift("clues", monk, 1, rule="crowded-building")


def _church_discard(sheet: Worksheet, arrival: Arrival) -> None:
    if arrival.is_monk and arrival.building == CHURCH:
        for seat, player in sheet.state.players.items():
            if seat != sheet.state.turn and player.held:
                sheet.state = sheet.state.with_player(seat, held=player.held - 1)
                sheet.add(TileReturned(seat, player.held, player.held - 1, "church-discard"))


def _library_clues(sheet: Worksheet, arrival: Arrival) -> None:
    if arrival.is_monk and arrival.building == LIBRARY:
        sheet.shift("clues", arrival.figure, 2, rule="library-clues")


def _hours_as_suspicion(sheet: Worksheet, arrival: Arrival) -> None:
    if arrival.is_monk and arrival.printed_hours:
        sheet.shift("suspicion", arrival.figure, arrival.printed_hours, rule="hours-as-suspicion")


def _moved_monk(sheet: Worksheet, arrival: Arrival) -> None:
    if arrival.is_monk:
        sheet.shift("clues", arrival.figure, 1, rule="moved-monk")


def _most_suspicious(sheet: Worksheet) -> None:
    highest = max(sheet.state.suspicion.values())
    for monk, suspicion in sheet.state.suspicion.items():
        if suspicion == highest:
            sheet.shift("clues", monk, 1, rule="most-suspicious")


def _monk_meets_william(arrival: Arrival) -> bool:
    return arrival.is_monk and WILLIAM in arrival.company


def _investigators_meet(arrival: Arrival) -> bool:
    return not arrival.is_monk and any(figure in INVESTIGATORS for figure in arrival.company)


# Stands where an event's id does, on a day that is played without one. It is no card.
NO_EVENT = "none"

EVENTS: dict[str, Hooks] = {
    "no-time-tiles": Hooks(may_spend=False),
    "empty-building": Hooks(after_move=_empty_building),
    "crowded-building": Hooks(after_move=_crowded_building),
    "card-twice": Hooks(second_use=True),
    "beside-william": Hooks(hands_out_clues=_monk_meets_william),
    "church-discard": Hooks(after_move=_church_discard),
    "library-clues": Hooks(after_move=_library_clues),
    "hours-as-suspicion": Hooks(after_move=_hours_as_suspicion),
    "moved-monk": Hooks(after_move=_moved_monk),
    "william-allocates": Hooks(hands_out_clues=lambda arrival: arrival.figure == WILLIAM),
    DOUBLING: Hooks(awards=(10, 8, 6, 4, 2, 0)),
    "double-investigators": Hooks(william_step=6, adso_step=10),
    "most-suspicious": Hooks(after_turn=_most_suspicious),
    MEETING: Hooks(converts_at_once=_investigators_meet),
}

# What a table may say of a day.
EVENTS_OR_NONE = (*EVENTS, NO_EVENT)


def event_in_force(event: str | None) -> str | None:
    """Return the event whose rule holds, or None between days and on a day with no event."""
    return None if event == NO_EVENT else event


def rule_of_event(event: str) -> str:
    return "events" if event == NO_EVENT else event
