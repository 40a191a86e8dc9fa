"""Ways to let a later entry stand after an edit. None of them takes the edit back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..engine.effects import DayEnded
from ..engine.entries import Correct, EndDay, Entry, Move, Place, Skip
from ..engine.game import Step, apply, apply_all
from ..engine.pieces import DAY_HOURS
from ..engine.refusals import Reason, Refusal
from ..engine.state import Phase, State
from .edits import Edit
from .patches import Patch

# What may have to come first, when the entry finds the game at an earlier point than before.
_WAYS_TO_CATCH_UP: tuple[tuple[Entry, ...], ...] = ((Skip(),), (EndDay(),), (Skip(), EndDay()))
_MOST_AT_ONCE = 30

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
    # The corrections that it adds.
    steps: tuple[Step, ...]


def move_to_ask_again(edit: Edit) -> Move | None:
    """The first misfit without the answers that no longer fit, if it is a move that can stand."""
    was = edit.original_broken_step
    if was is None or not isinstance(was.entry, Move):
        return None
    move = was.entry
    while True:
        try:
            apply(edit.document.state, move)
        except Refusal as refusal:
            shorter = _without_refused_answer(move, refusal.reason)
        else:
            return move
        if shorter is None and move == was.entry:
            return None
        if shorter is None or shorter == move:
            return move
        move = shorter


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
    """None if only another entry, or other answers, would mend the first misfit."""
    was = edit.original_broken_step
    problem = edit.document.problem
    if was is None or not isinstance(problem, Refusal):
        return None
    state = edit.document.state
    if state.day > was.before.day and was.before.event and _has_just_ended(edit):
        hour = min(was.before.hour, DAY_HOURS - 1)
        return _described(edit, edit.holding_the_day_open(hour))
    corrections = _corrections(was, state, problem.reason)
    if not corrections:
        return None
    return _described(edit, edit.inserting(edit.document.lines_read, corrections))


def _corrections(was: Step, state: State, reason: Reason) -> Sequence[Entry]:
    """The entry itself uses up what these put in place, so the edit's outcome stays."""
    match reason, was.entry:
        case Reason.SPEND_MORE_THAN_HELD, Move(spend=spend):
            return [Correct("held", spend, state.turn)]
        case Reason.STAYING_PUT, Move(figure):
            return [Place(((figure, str(was.before.figures[figure])),))]
        case Reason.NOT_NOW, _:
            for entries in _WAYS_TO_CATCH_UP:
                if _phase_after(state, entries) == was.before.phase:
                    return entries
    return []


def keep_all_as_played(edit: Edit) -> tuple[Edit, int]:
    """As far as corrections go, and how many misfits that mends."""
    count = 0
    while count < _MOST_AT_ONCE and (repair := keep_as_played(edit)):
        edit = repair.edit
        count += 1
    return edit, count


def with_skips_mended(edit: Edit) -> Edit:
    """A card that was used once needs a `skip` under one event, and none under the others."""
    while was := edit.original_broken_step:
        line = edit.document.lines_read
        phase = edit.document.state.phase
        if isinstance(was.entry, Skip) and was.before.phase == Phase.AGAIN:
            edit = edit.replacing(line, [])
        elif phase == Phase.AGAIN and was.before.phase != Phase.AGAIN:
            edit = edit.inserting(line, [Skip()])
        else:
            break
    return edit


def _has_just_ended(edit: Edit) -> bool:
    ended = [step for step in edit.document.steps if step.find(DayEnded)]
    return bool(ended) and ended[-1].after.phase == edit.document.state.phase


def _phase_after(state: State, entries: Sequence[Entry]) -> Phase | None:
    try:
        return apply_all(state, entries)[-1].after.phase
    except Refusal:
        return None


def _described(before: Edit, after: Edit) -> Repair:
    document = after.document
    added = max(1, len(document.lines) - len(before.document.lines))
    start = Patch.between(before.document.lines, document.lines).start
    steps = zip(document.steps, document.step_lines, strict=True)
    return Repair(after, tuple(step for step, line in steps if start <= line < start + added))
