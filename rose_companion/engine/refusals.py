"""Why an entry cannot be made: a reason, its rule, and the values that say what would be legal."""

from collections.abc import Collection, Iterable
from enum import Enum, auto
from typing import Any

from .state import Phase, State


class Reason(Enum):
    NOT_NOW = auto()
    GAME_OVER = auto()
    NAMED_TWICE = auto()
    NO_SUCH_SEAT = auto()
    OUT_OF_RANGE = auto()
    SEAT_ORDER = auto()
    TABLE_FULL = auto()
    TOO_LATE_TO_JOIN = auto()
    NAME_LENGTH = auto()
    NAME_CHARACTERS = auto()
    NAME_TAKEN = auto()
    TOO_FEW_PLAYERS = auto()
    FIGURES_UNPLACED = auto()
    TOO_MANY_TILES = auto()
    TILE_VALUE = auto()
    EVENT_PLAYED = auto()
    STAYING_PUT = auto()
    HOURS_MISSING = auto()
    HOURS_RANGE = auto()
    HOURS_ON_OWN_CARD = auto()
    HOURS_ON_SECOND_USE = auto()
    SECOND_USE_OF_OWN_CARD = auto()
    SECOND_USE_FIGURE = auto()
    SECOND_USE_BUILDING = auto()
    SPENDING_FORBIDDEN = auto()
    SPEND_MORE_THAN_HELD = auto()
    SPEND_MORE_THAN_HOURS = auto()
    TILES_UNKNOWN = auto()
    TAKE_MISSING = auto()
    TAKE_ABSENT = auto()
    NOTHING_TO_TAKE = auto()
    DIRECTION_ON_MONK = auto()
    DIRECTION_MISSING = auto()
    DIRECTION_ABSENT = auto()
    DIRECTIONS_MIXED = auto()
    GIVE_MISSING = auto()
    GIVE_TOO_MANY = auto()
    NOTHING_TO_GIVE = auto()
    PLAYERS_MISSING = auto()
    ALREADY_REVEALED = auto()
    TOO_MANY_REVEALED = auto()
    GUESS_SELF = auto()
    GUESS_COLOUR_TWICE = auto()
    MONK_SHARED = auto()
    IDENTITY_REVEALED = auto()
    NO_CLOCK_AT_VERDICT = auto()
    EVENT_UP_ALREADY = auto()
    DAY_HAS_NO_EVENT = auto()
    CARD_TAKER_MISSING = auto()
    MEETING_IS_A_MOVE = auto()
    NO_MEETING_TODAY = auto()
    SCORES_MISSING = auto()

    # Conflicts: they cannot be entered, but no record is refused for them.
    MEETING_IS_THE_EVENT = auto()
    MEETING_CARD_USED = auto()

    # These need a player's secret, so no record is ever refused for them.
    OWN_MONK_SHOWN = auto()
    NO_CARD_FOR_FIGURE = auto()
    NO_CARD_FOR_BUILDING = auto()
    NOT_THE_CARDS_HOURS = auto()
    SECOND_USE_UNSAID = auto()
    NOT_OWN_PLAY = auto()


class Refusal(Exception):
    def __init__(self, reason: Reason, rule: str, **values: Any) -> None:
        super().__init__(reason, rule, values)
        self.reason = reason
        self.rule = rule
        self.values = values


RULE_OF_PHASE = {
    Phase.SETUP: "setup",
    Phase.EVENT: "turn",
    Phase.MOVE: "turn",
    Phase.AGAIN: "card-twice",
    Phase.DAY: "day-end",
    Phase.REVEAL: "reveal",
    Phase.VERDICT: "verdict",
    Phase.OVER: "verdict",
}


def require_phase(state: State, *phases: Phase) -> None:
    if state.phase == Phase.OVER:
        raise Refusal(Reason.GAME_OVER, "verdict")
    if state.phase not in phases:
        raise Refusal(Reason.NOT_NOW, RULE_OF_PHASE[state.phase], phase=state.phase)


def require_seat(state: State, seat: str) -> None:
    if seat not in state.players:
        raise Refusal(Reason.NO_SUCH_SEAT, "setup", letter=seat)


def require_players(state: State) -> None:
    if not state.has_enough_players:
        raise Refusal(Reason.TOO_FEW_PLAYERS, "setup")


def require_within(value: int, allowed: range, rule: str) -> None:
    if value not in allowed:
        raise Refusal(Reason.OUT_OF_RANGE, rule, value=value, low=allowed[0], high=allowed[-1])


def require_distinct(ids: Iterable[str], rule: str) -> None:
    seen = set()
    for item in ids:
        if item in seen:
            raise Refusal(Reason.NAMED_TWICE, rule, item=item)
        seen.add(item)


def require_seats(state: State, seats: Collection[str], rule: str) -> None:
    for seat in seats:
        require_seat(state, seat)
    require_distinct(seats, rule)


def require_every_seat(state: State, seats: Collection[str], rule: str) -> None:
    require_seats(state, seats, rule)
    if missing := tuple(seat for seat in state.players if seat not in seats):
        raise Refusal(Reason.PLAYERS_MISSING, rule, seats=missing)
