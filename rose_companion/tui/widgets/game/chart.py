"""A chart of lines, with two axes.

It is ours because plotext miscounts wide characters, and its lines fall apart where they cross.
textual-plot would need NumPy.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from textual.content import Content

from ...paint.cells import MUTED, line
from ..drawing import Drawing

# The round numbers by which the labels up the side may count.
_LABEL_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 250, 500)
_MOST_LABEL_STEPS = 8
# A cell is two square dots, one above the other, and each can have a colour of its own.
_DOTS_PER_ROW = 2
_AXIS_ROWS = 2
# In fewer rows, lines of full weight melt into one another, and rounding makes them ragged.
_ROOMY_HEIGHT = 12

Point = tuple[float, float]


class Curve(NamedTuple):
    points: Sequence[Point]
    colour: str
    # Drawn in the place of the line, where there is no colour to tell it from the others.
    letter: str = ""


class Plot(NamedTuple):
    # The last is drawn on top.
    curves: Sequence[Curve]
    # The labels along the bottom, by their x. The first and last are the ends of the axis.
    x_labels: Mapping[float, str]


class _Dot(NamedTuple):
    # A dot with a higher layer lies on top.
    layer: int
    curve: Curve
    # A fine dot is drawn small, which leaves the eye to the curve in front.
    is_fine: bool


class _Cell(NamedTuple):
    character: str
    style: str


class _YAxis(NamedTuple):
    rows_per_unit: float
    labels_by_row: dict[int, str]


class Chart(Drawing[Plot]):
    def lines(self, value: Plot, width: int, height: int) -> list[Content]:
        if width < 12 or height < 4:
            return []
        row_count = height - _AXIS_ROWS
        y_axis = _y_axis(value, top_row=row_count - 1)
        margin = max(len(label) for label in y_axis.labels_by_row.values())
        column_count = width - margin - 2
        dots = _dots(value, y_axis, column_count, is_cramped=height < _ROOMY_HEIGHT)

        rows = []
        for row in reversed(range(row_count)):
            label = y_axis.labels_by_row.get(row, "")
            axis = label.rjust(margin) + ("┤" if label else "│")
            has_grid_line = bool(label) and row > 0
            cells = [_cell(dots, column, row, has_grid_line) for column in range(column_count)]
            rows.append(line((axis, MUTED)) + _join_cells(cells))
        for text in _x_axis(value, column_count):
            rows.append(line((" " * margin + text, MUTED)))
        return rows


def _y_axis(plot: Plot, top_row: int) -> _YAxis:
    """Choose a scale whose labels are round numbers, a whole number of rows apart."""
    highest = 1.0
    for curve in plot.curves:
        for _, y in curve.points:
            highest = max(highest, y)

    def rows_between_labels(step: int) -> int:
        return int(top_row * step // highest)

    most_steps = max(1, min(_MOST_LABEL_STEPS, (top_row + 1) // 2))
    fitting_steps = [step for step in _LABEL_STEPS if highest <= step * most_steps]
    # Of the two smallest steps that fit, take the one that makes the lines taller.
    candidates = fitting_steps[:2] or [ceil(highest)]
    step = max(candidates, key=lambda candidate: rows_between_labels(candidate) / candidate)

    rows_apart = max(1, rows_between_labels(step))
    step_count = min(top_row // rows_apart, int(highest // step) + 1)
    labels = {count * rows_apart: str(count * step) for count in range(step_count + 1)}
    return _YAxis(rows_apart / step, labels)


def _column_of(x: float, plot: Plot, column_count: int) -> float:
    left = min(plot.x_labels)
    right = max(plot.x_labels)
    return (x - left) * (column_count - 1) / (right - left)


def _dots(
    plot: Plot, y_axis: _YAxis, column_count: int, is_cramped: bool
) -> dict[tuple[int, int], _Dot]:
    """Return the topmost dot at each column and height where a curve passes."""
    dots = {}
    for layer, curve in enumerate(plot.curves):
        points = [
            (_column_of(x, plot, column_count), y * y_axis.rows_per_unit * _DOTS_PER_ROW)
            for x, y in curve.points
        ]
        if is_cramped:
            points = _smooth(points)
        dot = _Dot(layer, curve, is_fine=is_cramped and curve is not plot.curves[-1])
        for place in _trace(points):
            dots[place] = dot
    return dots


def _smooth(points: Sequence[Point]) -> list[Point]:
    """Keep the line at its height until it is a whole dot out. Both ends stay where they are."""
    smoothed = [points[0]]
    height = points[0][1]
    for x, y in points[1:-1]:
        if abs(y - height) >= 1:
            height = round(y)
        smoothed.append((x, height))
    return [*smoothed, points[-1]]


def _corners(points: Sequence[Point]) -> list[tuple[int, float]]:
    """Return the last point in each column, and any that starts a vertical stretch."""
    corners = []
    for (x, y), (next_x, _) in pairwise(points):
        is_last_in_column = round(x) != round(next_x)
        if is_last_in_column or x == next_x:
            corners.append((round(x), y))
    last_x, last_y = points[-1]
    corners.append((round(last_x), last_y))
    return corners


def _trace(points: Sequence[Point]) -> Iterator[tuple[int, int]]:
    """Yield the column and height of every dot on the line through the points."""
    corners = _corners(points)
    # The first corner is paired with itself, so that a lone point is drawn too.
    for (start_x, start_y), (end_x, end_y) in pairwise([corners[0], *corners]):
        run = end_x - start_x
        rise = end_y - start_y
        length = max(1, ceil(max(abs(run), abs(rise))))
        for step in range(length + 1):
            yield round(start_x + run * step / length), round(start_y + rise * step / length)


def _cell(
    dots: Mapping[tuple[int, int], _Dot], column: int, row: int, has_grid_line: bool
) -> _Cell:
    lower = dots.get((column, _DOTS_PER_ROW * row))
    upper = dots.get((column, _DOTS_PER_ROW * row + 1))
    present = [dot for dot in (lower, upper) if dot]
    if not present:
        return _Cell("┈", "$frame") if has_grid_line else _Cell(" ", "")

    front = max(present, key=lambda dot: dot.layer)
    if front.curve.letter:
        return _Cell(front.curve.letter, f"reverse {front.curve.colour}")
    if front.is_fine:
        return _Cell("•", front.curve.colour)
    if lower is None or lower.is_fine:
        return _Cell("▀", front.curve.colour)
    if upper is None or upper.is_fine:
        return _Cell("▄", front.curve.colour)
    character = " " if lower is upper else "▄"
    return _Cell(character, f"{lower.curve.colour} on {upper.curve.colour}")


def _join_cells(cells: Sequence[_Cell]) -> Content:
    runs = []
    for style, run in groupby(cells, key=lambda cell: cell.style):
        text = "".join(cell.character for cell in run)
        runs.append((text, style))
    return line(*runs)


def _x_axis(plot: Plot, column_count: int) -> list[str]:
    """Return two rows: the line with its marks, and under it those labels that have room."""
    labels_by_column = {
        round(_column_of(x, plot, column_count)): label
        for x, label in plot.x_labels.items()
        if label
    }
    marks = ["┬" if column in labels_by_column else "─" for column in range(column_count)]
    label_row = ""
    for column, label in labels_by_column.items():
        if column >= len(label_row):
            label_row = label_row.ljust(column + 1) + label
    return ["└" + "".join(marks), label_row]
