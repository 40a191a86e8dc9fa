"""Checks the shape of what a phone sends, and passes it on to its seat."""

from typing import TypeVar

from ..engine.cards import Card
from ..engine.pieces import BUILDINGS, CARD_HOURS, MONKS, WILLIAM
from ..session.declined import Declined
from ..session.seat import Seat
from ..text.words import Words, message
from . import limits
from .views import Json, pick_view

T = TypeVar("T")
NOT_UNDERSTOOD = message("The laptop did not understand that. Reload the page.")


def given(body: Json, key: str, kind: type[T], default: T | None = None) -> T:
    if type(value := body.get(key, default)) is not kind:
        raise Declined(NOT_UNDERSTOOD)
    return value


def leave(seat: Seat, body: Json, words: Words) -> Json:
    seat.sharing.free(seat.letter)
    return {}


def step(seat: Seat, body: Json, words: Words) -> Json:
    revision, picks = given(body, "revision", int), given(body, "picks", list)
    if len(picks) > limits.MOST_PICKS or not all(isinstance(pick, str) for pick in picks):
        raise Declined(NOT_UNDERSTOOD)
    reached = seat.pick(picks, revision, words)
    return {"step": pick_view(reached, words)} if reached else {"done": True}


def private(seat: Seat, body: Json, words: Words) -> Json:
    monk, notes = body.get("monk", seat.chair.monk), given(body, "notes", dict, {})
    if monk not in (None, *MONKS) or not notes.keys() <= seat.sharing.state.players.keys():
        raise Declined(NOT_UNDERSTOOD)
    seat.note(monk, {other: given(notes, other, str) for other in notes})
    return {}


def advice(seat: Seat, body: Json, words: Words) -> Json:
    hand = [_card(card) for card in given(body, "hand", list, [])]
    seat.ask_for_advice(hand, given(body, "revision", int))
    return {}


def _card(card: object) -> Card:
    if isinstance(card, dict):
        if (target := given(card, "id", str)) == WILLIAM:
            return Card()
        if target in BUILDINGS + MONKS and (hours := given(card, "hours", int)) in CARD_HOURS:
            return Card(target, hours)
    raise Declined(NOT_UNDERSTOOD)


FOR_A_SEAT = {action.__name__: action for action in (leave, step, private, advice)}
