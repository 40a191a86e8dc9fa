"""Players, house rules, and where figures and tiles lie."""

import unicodedata
from collections.abc import Iterable

from .day import phase_of_play
from .entries import Join, Place, SwitchRule, Tiles
from .pieces import LONGEST_NAME, SEATS, TILE_VALUES, TILES_IN_A_BUILDING, VERDICT_DAY
from .refusals import Reason, Refusal, require_distinct
from .state import Phase, Player, State
from .worksheet import Worksheet

_CONTROL_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
# These reorder the text around a name.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


# These show nothing, though Unicode files them under letters and marks.
_BLANKS = "\u034f\u115f\u1160\u3164\uffa0"
# Normalising a run of combining marks takes quadratic time. No name or label is this long.
_LONGEST_COMPARED = 500


def is_control(character: str) -> bool:
    category = unicodedata.category(character)
    return category in _CONTROL_CATEGORIES or character in _DIRECTION_CONTROLS


def is_invisible(character: str) -> bool:
    return (
        unicodedata.category(character) == "Cf"
        or "\ufe00" <= character <= "\ufe0f"
        or character in _BLANKS
    )


def likeness(name: str) -> str:
    """The same for two names that differ only in case, width, spacing or invisible characters."""
    name = name[:_LONGEST_COMPARED]
    visible = name if name.isascii() else "".join(c for c in name if not is_invisible(c))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def check_name(name: str, others: Iterable[str]) -> None:
    if len(name) > LONGEST_NAME or not likeness(name):
        raise Refusal(Reason.NAME_LENGTH, "setup", longest=LONGEST_NAME)
    if any(map(is_control, name)):
        raise Refusal(Reason.NAME_CHARACTERS, "setup")
    if likeness(name) in map(likeness, others):
        raise Refusal(Reason.NAME_TAKEN, "setup", name=name)


def next_seat(state: State) -> str:
    # By days, the first event need never be entered, so the first day's end closes the table.
    is_first_morning = state.phase == Phase.DAY and state.day == 1 and not state.event
    if (state.begun and not is_first_morning) or state.day == VERDICT_DAY:
        raise Refusal(Reason.TOO_LATE_TO_JOIN, "setup")
    if len(state.players) == len(SEATS):
        raise Refusal(Reason.TABLE_FULL, "setup")
    return SEATS[len(state.players)]


def join(sheet: Worksheet, entry: Join) -> None:
    if entry.seat != (seat := next_seat(sheet.state)):
        raise Refusal(Reason.SEAT_ORDER, "setup", letter=seat)
    check_name(entry.name, sheet.state.names.values())
    sheet.note_item("players", seat, Player(entry.name), "setup")
    _await_event_once_ready(sheet)


def place(sheet: Worksheet, entry: Place) -> None:
    require_distinct((figure for figure, _ in entry.places), "setup")
    for figure, building in entry.places:
        sheet.note_item("figures", figure, building, "setup")
    _await_event_once_ready(sheet)


def _await_event_once_ready(sheet: Worksheet) -> None:
    if sheet.state.phase == Phase.SETUP:
        sheet.update(phase=phase_of_play(sheet.state))


def check_tile_value(value: int) -> None:
    if value not in TILE_VALUES:
        raise Refusal(Reason.TILE_VALUE, "components", value=value)


def lay_tiles(sheet: Worksheet, entry: Tiles) -> None:
    if len(entry.tiles or ()) > TILES_IN_A_BUILDING:
        raise Refusal(Reason.TOO_MANY_TILES, "setup")
    for tile in entry.tiles or ():
        check_tile_value(tile.value)
    sheet.note_item("tiles", entry.building, entry.tiles, "setup")


def switch_rule(sheet: Worksheet, entry: SwitchRule) -> None:
    rules = sheet.state.house_rules
    switched = rules | {entry.rule} if entry.on else rules - {entry.rule}
    sheet.note("house_rules", switched, entry.rule)
