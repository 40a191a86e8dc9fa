"""The table as one player sees it at a decision, and the habits through which they see it."""

import random
from dataclasses import dataclass

from rose_companion.advisor.simulator.board import MONK_INDEXES, Board
from rose_companion.engine.pieces import DAY_HOURS

from .guessing import Suspects
from .notes import Conduct, Row


@dataclass(frozen=True)
class Habits:
    # How hard the style's own trick is played; about 1.
    zeal: float
    # The day on which a style that changes course does so.
    turning_day: int
    # How much harming rivals counts beside helping oneself.
    spite: float
    # The most, in clues, by which a move is misjudged.
    sloppiness: float
    # What taking the event card is felt to cost.
    card_dread: float
    tile_worth: float
    # The order in which colours appeal as decoys.
    favourites: tuple[int, ...]


@dataclass(frozen=True)
class View:
    board: Board
    monk: int
    # The other monks whom this player could still pass for, the favourite first.
    covers: list[int]
    own_conduct: Conduct
    suspects: Suspects
    habits: Habits
    rng: random.Random

    @property
    def others(self) -> list[int]:
        return [monk for monk in MONK_INDEXES if monk != self.monk]

    @property
    def has_turned(self) -> bool:
        return self.board.day >= self.habits.turning_day

    @property
    def share_of_day(self) -> float:
        return min(self.board.time / DAY_HOURS, 1)

    @property
    def exposure(self) -> float:
        """By how much the player has favoured their monk over the best cover."""
        net = self.own_conduct.net
        return net[self.monk] - max(net[monk] for monk in self.covers)

    def threats(self) -> Row:
        """Each monk's share of the danger: likely to be an opponent's, and doing well."""
        clues = self.board.clues
        fewest = min(clues)
        dangers = []
        for monk in MONK_INDEXES:
            owned = sum(row.get(monk, 0) for row in self.suspects.values())
            dangers.append(owned / (6 + clues[monk] - fewest))
        total = sum(dangers)
        return [danger / total for danger in dangers]
