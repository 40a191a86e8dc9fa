"""Rows of bars across the days of a game, in reverse-video cells that need no colour."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...text.words import Words
from ..kit.lines import Line, Span, cell, fit, on, space, width_of

# A cell that is empty, a third full and two thirds full. Block elements are ambiguous in width.
_PARTS = " _▪"


class Band(NamedTuple):
    """One row of bars. Its `label` and its `aside` stand on its base, a line to a row."""

    label: Sequence[Line]
    # The values in each day, in order. Every band of a chart has the same days.
    days: Mapping[int, Sequence[int]]
    monk: str
    aside: Sequence[Line] = ()


def chart(
    bands: Sequence[Band], full: int, rows: int, width: int, words: Words, aside: str = ""
) -> list[Line]:
    """A line of days, then `rows` lines a band. Each day's last value is written on its bars."""
    days = list(bands[0].days)
    left = max(width_of(line) for band in bands for line in band.label) + 1
    asides = [[Span(aside)], *(line for band in bands for line in band.aside)]
    right = max(map(width_of, asides))
    columns = max(2, (width - left - right) // max(1, len(days)) - 1)
    heading = [space(left)]
    for day in days:
        name = words.say("Day {day}", day=day)
        heading += cell(name if width_of([Span(name)]) <= columns else str(day), columns + 1)
    lines = [on("heading", fit([*heading, Span(aside)], width))]
    for band in bands:
        plots = [_bars(values, full, columns, rows, band.monk) for values in band.days.values()]
        for row in range(rows):
            bars = [span for plot in plots for span in (*plot[row], space(1))]
            label, note = (_on_base(side, row, rows) for side in (band.label, band.aside))
            lines.append(fit([*fit(label, left), *bars, *note], width))
    return lines


def _on_base(lines: Sequence[Line], row: int, rows: int) -> Line:
    return lines[row - rows] if rows - row <= len(lines) else []


def _bars(values: Sequence[int], full: int, columns: int, rows: int, monk: str) -> list[Line]:
    shown = [values[((x + 1) * len(values) - 1) // columns] for x in range(columns)]
    # The top cell is never full, which keeps a band clear of the one above it.
    tallest = rows * len(_PARTS) - 1
    heights = [max(1, round(value * tallest / max(1, full))) for value in shown]
    last = str(values[-1])
    lines = []
    for row in reversed(range(rows)):
        cells = [_cell(height - row * len(_PARTS), monk) for height in heights]
        if row == 0 and len(last) <= columns:
            style = f"{cells[-1][1]} bold"
            cells[-len(last) :] = [(digit, style) for digit in last]
        runs = groupby(cells, lambda part: part[1])
        lines.append([Span("".join(text for text, _ in run), style) for style, run in runs])
    return lines


def _cell(height: int, monk: str) -> tuple[str, str]:
    if height >= len(_PARTS):
        return " ", f"pixel {monk}"
    return _PARTS[max(0, height)], monk
