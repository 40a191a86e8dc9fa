"""Which rule the coach explains next."""

from collections.abc import Collection, Iterator, Sequence

from ..content.lessons import coach_lines
from ..engine.day_scores import is_a_days_score
from ..engine.effects import TileTaken, TimePassed
from ..engine.entries import SwitchTracking
from ..engine.game import Step
from ..engine.refusals import RULE_OF_PHASE
from ..engine.state import Phase


def rule_to_coach(steps: Sequence[Step], coached: Collection[str]) -> str | None:
    """Return the most pressing rule after these steps that has not been coached yet, if any."""
    if not steps:
        return None
    state = steps[-1].after
    if not state.begun or state.result:
        return None
    for rule in _rules_by_urgency(steps):
        if rule not in coached and rule in coach_lines():
            return rule
    return None


def _rules_by_urgency(steps: Sequence[Step]) -> Iterator[str]:
    state = steps[-1].after
    # What a turn is, and what the table must do next, come before the fine points.
    if state.phase != Phase.EVENT:
        yield RULE_OF_PHASE[state.phase]
    for step in steps:
        yield from _rules_used(step)
    if state.event:
        yield state.event
    yield from sorted(state.house_rules)


def _rules_used(step: Step) -> Iterator[str]:
    if is_a_days_score(step) or isinstance(step.entry, SwitchTracking):
        return
    for effect in step.effects:
        # Time is explained when a player first has a tile to spend, and not at the first move.
        if isinstance(effect, TileTaken):
            yield "time"
        elif not isinstance(effect, TimePassed):
            yield effect.rule
