"""The house rules, and the terms in force once they and the day's event are laid over the game."""

from functools import cache
from typing import Any

from .events import EVENTS
from .pieces import FIGURES
from .state import State
from .terms import Terms

HOUSE_RULES: dict[str, Terms] = {
    "any-figure": Terms(building_card_figures=FIGURES),
    "one-direction": Terms(mixed_directions=False),
    "ties-skip": Terms(ties_use_up_awards=True),
    "carry-time": Terms(carries_time=True),
}


def terms_of(state: State) -> Terms:
    return _overlay(state.event, state.house_rules)


@cache
def _overlay(event: str | None, house_rules: frozenset[str]) -> Terms:
    variants = {rule: HOUSE_RULES[rule] for rule in sorted(house_rules)}
    if event:
        variants[event] = EVENTS[event]
    hooks: dict[str, Any] = {}
    sources = {}
    for rule, variant in variants.items():
        for hook, value, plain in zip(Terms._fields, variant, Terms(), strict=True):
            if value != plain:
                hooks[hook], sources[hook] = value, rule
    return Terms(**hooks, overridden_by=sources)
