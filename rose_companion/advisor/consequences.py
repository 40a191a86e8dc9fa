"""What a play would do to each monk, if the day ended right after it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..engine.day import awards
from ..engine.effects import DayEnded, TrackChanged
from ..engine.entries import Entry
from ..engine.game import Step, apply_all
from ..engine.pieces import MONKS
from ..engine.refusals import Reason, Refusal
from ..engine.state import State


class Consequences(NamedTuple):
    steps: tuple[Step, ...]
    # By monk: the change in his suspicion, and in his clues once tonight's award is counted.
    suspicion: Mapping[str, int]
    clues: Mapping[str, int]
    ends_day: bool


def _clues_by_tonight(state: State) -> dict[str, int]:
    if state.event is None:
        return dict(state.clues)
    return {row.monk: row.clues_after for row in awards(state)}


def consequences(state: State, entries: Sequence[Entry]) -> Consequences | None:
    """Return what these entries do, or None if that depends on tiles that nobody has entered."""
    try:
        steps = apply_all(state, entries)
    except Refusal as refusal:
        if refusal.reason != Reason.TILES_UNKNOWN:
            raise
        return None
    last_step = steps[-1]
    clues_before = _clues_by_tonight(state)
    clues_after = _clues_by_tonight(last_step.after)
    return Consequences(
        steps=steps,
        suspicion=_suspicion_changes(steps),
        clues={monk: clues_after[monk] - clues_before[monk] for monk in MONKS},
        ends_day=last_step.find(DayEnded) is not None or last_step.after.hours_left == 0,
    )


def _suspicion_changes(steps: Sequence[Step]) -> dict[str, int]:
    changes = dict.fromkeys(MONKS, 0)
    for step in steps:
        for change in step.find_all(TrackChanged):
            if change.track == "suspicion":
                changes[change.monk] += change.after - change.before
    return changes
