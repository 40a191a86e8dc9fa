"""The fewest corrections that let a later entry stand as the table really made it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.differences import corrections_between
from ..engine.effects import DayEnded
from ..engine.entries import EndDay, Entry, Skip
from ..engine.game import Step, apply_all
from ..engine.pieces import DAY_HOURS
from ..engine.refusals import Refusal
from ..engine.state import State
from .edits import Edit
from .patches import Patch

# What may have to come first, when the entry finds the game at an earlier point than before.
_LEADS: tuple[tuple[Entry, ...], ...] = ((), (Skip(),), (EndDay(),), (Skip(), EndDay()))
_MOST_AT_ONCE = 30


class Repair(NamedTuple):
    edit: Edit
    # The corrections that it adds.
    steps: tuple[Step, ...]


def keep_as_played(edit: Edit) -> Repair | None:
    """None if no correction would make the first misfit legal."""
    was, document = edit.misfit_as_it_was, edit.document
    if was is None:
        return None
    if document.state.day > was.before.day and was.before.event and _has_just_ended(edit):
        return _described(edit, edit.holding_the_day_open(min(was.before.hour, DAY_HOURS - 1)))
    for lead in _LEADS:
        state = _after(document.state, lead)
        if state is None or (state.phase != was.before.phase and lead != ()):
            continue
        needed = list(corrections_between(state, was.before))
        needed = [entry for entry in needed if _after(state, [entry])]
        if _after(state, [*needed, was.entry]) is None:
            continue
        for entry in needed[:]:
            others = [other for other in needed if other != entry]
            if _after(state, [*others, was.entry]):
                needed = others
        return _described(edit, edit.inserting(document.lines_read, [*lead, *needed]))
    return None


def keep_all_as_played(edit: Edit) -> tuple[Edit, int]:
    """As far as corrections go, and how many misfits that mends."""
    count = 0
    while count < _MOST_AT_ONCE and edit.document.problem and (repair := keep_as_played(edit)):
        edit, count = repair.edit, count + 1
    return edit, count


def _has_just_ended(edit: Edit) -> bool:
    ended = [step for step in edit.document.steps if step.find(DayEnded)]
    return bool(ended) and ended[-1].after.phase == edit.document.state.phase


def _after(state: State, entries: Sequence[Entry]) -> State | None:
    try:
        return apply_all(state, entries)[-1].after if entries else state
    except Refusal:
        return None


def _described(before: Edit, after: Edit) -> Repair:
    document = after.document
    added = max(1, len(document.lines) - len(before.document.lines))
    start = Patch.between(before.document.lines, document.lines).start
    steps = zip(document.steps, document.step_lines, strict=True)
    return Repair(after, tuple(step for step, line in steps if start <= line < start + added))
