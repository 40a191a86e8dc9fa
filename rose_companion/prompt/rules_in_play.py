"""The rules that bear on this moment, the most pressing first."""

from collections.abc import Iterable

from ..engine import questions as q
from ..engine.entries import Move
from ..engine.game import Step
from ..engine.refusals import RULE_OF_PHASE, Refusal
from .matters import EntryKind
from .prompt import Prompt


def rules_of(steps: Iterable[Step]) -> list[str]:
    """Every move has a turn and takes time, so those two come last."""
    rules = dict.fromkeys(effect.rule for step in steps for effect in step.effects)
    return sorted(rules, key=lambda rule: rule in ("turn", "time"))


def rules_in_play(prompt: Prompt) -> list[str]:
    parsed, position = prompt.parsed, prompt.position
    state, question = position.state, parsed.question
    rules: list[str | None] = []
    if isinstance(parsed.problem, Refusal):
        rules.append(parsed.problem.rule)
    rules += rules_of(parsed.steps or ())
    match question:
        case q.WhichEvent():
            rules.append(str(prompt.highlighted.answer) if prompt.highlighted else "events")
        case q.WhichEarlierEvent():
            rules.append("events")
        case q.UpOrDown(move=Move(figure)):
            rules.append(figure)
        case q.WhereTo() | q.HowManyHours() | q.WhoGoesThere():
            rules.append("cards")
        case q.TileColour() | q.TileValue() | q.WhichTile():
            rules.append("monk-move")
        case q.WhatName() | q.WhereStands():
            rules.append("setup")
        case q.WhichHouseRule() | q.OnOrOff():
            rules.append("house-rules")
        case q.HowManySpent():
            rules.append("time")
        case None if parsed.kind == EntryKind.DAY_END:
            rules.append("day-end")
    rules += [state.event, RULE_OF_PHASE[state.phase], *rules_of(position.last_move)]
    return list(dict.fromkeys(filter(None, rules)))
