"""What to enter of a whole game, and what its record must then say."""

import rose_companion
from rose_companion.engine.entries import (
    Join,
    SwitchRule,
)
from tools.driving.games import record_of


def after_seating(steps):
    return [step for step in steps if not isinstance(step.entry, Join | SwitchRule)]


def outcome(report):
    """All but the tiles: a refill after the last move is not asked for."""
    return {key: value for key, value in report.items() if key != "tiles"}


def expected(steps):
    return outcome(rose_companion.replay(record_of(steps).encode()))
