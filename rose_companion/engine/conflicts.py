"""Entries that cannot be true together with the rest of the game.

`apply` accepts them, so that a record which holds one keeps its scores. Nobody may enter a new one.
"""

from collections.abc import Iterable
from functools import partial

from .day import check_event, is_meeting_card_left
from .entries import Convert, Correct, FinalScores, TurnUp
from .events import EVENTS_OR_NONE, MEETING
from .flows import passes
from .game import Step
from .refusals import Reason, Refusal
from .state import Meeting, State
from .verdict import check_identity


def check_step(step: Step) -> None:
    """Raises `Refusal` if the step's entry contradicts the game before it."""
    state = step.before
    match step.entry:
        case TurnUp(event) | Correct("event", str(event)):
            _check_against_meeting(state, event)
        case Convert() if state.event is None:
            _check_meeting_card_is_left(state)
        case FinalScores(scores):
            for score in scores:
                if score.monk:
                    check_identity(state, {}, score.seat, score.monk)


def check_steps(steps: Iterable[Step]) -> None:
    for step in steps:
        check_step(step)


def check_todays_event(state: State, event: str) -> None:
    check_event(state, event)
    _check_against_meeting(state, event)


def possible_events(state: State) -> tuple[str, ...]:
    """Return the events that today may have, and `NO_EVENT` if it may have none."""
    check = partial(check_todays_event, state)
    return tuple(event for event in EVENTS_OR_NONE if passes(check, event))


def _check_against_meeting(state: State, event: str) -> None:
    if event == MEETING:
        _check_meeting_card_is_left(state)
    elif state.meeting == Meeting.TODAY:
        raise Refusal(Reason.MEETING_IS_THE_EVENT, MEETING, event=MEETING)


def _check_meeting_card_is_left(state: State) -> None:
    if not is_meeting_card_left(state):
        raise Refusal(Reason.MEETING_CARD_USED, MEETING, event=MEETING)
