"""The house rules, and the hooks in force once they and the day's event are laid over the game."""

from functools import cache
from typing import Any

from .events import EVENTS, event_in_force
from .hooks import Hooks
from .pieces import FIGURES
from .state import State

HOUSE_RULES: dict[str, Hooks] = {
    "any-figure": Hooks(building_card_figures=FIGURES),
    "one-direction": Hooks(mixed_directions=False),
    "ties-skip": Hooks(ties_use_up_awards=True),
    "carry-time": Hooks(carries_time=True),
}


def hooks_of(state: State) -> Hooks:
    return _overlay(event_in_force(state.event), state.house_rules)


@cache
def _overlay(event: str | None, house_rules: frozenset[str]) -> Hooks:
    variants = {rule: HOUSE_RULES[rule] for rule in sorted(house_rules)}
    if event:
        variants[event] = EVENTS[event]
    hooks: dict[str, Any] = {}
    sources = {}
    for rule, variant in variants.items():
        for hook, value, plain in zip(Hooks._fields, variant, Hooks(), strict=True):
            if value != plain:
                hooks[hook] = value
                sources[hook] = rule
    return Hooks(**hooks, overridden_by=sources)
