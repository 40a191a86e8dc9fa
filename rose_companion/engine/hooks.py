"""The hooks that an event or a house rule may override, with the plain game as their defaults."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from .pieces import MONKS
from .worksheet import Worksheet


class Arrival(NamedTuple):
    """A figure entering a building, and who stood there before it came."""

    figure: str
    building: str
    company: tuple[str, ...]
    printed_hours: int

    @property
    def is_monk(self) -> bool:
        return self.figure in MONKS

    @property
    def monks_met(self) -> tuple[str, ...]:
        return tuple(figure for figure in self.company if figure in MONKS)


class Hooks(NamedTuple):
    may_spend: bool = True
    second_use: bool = False
    building_card_figures: tuple[str, ...] = MONKS
    william_step: int = 3
    adso_step: int = 5
    mixed_directions: bool = True
    awards: tuple[int, ...] = (5, 4, 3, 2, 1, 0)
    ties_use_up_awards: bool = False
    carries_time: bool = False
    hands_out_clues: Callable[[Arrival], bool] = lambda arrival: False
    converts_at_once: Callable[[Arrival], bool] = lambda arrival: False
    after_move: Callable[[Worksheet, Arrival], None] = lambda sheet, arrival: None
    after_turn: Callable[[Worksheet], None] = lambda sheet: None
    # Which event or house rule overrode each hook, so that effects can cite it.
    overridden_by: Mapping[str, str] = {}

    def rule_for(self, hook: str, otherwise: str = "turn") -> str:
        return self.overridden_by.get(hook, otherwise)
