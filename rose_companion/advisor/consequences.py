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
    suspicion: Mapping[str, int]
    # Counting tonight's award.
    clues: Mapping[str, int]
    ends_day: bool


def _clues_by_tonight(state: State) -> dict[str, int]:
    if state.event is None:
        return dict(state.clues)
    return {row.monk: row.clues_after for row in awards(state)}


def consequences(state: State, entries: Sequence[Entry]) -> Consequences | None:
    """None if it depends on tiles that nobody has entered."""
    try:
        steps = apply_all(state, entries)
    except Refusal as refusal:
        if refusal.reason != Reason.TILES_UNKNOWN:
            raise
        return None
    suspicion = dict.fromkeys(MONKS, 0)
    for step in steps:
        for change in step.find_all(TrackChanged):
            suspicion[change.monk] += (change.after - change.before) * (change.track == "suspicion")
    before, after = _clues_by_tonight(state), _clues_by_tonight(steps[-1].after)
    clues = {monk: after[monk] - before[monk] for monk in MONKS}
    return Consequences(
        steps, suspicion, clues, bool(steps[-1].find(DayEnded)) or not steps[-1].after.hours_left
    )
