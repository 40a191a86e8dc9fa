"""Ways to keep a later entry that an edit has broken. None of them takes the edit back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...engine.effects import DayEnded
from ...engine.entries import Correct, EndDay, Entry, Move, Place, Skip
from ...engine.game import Step, apply, apply_all
from ...engine.pieces import DAY_HOURS
from ...engine.refusals import Reason, Refusal
from ...engine.state import Phase, State
from .edits import Edit
from .patches import Patch

# What may have to come first, when the entry finds the game at an earlier point than before.
_WAYS_TO_CATCH_UP: tuple[tuple[Entry, ...], ...] = ((Skip(),), (EndDay(),), (Skip(), EndDay()))
_MAX_REPAIRS_AT_ONCE = 30

_ABOUT_SIGNS = (Reason.DIRECTION_ABSENT, Reason.DIRECTION_MISSING, Reason.DIRECTIONS_MIXED)
_ABOUT_TILES = (
    Reason.TILES_UNKNOWN,
    Reason.TAKE_MISSING,
    Reason.TAKE_ABSENT,
    Reason.NOTHING_TO_TAKE,
)
_ABOUT_CLUES = (Reason.GIVE_MISSING, Reason.NOTHING_TO_GIVE)
_ABOUT_SPENDING = (Reason.SPENDING_FORBIDDEN, Reason.SPEND_MORE_THAN_HOURS)


class Repair(NamedTuple):
    edit: Edit
    # The steps of the corrections that it adds.
    steps: tuple[Step, ...]


def move_to_ask_again(edit: Edit) -> Move | None:
    """Return the broken move without its answers that no longer fit.

    Return None if the broken entry is no move, or if it is refused for more than its answers.
    """
    original = edit.original_broken_step
    if original is None or not isinstance(original.entry, Move):
        return None
    move = original.entry
    while reason := _reason_for_refusing(edit.document.state, move):
        shorter_move = _without_refused_answer(move, reason)
        if shorter_move is None and move == original.entry:
            return None
        if shorter_move is None or shorter_move == move:
            break
        move = shorter_move
    return move


def _reason_for_refusing(state: State, move: Move) -> Reason | None:
    try:
        apply(state, move)
    except Refusal as refusal:
        return refusal.reason
    return None


def _without_refused_answer(move: Move, reason: Reason) -> Move | None:
    if reason in _ABOUT_SIGNS:
        return replace(move, directions=())
    if reason in _ABOUT_TILES:
        return replace(move, take=None)
    if reason in _ABOUT_CLUES:
        return replace(move, give=())
    if reason in _ABOUT_SPENDING:
        return replace(move, spend=0)
    return None


def keep_as_played(edit: Edit) -> Repair | None:
    """Add the corrections that let the broken entry stand. Return None if none would."""
    original = edit.original_broken_step
    problem = edit.document.problem
    if original is None or not isinstance(problem, Refusal):
        return None
    state = edit.document.state
    day_now_ends_earlier = state.day > original.before.day
    if day_now_ends_earlier and original.before.event and _has_a_day_just_ended(edit):
        hour = min(original.before.hour, DAY_HOURS - 1)
        return _repair_between(edit, edit.holding_the_day_open(hour))
    corrections = _corrections_for(original, state, problem.reason)
    if not corrections:
        return None
    return _repair_between(edit, edit.inserting(edit.document.lines_read, corrections))


def _corrections_for(original: Step, state: State, reason: Reason) -> Sequence[Entry]:
    """Return corrections that the entry itself uses up, so that the edit's outcome stays."""
    match reason, original.entry:
        case Reason.SPEND_MORE_THAN_HELD, Move(spend=spend):
            return [Correct("held", spend, state.turn)]
        case Reason.STAYING_PUT, Move(figure):
            original_place = (figure, str(original.before.figures[figure]))
            return [Place((original_place,))]
        case Reason.NOT_NOW, _:
            for entries in _WAYS_TO_CATCH_UP:
                if _phase_after(state, entries) == original.before.phase:
                    return entries
    return []


def keep_all_as_played(edit: Edit) -> tuple[Edit, int]:
    """Repair one broken entry after another. Return the edit and how many were repaired."""
    repair_count = 0
    while repair_count < _MAX_REPAIRS_AT_ONCE:
        repair = keep_as_played(edit)
        if repair is None:
            break
        edit = repair.edit
        repair_count += 1
    return edit, repair_count


def with_skips_mended(edit: Edit) -> Edit:
    """Add or remove `skip` lines after a change of event.

    A card that was used once needs a `skip` under the event that allows two uses, and under no
    other.
    """
    while original := edit.original_broken_step:
        line = edit.document.lines_read
        is_second_use_due = edit.document.state.phase == Phase.AGAIN
        was_second_use_due = original.before.phase == Phase.AGAIN
        if was_second_use_due and isinstance(original.entry, Skip):
            edit = edit.replacing(line, [])
        elif is_second_use_due and not was_second_use_due:
            edit = edit.inserting(line, [Skip()])
        else:
            break
    return edit


def _has_a_day_just_ended(edit: Edit) -> bool:
    day_ends = [step for step in edit.document.steps if step.find(DayEnded)]
    return bool(day_ends) and day_ends[-1].after.phase == edit.document.state.phase


def _phase_after(state: State, entries: Sequence[Entry]) -> Phase | None:
    try:
        return apply_all(state, entries)[-1].after.phase
    except Refusal:
        return None


def _repair_between(before: Edit, after: Edit) -> Repair:
    old_lines = before.document.lines
    new_lines = after.document.lines
    start = Patch.between(old_lines, new_lines).start
    # A repair either inserts lines or replaces one.
    stop = start + max(1, len(new_lines) - len(old_lines))
    steps = [step for line, step in after.document.lines_and_steps() if start <= line < stop]
    return Repair(after, tuple(steps))
