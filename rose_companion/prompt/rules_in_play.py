"""The rules that bear on this moment, the most pressing first."""

from collections.abc import Iterable

from ..engine.game import Step
from ..engine.refusals import RULE_OF_PHASE, Refusal
from .prompt import Prompt

_RULE_OF_QUESTION = {
    **dict.fromkeys(("building", "hours"), "cards"),
    **dict.fromkeys(("tile", "value", "take"), "monk-move"),
    **dict.fromkeys(("name", "stand"), "setup"),
    **dict.fromkeys(("rule", "switch"), "house-rules"),
    "spend": "time",
    "played": "events",
}


def rules_of(steps: Iterable[Step]) -> list[str]:
    """Every move has a turn and takes time, so those two come last."""
    rules = dict.fromkeys(effect.rule for step in steps for effect in step.effects)
    return sorted(rules, key=lambda rule: rule in ("turn", "time"))


def rules_in_play(prompt: Prompt) -> list[str]:
    reading, position = prompt.reading, prompt.position
    state, question = position.state, reading.question
    rules: list[str | None] = []
    if isinstance(reading.problem, Refusal):
        rules.append(reading.problem.rule)
    rules += rules_of(reading.steps or ())
    if question and question.kind == "event":
        rules.append(prompt.highlighted.answer if prompt.highlighted else "events")
    elif question and question.kind == "direction":
        rules.append(question.about["move"].figure)
    elif question:
        rules.append(_RULE_OF_QUESTION.get(question.kind))
    elif reading.matter and reading.matter.name == "day-end":
        rules.append("day-end")
    rules += [state.event, RULE_OF_PHASE[state.phase], *rules_of(position.last_move)]
    return list(dict.fromkeys(filter(None, rules)))
