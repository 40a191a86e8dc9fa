"""Which moves a hand allows, part by part, so that a half-entered move can be checked too."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from . import legality
from .cards import Card
from .choices import move_flow
from .entries import Move
from .flows import Asking, Flow, passes
from .pieces import BUILDINGS, FIGURES, MONKS
from .questions import HowManyHours, Question, WhereTo, WhoMoves
from .refusals import Reason, Refusal
from .state import Phase, State
from .walker import Walker, ask_unchanged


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


def cards_behind(move: Move) -> list[Card]:
    """The cards that could have made this first use: a building's, and then a monk's."""
    if move.hours is None:
        return [Card()]
    targets = (move.building, move.figure) if move.figure in MONKS else (move.building,)
    return [Card(target, move.hours) for target in targets]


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


def cards_for(allowed: Iterable[Opening], state: State, move: Move) -> list[Card]:
    """The different cards that this move could be played with."""
    cards = dict.fromkeys(opening.card for opening in allowed)
    return [card for card in cards if is_played_with(card, state, move)]


def fitting(allowed: Iterable[Opening], figure: str, building: str | None = None) -> list[Opening]:
    """Return the openings that fit. Raise `Refusal` at the first part that no card allows."""
    found = [opening for opening in allowed if opening.figure == figure]
    if not found:
        raise Refusal(Reason.NO_CARD_FOR_FIGURE, "cards", figure=figure)
    found = [opening for opening in found if building in (None, opening.building)]
    if not found:
        raise Refusal(Reason.NO_CARD_FOR_BUILDING, "cards", figure=figure, building=building)
    return found


def check_held(allowed: Iterable[Opening], move: Move) -> None:
    found = fitting(allowed, move.figure, move.building)
    if all(opening.hours != move.hours for opening in found):
        raise Refusal(Reason.NOT_THE_CARDS_HOURS, "cards", cards=[o.card for o in found])


def narrowed(allowed: Sequence[Opening], question: Question) -> Question:
    """Keep only the answers that a card allows. Raise `Refusal` if an earlier one fits no card."""
    match question:
        case WhoMoves():
            possible = {opening.figure for opening in allowed}
        case WhereTo(figure):
            possible = {opening.building for opening in fitting(allowed, figure)}
        case HowManyHours(figure, building):
            fitting(allowed, figure, building)
            return question
        case _:
            if question.move:
                check_held(allowed, question.move)
            return question
    return replace(question, answers=tuple(a for a in question.answers if a in possible))


def hand_flow(allowed: Iterable[Opening], state: State) -> Flow:
    """A move whose hours are filled in, or offered, from the cards that fit it."""

    def ask(question: Question) -> Asking[object]:
        if isinstance(question, HowManyHours):
            return _ask_hours(question, allowed, state)
        return ask_unchanged(question)

    return Walker(move_flow(state)).relay(ask)


def _ask_hours(asked: HowManyHours, allowed: Iterable[Opening], state: State) -> Asking[int | None]:
    move = Move(asked.figure, asked.building)
    hours = {o.hours for o in allowed if (o.figure, o.building) == (move.figure, move.building)}
    printed = tuple(sorted(number for number in hours if number is not None))
    # A bare number could also be the tile to take, and William with none is his own card.
    is_plain = move.figure in MONKS and len(legality.takeable(state, move)) < 2
    if len(printed) == 1 and is_plain:
        typed = yield replace(asked, answers=(), optional=True)
        return printed[0] if typed is None else int(typed)
    answer: int | None = yield replace(asked, answers=printed, optional=None in hours)
    return answer
