"""Which rule the coach explains next."""

from collections.abc import Collection, Sequence

from ..content.lessons import coach_lines
from ..engine.day_scores import is_a_days_score
from ..engine.effects import TileTaken, TimePassed
from ..engine.entries import SwitchTracking
from ..engine.game import Step
from ..engine.refusals import RULE_OF_PHASE
from ..engine.state import Phase


def rule_to_coach(steps: Sequence[Step], coached: Collection[str]) -> str | None:
    """The first new rule among those that these steps used, then those that hold now."""
    if not steps or not steps[-1].after.begun or steps[-1].after.result:
        return None
    state = steps[-1].after
    used = [
        "time" if isinstance(effect, TileTaken) else effect.rule
        for step in steps
        for effect in step.effects
        if not (
            isinstance(effect, TimePassed)
            or is_a_days_score(step)
            or isinstance(step.entry, SwitchTracking)
        )
    ]
    # What a turn is, and what the table must do next, come before the fine points.
    holding = [state.event or "", *sorted(state.house_rules)]
    next_up = "" if state.phase == Phase.EVENT else RULE_OF_PHASE[state.phase]
    rules = (rule for rule in (next_up, *used, *holding) if rule not in coached)
    return next((rule for rule in rules if rule in coach_lines()), None)
