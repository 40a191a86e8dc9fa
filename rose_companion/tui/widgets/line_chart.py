"""A chart of lines with two axes.

It is ours because plotext miscounts wide characters, and its lines fall apart where they cross.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from textual.content import Content

from ..paint.cells import MUTED, line
from .drawing import Drawing

# Level, upright, and the two corners of a rise and of a fall.
_THIN, _HEAVY = "─│╯╭╮╰", "━┃┛┏┓┗"
_BANDS = (1, 2, 5, 10, 20, 25, 50, 100, 250, 500)
_MOST_BANDS, _LETTER_EVERY = 8, 9

_Cells = dict[tuple[int, int], tuple[str, str]]


class Curve(NamedTuple):
    points: Sequence[tuple[float, float]]
    colour: str
    is_heavy: bool = True
    # Written along the line, where colour cannot tell it from the others.
    letter: str = ""
    has_dots: bool = False


class Plot(NamedTuple):
    # The last is drawn on top.
    curves: Sequence[Curve]
    # The labels along the bottom, by their place. The first and last are the ends of the axis.
    across: Mapping[float, str]
    # The labels up the side, one for each whole number from 0; or else round numbers.
    up: Sequence[str] = ()


class LineChart(Drawing[Plot]):
    def lines(self, value: Plot, width: int, height: int) -> list[Content]:
        if width < 12 or height < 4:
            return []
        rows_a_unit, labels = _scale(value, height - 3)
        margin = max(map(len, labels.values()))
        columns, first, last = width - margin - 2, min(value.across), max(value.across)

        def column_of(x: float) -> float:
            return (x - first) * (columns - 1) / (last - first)

        cells: _Cells = {(x, y): ("┈", "$frame") for y in labels if y for x in range(columns)}
        for curve in value.curves:
            _trace([(column_of(x), y * rows_a_unit) for x, y in curve.points], curve, cells)
        rows = [
            line((f"{labels.get(y, ''):>{margin}}{'┤' if y in labels else '│'}", MUTED))
            + _row([cells.get((x, y), (" ", "")) for x in range(columns)])
            for y in reversed(range(height - 2))
        ]
        marks = {round(column_of(x)): label for x, label in value.across.items() if label}
        return [*rows, *(line((" " * margin + row, MUTED)) for row in _axis(marks, columns))]


def _scale(plot: Plot, rows: int) -> tuple[float, dict[int, str]]:
    """Rows to a unit, and each label by its row. Labels are a whole number of rows apart."""
    most = max(1, len(plot.up) - 1, *(y for curve in plot.curves for _, y in curve.points))
    count = max(1, rows if plot.up else min(_MOST_BANDS, (rows + 1) // 2))
    fitting = [band for band in _BANDS if most <= band * count][: 1 if plot.up else 2]
    band = max(fitting or [ceil(most)], key=lambda band: (rows * band // most) / band)
    apart = max(1, int(rows * band // most))
    counted = range(min(rows // apart, int(most // band) + 1) + 1)
    names = plot.up[::band] or [str(n * band) for n in counted]
    return apart / band, {n * apart: name for n, name in zip(counted, names, strict=False)}


def _trace(points: Sequence[tuple[float, float]], curve: Curve, cells: _Cells) -> None:
    level, upright, *corners = list(_HEAVY if curve.is_heavy else _THIN)
    places = [x for x, _ in points]

    def row_at(column: int) -> int:
        after = bisect_right(places, column)
        if not 0 < after < len(points):
            return round(points[min(after, len(points) - 1)][1])
        (x0, y0), (x1, y1) = points[after - 1 : after + 1]
        return round(y0 + (y1 - y0) * (column - x0) / (x1 - x0))

    columns = range(round(places[0]), round(places[-1]) + 1)
    rows = [*map(row_at, columns), round(points[-1][1])]
    for x, (start, end) in zip(columns, pairwise(rows), strict=True):
        signs = dict.fromkeys(range(min(start, end), max(start, end)), upright)
        signs[start], signs[end] = corners[:2] if end > start else corners[2:]
        if start == end:
            signs[end] = curve.letter if curve.letter and x % _LETTER_EVERY == 0 else level
        cells.update({(x, y): (sign, curve.colour) for y, sign in signs.items()})
    for across, up in points if curve.has_dots else ():
        cells[round(across), round(up)] = "●", curve.colour


def _row(cells: Sequence[tuple[str, str]]) -> Content:
    runs = groupby(cells, lambda cell: cell[1])
    return line(*(("".join(sign for sign, _ in run), style) for style, run in runs))


def _axis(marks: Mapping[int, str], columns: int) -> tuple[str, str]:
    """The line with its marks, and under it those labels that have room."""
    labels = ""
    for column, label in marks.items():
        if column >= len(labels):
            labels = labels.ljust(column + 1) + label
    return "└" + "".join("┬" if x in marks else "─" for x in range(columns)), labels
