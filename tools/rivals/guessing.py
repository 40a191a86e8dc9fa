"""Ways to tell whose monk is whose. Each gives a number a monk: the higher, the likelier."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import permutations

from rose_companion.advisor.simulator.board import MONK_INDEXES, Board

from .notes import Conduct, Row

Reading = Callable[[Conduct, Board], Row]
# For each opponent, the chance of each monk that the seat may still own.
Suspects = Mapping[str, Mapping[int, float]]


def net_help(conduct: Conduct, board: Board) -> Row:
    return conduct.net


def direct_moves(conduct: Conduct, board: Board) -> Row:
    return [conduct.helped[monk] - conduct.harmed[monk] for monk in MONK_INDEXES]


def favours_only(conduct: Conduct, board: Board) -> Row:
    return conduct.helped


def last_two_days(conduct: Conduct, board: Board) -> Row:
    return _over_days(conduct, sorted(conduct.net_by_day)[-2:])


def last_day(conduct: Conduct, board: Board) -> Row:
    return _over_days(conduct, sorted(conduct.net_by_day)[-1:])


def first_impression(conduct: Conduct, board: Board) -> Row:
    return _over_days(conduct, sorted(conduct.net_by_day)[:3])


def never_harmed(conduct: Conduct, board: Board) -> Row:
    return [-math.sqrt(harm) for harm in conduct.harmed]


def doing_best(conduct: Conduct, board: Board) -> Row:
    return [-clues for clues in board.clues]


def second_guess(conduct: Conduct, board: Board) -> Row:
    """A monk who was helped far more than any other is taken for a decoy."""
    row = direct_moves(conduct, board)
    highest, second, third = sorted(row, reverse=True)[:3]
    if highest - second > second - third:
        row[row.index(highest)] = (second + third) / 2
    return row


def noisy_memory(conduct: Conduct, board: Board) -> Row:
    return conduct.recalled


def big_moments(conduct: Conduct, board: Board) -> Row:
    return conduct.big_favours


def investigators(conduct: Conduct, board: Board) -> Row:
    return conduct.by_investigators


def at_dusk(conduct: Conduct, board: Board) -> Row:
    return conduct.net_at_dusk


def left_alone(conduct: Conduct, board: Board) -> Row:
    return [-times for times in conduct.times_moved]


def steady_help(conduct: Conduct, board: Board) -> Row:
    """Counts good days against bad ones, whatever their size."""
    days = conduct.net_by_day.values()
    return [sum(math.tanh(day[monk]) for day in days) for monk in MONK_INDEXES]


def _over_days(conduct: Conduct, days: Sequence[int]) -> Row:
    return [sum(conduct.net_by_day[day][monk] for day in days) for monk in MONK_INDEXES]


def chances(
    signs: Mapping[Reading, float], conduct: Conduct, board: Board, possible: Sequence[int]
) -> dict[int, float]:
    """Weigh the signs, each on its own scale, into a chance for each possible monk."""
    scores = dict.fromkeys(possible, 0.0)
    for reading, weight in signs.items():
        row = reading(conduct, board)
        mean = sum(row) / len(row)
        # The 1 keeps the first few moves from looking like proof.
        spread = 1 + math.sqrt(sum((value - mean) ** 2 for value in row) / len(row))
        for monk in possible:
            scores[monk] += weight * (row[monk] - mean) / spread
    total = sum(map(math.exp, scores.values()))
    return {monk: math.exp(score) / total for monk, score in scores.items()}


def best_set(suspects: Suspects) -> dict[str, int]:
    """The likeliest set of different monks. One always exists, as the true monks are one."""
    candidates = sorted({monk for row in suspects.values() for monk in row})
    sets = [
        dict(zip(suspects, monks, strict=True))
        for monks in permutations(candidates, len(suspects))
        if all(monk in row for monk, row in zip(monks, suspects.values(), strict=True))
    ]
    return max(sets, key=lambda made: sum(suspects[seat][monk] for seat, monk in made.items()))
