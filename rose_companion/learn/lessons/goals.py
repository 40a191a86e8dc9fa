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
    value: int


def find_miss(task: Exercise, step: Step) -> MissedGoal | None:
    """The first part of the goal that this step fails."""
    for need in task.needs:
        if not _RELATIONS[need.relation](value := _measured(need, step), need.bound):
            return MissedGoal(step, need, value)
    return None


def _measured(need: GoalCondition, step: Step) -> int:
    ended, player = step.find(DayEnded), step.after.players[OWN_SEAT]
    # The tracks are read before any conversion that the move brings on.
    board = ended.dusk if ended else step.after
    match need.measure, need.subjects:
        case "suspicion", (monk,):
            return board.suspicion[monk]
        case "clues", (monk,):
            return board.clues[monk]
        case "gets", (monk,):
            return next(row.award for row in awards(board) if row.monk == monk)
        case "others-gain", ():
            return max(board.clues[m] - step.before.clues[m] for m in MONKS if m != OWN_MONK)
        case "cards", ():
            return player.cards
        case "buildings", ():
            return len(set(board.figures.values()))
        case "reveals", (monk,):
            return monk in player.revealed
        case "guesses", (seat, monk):
            return board.guesses[OWN_SEAT].get(seat) == monk
    raise ValueError(f"{need.measure} cannot be measured for {need.subjects}")
