"""Whether an entry reaches a lesson's goal. Every number is read off the engine's step."""

import operator
from typing import NamedTuple

from ...content.lessons import Exercise, GoalCondition
from ...engine.day import awards
from ...engine.effects import DayEnded
from ...engine.game import Step
from ...engine.pieces import MONKS
from .boards import OWN_MONK, OWN_SEAT

_RELATIONS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}


class MissedGoal(NamedTuple):
    step: Step
    condition: GoalCondition
    # What was measured, which fails the condition.
    value: int


def find_miss(task: Exercise, step: Step) -> MissedGoal | None:
    """Return the first part of the goal that this step fails, if any."""
    for condition in task.needs:
        value = _measure(condition, step)
        compare = _RELATIONS[condition.relation]
        if not compare(value, condition.bound):
            return MissedGoal(step, condition, value)
    return None


def _measure(condition: GoalCondition, step: Step) -> int:
    """Return the number that a condition is about. Yes counts as 1, and no as 0."""
    learner = step.after.players[OWN_SEAT]
    ended = step.find(DayEnded)
    # The tracks are read before any conversion that the move brings on.
    board = ended.dusk if ended else step.after
    match condition.measure, condition.subjects:
        case "suspicion", (monk,):
            return board.suspicion[monk]
        case "clues", (monk,):
            return board.clues[monk]
        case "gets", (monk,):
            return next(row.award for row in awards(board) if row.monk == monk)
        case "others-gain", ():
            others = [monk for monk in MONKS if monk != OWN_MONK]
            return max(board.clues[monk] - step.before.clues[monk] for monk in others)
        case "cards", ():
            return learner.cards
        case "buildings", ():
            return len(set(board.figures.values()))
        case "reveals", (monk,):
            return int(monk in learner.revealed)
        case "guesses", (seat, monk):
            return int(board.guesses[OWN_SEAT].get(seat) == monk)
    raise ValueError(f"{condition.measure} cannot be measured for {condition.subjects}")
