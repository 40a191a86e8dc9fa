"""A day kept by its scores: the questions that make its entries, and how to find them again."""

from collections.abc import Iterable, Sequence
from functools import partial

from .conflicts import check_step, possible_events
from .corrections import MONK_FIELDS, check_number, current_number, numbers_near
from .entries import Convert, Correct, EndDay, Entry, Skip, TurnUp
from .events import DOUBLING
from .flows import Asking, Flow, choose
from .game import Step, apply
from .pieces import MONKS
from .questions import WhatItShows, WhichEventWasUp, WhoseCluesMoved, WhoseTurn, WhoTookTheCard
from .refusals import require_seat
from .state import Phase, State


def is_scoring(step: Step) -> bool:
    return step.before.phase == Phase.DAY and isinstance(step.entry, EndDay | Convert)


def is_a_days_score(step: Step) -> bool:
    """Return whether a `set` entry gives a score in a game by days, and so is no correction."""
    if step.is_catch_up:
        return False
    entry = step.entry
    return (
        step.before.phase == Phase.DAY and isinstance(entry, Correct) and entry.field in MONK_FIELDS
    )


def is_a_days_suspicion(step: Step) -> bool:
    return is_a_days_score(step) and getattr(step.entry, "field", "") == "suspicion"


def start_of_scoring(steps: Sequence[Step], index: int) -> int:
    """Return the index of the first of the scores that lead up to this step."""
    while index and is_a_days_score(steps[index - 1]):
        index -= 1
    return index


def _ask_number(
    state: State, field: str, subject: str | None, so_far: tuple[Entry, ...]
) -> Asking[Correct]:
    now = current_number(state, field, subject)
    asked = WhatItShows(now, field, subject, so_far=so_far)
    number = yield from choose(asked, numbers_near(now), partial(check_number, state, field))
    return Correct(field, number, subject)


def _ask_each(state: State, field: str, subjects: Iterable[str], so_far: tuple[Entry, ...]) -> Flow:
    for subject in subjects:
        stated = yield from _ask_number(state, field, subject, so_far)
        so_far += (stated,)
    return so_far


def _ask_moved_clues(state: State, so_far: tuple[Entry, ...]) -> Flow:
    while monk := (yield from choose(WhoseCluesMoved(so_far=so_far, optional=True), MONKS)):
        stated = yield from _ask_number(state, "clues", monk, so_far)
        so_far = (*(entry for entry in so_far if not _is_clues_of(entry, monk)), stated)
    return so_far


def _is_clues_of(entry: Entry, monk: str) -> bool:
    return isinstance(entry, Correct) and (entry.field, entry.subject) == ("clues", monk)


def day_end_flow(state: State) -> Flow:
    """Clues that moved may come before or after who took the card. A reveal is passed up."""
    scores: tuple[Entry, ...] = (Skip(),) if state.phase == Phase.REVEAL else ()
    scores = yield from _ask_each(state, "suspicion", MONKS, scores)
    scores = yield from _ask_moved_clues(state, scores)
    seat = yield from choose(
        WhoTookTheCard(so_far=scores), state.players, partial(require_seat, state)
    )
    scores = yield from _ask_moved_clues(state, scores)
    event = yield from _ask_doubling(state)
    return (*_with_event(event, scores), EndDay(seat))


def _ask_doubling(state: State) -> Asking[str | None]:
    """The one event that changes the sums may still be named at the day's end."""
    if state.event or DOUBLING not in possible_events(state):
        return None
    return (yield from choose(WhichEventWasUp(optional=True), [DOUBLING]))


def _with_event(event: str | None, scores: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """Put the event ahead of the scores, but behind the `Skip` of a reveal."""
    if event is None:
        return scores
    if isinstance(scores[0], Skip):
        return (scores[0], TurnUp(event), *scores[1:])
    return (TurnUp(event), *scores)


def meeting_flow(state: State) -> Flow:
    check_step(apply(state, Convert()))  # A refusal must come before six numbers are typed.
    scores = yield from _ask_each(state, "suspicion", MONKS, ())
    return (*(yield from _ask_moved_clues(state, scores)), Convert())


def final_counts_flow(state: State) -> Flow:
    """Ask for the numbers that the verdict needs, in a game that was not followed to its end."""
    clues = yield from _ask_each(state, "clues", MONKS, ())
    return (yield from _ask_each(state, "cards", state.players, clues))


def catching_up_flow(state: State) -> Flow:
    """Ask what has changed on the board while no moves were entered."""
    stated = yield from _ask_each(state, "held", state.players, ())
    hour = yield from _ask_number(state, "hour", None, stated)
    stated += (hour,)
    if hour.value:
        check = partial(require_seat, state)
        seat = yield from choose(WhoseTurn(state.turn, so_far=stated), state.players, check)
        stated += (Correct("turn", seat),)
        for track in MONK_FIELDS:
            stated = yield from _ask_each(state, track, MONKS, stated)
    return stated
