"""Which moves a hand allows, part by part, so that a half-entered move can be checked too."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from . import legality
from .cards import Card
from .choices import move_flow
from .entries import Move
from .pieces import BUILDINGS, FIGURES, MONKS
from .questions import Asking, Flow, Question, passes
from .state import Phase, State


class Opening(NamedTuple):
    """The part of a move that the card decides."""

    card: Card
    figure: str
    building: str
    hours: int | None


def _hours_of(card: Card, state: State) -> int | None:
    return None if state.phase == Phase.AGAIN else card.hours


def is_played_with(card: Card, state: State, move: Move) -> bool:
    return card.allows(move.figure, move.building) and move.hours == _hours_of(card, state)


def openings(state: State, hand: Iterable[Card]) -> list[Opening]:
    return [
        Opening(card, figure, building, _hours_of(card, state))
        for card in dict.fromkeys(hand)
        for figure in FIGURES
        if card.allows(figure)
        and passes(partial(legality.check_figure, state), figure)
        and passes(partial(legality.check_hours, state, figure), _hours_of(card, state))
        for building in BUILDINGS
        if card.allows(figure, building)
        and passes(partial(legality.check_building, state, figure), building)
    ]


def hand_flow(allowed: Iterable[Opening], state: State) -> Flow:
    """A move whose hours are filled in, or offered, from the cards that fit it."""
    flow = move_flow(state)
    question = next(flow)
    while True:
        if question.kind == "hours":
            answer = yield from _ask_hours(question, allowed, state)
        else:
            answer = yield question
        try:
            question = flow.send(answer)
        except StopIteration as finished:
            return tuple(finished.value)


def _ask_hours(question: Question, allowed: Iterable[Opening], state: State) -> Asking[int | None]:
    move = question.about["move"]
    hours = {o.hours for o in allowed if (o.figure, o.building) == (move.figure, move.building)}
    printed = tuple(sorted(number for number in hours if number is not None))
    # A bare number could also be the tile to take, and William with none is his own card.
    is_plain = move.figure in MONKS and len(legality.takeable(state, move)) < 2
    if len(printed) == 1 and is_plain:
        typed = yield question._replace(answers=(), optional=True)
        return printed[0] if typed is None else int(typed)
    answer: int | None = yield question._replace(answers=printed, optional=None in hours)
    return answer
