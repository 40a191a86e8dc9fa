"""A chart of lines or bars, with two axes.

It is ours because plotext miscounts wide characters, and its lines fall apart where they cross.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise, product
from math import ceil
from typing import NamedTuple

from textual.content import Content

from ..paint.cells import MUTED, line
from .drawing import Drawing

_BANDS = (1, 2, 5, 10, 20, 25, 50, 100, 250, 500)
_MOST_BANDS = 8
# A cell is two square dots, one above the other, and each can have a colour of its own.
_DOTS_A_ROW = 2
# In fewer rows, lines of full weight melt into one another, and rounding makes them ragged.
_CRAMPED_UNDER = 12


class Curve(NamedTuple):
    points: Sequence[tuple[float, float]]
    colour: str
    # Drawn in its place, where there is no colour to tell it from the others.
    letter: str = ""
    # Each point is a bar up from the axis, and no line joins them.
    has_bars: bool = False
    # Small dots, which leave the eye to the curve in front.
    is_fine: bool = False


# By column and height, the curve that shows there and its place in the order of drawing.
_Dots = dict[tuple[int, int], tuple[int, Curve]]


class Plot(NamedTuple):
    # The last is drawn on top.
    curves: Sequence[Curve]
    # The labels along the bottom, by their place. The first and last are the ends of the axis.
    across: Mapping[float, str]
    # The labels up the side, one for each whole number from 0; or else round numbers.
    up: Sequence[str] = ()


class Chart(Drawing[Plot]):
    def lines(self, value: Plot, width: int, height: int) -> list[Content]:
        if width < 12 or height < 4:
            return []
        rows_a_unit, labels = _scale(value, height - 3)
        margin = max(map(len, labels.values()))
        columns, first, last = width - margin - 2, min(value.across), max(value.across)

        def column_of(x: float) -> float:
            return (x - first) * (columns - 1) / (last - first)

        dots: _Dots = {}
        for order, curve in enumerate(value.curves):
            points = [(column_of(x), y * rows_a_unit * _DOTS_A_ROW) for x, y in curve.points]
            if height < _CRAMPED_UNDER and not curve.has_bars:
                points, is_fine = _steadied(points), curve is not value.curves[-1]
                curve = curve._replace(is_fine=is_fine)
            places = _bars(points, columns) if curve.has_bars else _trace(points)
            dots.update(dict.fromkeys(places, (order, curve)))
        rows = [
            line((f"{labels.get(y, ''):>{margin}}{'┤' if labels.get(y) else '│'}", MUTED))
            + _row([_cell(dots, x, y, y in labels) for x in range(columns)])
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


def _steadied(points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """The line keeps its height until it is a whole dot out. It ends where it should."""
    held = [points[0]]
    for x, y in points[1:-1]:
        held.append((x, held[-1][1] if abs(y - held[-1][1]) < 1 else round(y)))
    return [*held, points[-1]]


def _trace(points: Sequence[tuple[float, float]]) -> Iterator[tuple[int, int]]:
    """The last point in a column stands for them all, but for one that the line drops from."""
    pairs = pairwise([*points, points[-1]])
    kept = [(round(x), y) for (x, y), (then, _) in pairs if x == then or round(x) != round(then)]
    for (x0, y0), (x1, y1) in pairwise([kept[0], *kept]):
        count = max(1, ceil(max(abs(x1 - x0), abs(y1 - y0))))
        for step in range(count + 1):
            yield round(x0 + (x1 - x0) * step / count), round(y0 + (y1 - y0) * step / count)


def _bars(points: Sequence[tuple[float, float]], columns: int) -> Iterator[tuple[int, int]]:
    reach = min(3, columns // (4 * len(points)))
    for x, y in points:
        yield from product(range(round(x) - reach, round(x) + reach + 1), range(round(y) + 1))


def _cell(dots: _Dots, x: int, y: int, is_ruled: bool) -> tuple[str, str]:
    lower, upper = (dots.get((x, _DOTS_A_ROW * y + half)) for half in range(_DOTS_A_ROW))
    if not lower and not upper:
        return ("┈", "$frame") if is_ruled and y else (" ", "")
    _, front = max(filter(None, (lower, upper)))
    if front.letter:
        return front.letter, f"reverse {front.colour}"
    if front.is_fine:
        return "•", front.colour
    lower, upper = (None if dot and dot[1].is_fine else dot for dot in (lower, upper))
    if lower and upper:
        return " " if lower == upper else "▄", f"{lower[1].colour} on {upper[1].colour}"
    return "▄" if lower else "▀", front.colour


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
