"""Checks the shape of what a phone sends, and passes it on to its seat.

Every function here raises `Declined` if the shape is wrong.
"""

import json
from collections.abc import Callable
from typing import TypeVar

from ..engine.cards import Card
from ..engine.pieces import BUILDINGS, CARD_HOURS, MONKS, WILLIAM
from ..session.declined import Declined
from ..session.phones.seat import Seat
from ..session.phones.sharing import NOT_UNDERSTOOD
from ..text.words import Words
from .private_view import progress_view
from .view_parts import Json

T = TypeVar("T")

MOST_PICKS = 40
LONGEST_TAP_ID = 64


def parse_body(text: str | bytes) -> Json:
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        raise Declined(NOT_UNDERSTOOD) from None
    if not isinstance(body, dict):
        raise Declined(NOT_UNDERSTOOD)
    return body


def read_field(body: Json, key: str, expected_type: type[T], default: T | None = None) -> T:
    """Return a field of exactly this type. Without a default, the field is required."""
    value = body.get(key, default)
    if type(value) is not expected_type:
        raise Declined(NOT_UNDERSTOOD)
    return value


def _leave(seat: Seat, body: Json, words: Words) -> Json:
    seat.sharing.free(seat.letter)
    return {}


def _pick(seat: Seat, body: Json, words: Words) -> Json:
    task_id = read_field(body, "task", str)
    progress = seat.pick(task_id, _read_picks(body), _read_tap_id(body), _read_monk(body), words)
    if progress is None:
        return {"done": True}
    return {"step": progress_view(progress, seat.sharing.state, words)}


def _unseal(seat: Seat, body: Json, words: Words) -> Json:
    seat.unseal()
    return {}


def _take_back(seat: Seat, body: Json, words: Words) -> Json:
    seat.take_back(read_field(body, "offer", str), _read_tap_id(body))
    return {}


def _ask_for_advice(seat: Seat, body: Json, words: Words) -> Json:
    monk = _read_monk(body)
    hand = [_read_card(card) for card in read_field(body, "hand", list, default=[])]
    seat.ask_for_advice(monk, hand)
    return {}


# What a phone that has a seat can do, by the path that it posts to.
SEAT_ACTIONS: dict[str, Callable[[Seat, Json, Words], Json]] = {
    "leave": _leave,
    "step": _pick,
    "unseal": _unseal,
    "take_back": _take_back,
    "advice": _ask_for_advice,
}


def _read_picks(body: Json) -> list[str]:
    picks = read_field(body, "picks", list)
    if len(picks) > MOST_PICKS or not all(isinstance(pick, str) for pick in picks):
        raise Declined(NOT_UNDERSTOOD)
    return picks


def _read_tap_id(body: Json) -> str:
    tap_id = read_field(body, "id", str, default="")
    if len(tap_id) > LONGEST_TAP_ID:
        raise Declined(NOT_UNDERSTOOD)
    return tap_id


def _read_monk(body: Json) -> str | None:
    monk: str | None = body.get("monk")
    if monk is not None and monk not in MONKS:
        raise Declined(NOT_UNDERSTOOD)
    return monk


def _read_card(card: object) -> Card:
    if not isinstance(card, dict):
        raise Declined(NOT_UNDERSTOOD)
    target = read_field(card, "id", str)
    if target == WILLIAM:
        return Card()
    hours = read_field(card, "hours", int)
    if target not in BUILDINGS + MONKS or hours not in CARD_HOURS:
        raise Declined(NOT_UNDERSTOOD)
    return Card(target, hours)
