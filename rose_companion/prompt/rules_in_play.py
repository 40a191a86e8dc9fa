"""Finds the topics of the rulebook that bear on this moment of the game."""

from collections.abc import Iterable

from ..engine import questions as q
from ..engine.entries import Move
from ..engine.events import rule_of_event
from ..engine.game import Step
from ..engine.refusals import RULE_OF_PHASE, Refusal
from .pending_entries import EntryKind
from .prompt import Prompt

_RULES_OF_EVERY_MOVE = ("turn", "time")


def rules_of(steps: Iterable[Step]) -> list[str]:
    """Return the ids of the rules that these steps applied, with the commonplace ones last."""
    rules = dict.fromkeys(effect.rule for step in steps for effect in step.effects)
    return sorted(rules, key=lambda rule: rule in _RULES_OF_EVERY_MOVE)


def rules_in_play(prompt: Prompt) -> list[str]:
    """Return the ids of the rules that the user may want now, the most pressing first."""
    parsed = prompt.parsed
    state = prompt.position.state
    broken_rule = parsed.problem.rule if isinstance(parsed.problem, Refusal) else None
    rules = [
        broken_rule,
        *rules_of(parsed.steps or ()),
        _rule_of_question(prompt),
        rule_of_event(state.event) if state.event else None,
        RULE_OF_PHASE[state.phase],
        *rules_of(prompt.position.last_move),
    ]
    return [rule for rule in dict.fromkeys(rules) if rule]


def _rule_of_question(prompt: Prompt) -> str | None:
    match prompt.parsed.question:
        case q.WhichEvent() if prompt.highlighted:
            return rule_of_event(str(prompt.highlighted.answer))
        case q.WhichEvent() | q.WhichEarlierEvent():
            return "events"
        case q.UpOrDown(move=Move(investigator)):
            return investigator
        case q.WhereTo() | q.HowManyHours() | q.WhoGoesThere():
            return "cards"
        case q.TileColour() | q.TileValue() | q.WhichTile():
            return "monk-move"
        case q.WhatName() | q.WhereStands():
            return "setup"
        case q.WhichHouseRule() | q.OnOrOff():
            return "house-rules"
        case q.HowManySpent():
            return "time"
        case None if prompt.parsed.kind == EntryKind.DAY_END:
            return "day-end"
    return None
