"""Checks the shape of what a phone sends, and passes it on to its seat."""

from typing import TypeVar

from ..engine.cards import Card
from ..engine.pieces import BUILDINGS, CARD_HOURS, MONKS, WILLIAM
from ..session.declined import Declined
from ..session.seat import Seat
from ..session.sharing import NOT_UNDERSTOOD
from ..text.words import Words
from . import limits
from .private_view import progress_view
from .public_view import Json

T = TypeVar("T")


def given(body: Json, key: str, kind: type[T], default: T | None = None) -> T:
    if type(value := body.get(key, default)) is not kind:
        raise Declined(NOT_UNDERSTOOD)
    return value


def leave(seat: Seat, body: Json, words: Words) -> Json:
    seat.sharing.free(seat.letter)
    return {}


def step(seat: Seat, body: Json, words: Words) -> Json:
    task, picks = given(body, "task", str), given(body, "picks", list)
    if len(picks) > limits.MOST_PICKS or not all(isinstance(pick, str) for pick in picks):
        raise Declined(NOT_UNDERSTOOD)
    reached = seat.pick(task, picks, _tap_id(body), _monk(body), words)
    return (
        {"step": progress_view(reached, seat.sharing.state, words)} if reached else {"done": True}
    )


def unseal(seat: Seat, body: Json, words: Words) -> Json:
    seat.unseal()
    return {}


def take_back(seat: Seat, body: Json, words: Words) -> Json:
    seat.take_back(given(body, "offer", str), _tap_id(body))
    return {}


def advice(seat: Seat, body: Json, words: Words) -> Json:
    seat.ask_for_advice(_monk(body), [_card(card) for card in given(body, "hand", list, [])])
    return {}


def _tap_id(body: Json) -> str:
    if len(tap_id := given(body, "id", str, "")) > limits.LONGEST_TAP_ID:
        raise Declined(NOT_UNDERSTOOD)
    return tap_id


def _monk(body: Json) -> str | None:
    if body.get("monk") not in (None, *MONKS):
        raise Declined(NOT_UNDERSTOOD)
    return body.get("monk")


def _card(card: object) -> Card:
    if isinstance(card, dict):
        if (target := given(card, "id", str)) == WILLIAM:
            return Card()
        if target in BUILDINGS + MONKS and (hours := given(card, "hours", int)) in CARD_HOURS:
            return Card(target, hours)
    raise Declined(NOT_UNDERSTOOD)


FOR_A_SEAT = {action.__name__: action for action in (leave, step, unseal, take_back, advice)}
