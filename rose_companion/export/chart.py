"""Where the lines and labels of the report's chart of clues go."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..engine.effects import DayEnded
from ..engine.entries import FinalScores
from ..engine.game import Step
from ..engine.pieces import LAST_DAY, MONKS
from ..engine.state import Phase

Clues = Mapping[int, Mapping[str, int]]

# In SVG units, which are about a pixel on a phone.
WIDTH, HEIGHT = 340, 280
_LEFT, _RIGHT, _TOP, _BOTTOM = 32, 232, 12, 250
_LABEL_HEIGHT = 17
_MOST_BANDS = 6


class ChartLine(NamedTuple):
    monk: str
    points: list[tuple[float, float]]
    label_y: float
    clues: int


class CluesChart(NamedTuple):
    lines: list[ChartLine]
    # The place of each day along the bottom, and of each number of clues up the side.
    days: dict[int, float]
    levels: dict[int, float]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = _LEFT
    right: int = _RIGHT
    bottom: int = _BOTTOM


def clues_by_day(steps: Iterable[Step]) -> Clues:
    """The clues as each day left them. Day 0 is the start, and a day in play has its latest."""
    clues: dict[int, Mapping[str, int]] = {}
    for state in (step.after for step in steps if _tells_of_clues(step)):
        day = state.day - (state.phase not in (Phase.MOVE, Phase.AGAIN))
        # A game joined midway has no earlier days, and a correction may turn the calendar back.
        clues = {past: row for past, row in clues.items() if past < day and state.begun}
        # Clues taken over in the middle of a day are not those that the day before left.
        if state.begun or not state.time:
            clues[day] = state.clues
    return clues


def unfinished_days(steps: Sequence[Step]) -> list[int]:
    """The days whose moves were followed, but not as far as the conversion."""
    followed = {step.after.day for step in steps if step.after.mover}
    ended = {day_end.dusk.day for step in steps for day_end in step.find_all(DayEnded)}
    return sorted(followed - ended)


def _tells_of_clues(step: Step) -> bool:
    """A day whose moves are not entered has its clues only once it is over."""
    is_unfollowed = step.after.phase in (Phase.DAY, Phase.SETUP) and step.after.begun
    return bool(step.find(DayEnded)) or not (is_unfollowed or isinstance(step.entry, FinalScores))


def chart_of(clues: Clues) -> CluesChart:
    most = max(1, *(value for row in clues.values() for value in row.values()))
    band = 5 * math.ceil(most / 5 / _MOST_BANDS)
    top = band * math.ceil(most / band)
    days = {d: round(_LEFT + (_RIGHT - _LEFT) * d / LAST_DAY, 1) for d in range(LAST_DAY + 1)}

    def height_of(value: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / top, 1)

    latest = clues[max(clues)]
    monks = sorted(MONKS, key=lambda monk: -latest[monk])
    labels = _spread([height_of(latest[monk]) for monk in monks])
    lines = [
        ChartLine(
            monk, [(days[d], height_of(row[monk])) for d, row in clues.items()], y, latest[monk]
        )
        for monk, y in zip(monks, labels, strict=True)
    ]
    return CluesChart(lines, days, {value: height_of(value) for value in range(0, top + 1, band)})


def _spread(heights: list[float]) -> list[float]:
    """Pushes labels down until none overlaps, then back up if they left the chart."""
    for index in range(1, len(heights)):
        heights[index] = max(heights[index], heights[index - 1] + _LABEL_HEIGHT)
    return [
        round(min(y, _BOTTOM - _LABEL_HEIGHT * below), 1)
        for below, y in zip(reversed(range(len(heights))), heights, strict=True)
    ]
