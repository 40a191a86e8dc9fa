"""A chart with axes, drawn by plotext. That miscounts wide characters, so words stay outside it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import plotext
from rich.text import Text
from textual.color import Color
from textual.content import Content

from .drawing import Drawing

SOLID = "hd"


class Curve(NamedTuple):
    points: tuple[tuple[float, float], ...]
    colour: str
    # The sign that it is drawn in, or `SOLID`.
    marker: str
    # A sign for the points themselves.
    dot: str = ""


class Plot(NamedTuple):
    # The last is drawn on top.
    curves: tuple[Curve, ...]
    # Each mark's place and label. The first and last are the ends of the axis.
    across: tuple[tuple[float, str], ...]
    up: tuple[tuple[float, str], ...]


def ticks(labels: Mapping[float, str] | Sequence[int]) -> tuple[tuple[float, str], ...]:
    return tuple(labels.items() if isinstance(labels, Mapping) else ((n, str(n)) for n in labels))


class LineChart(Drawing[Plot]):
    def lines(self, value: Plot, width: int, height: int) -> Sequence[Content]:
        return _plotted(value, width, height) if width > 12 and height > 3 else ()


@lru_cache(maxsize=16)
def _plotted(plot: Plot, width: int, height: int) -> Sequence[Content]:
    plotext.clear_figure()
    plotext.theme("clear")
    plotext.limit_size(False, False)
    plotext.plot_size(width, height)
    for points, colour, marker, dot in plot.curves:
        (across, up), rgb = zip(*points, strict=True), Color.parse(colour).rgb
        plotext.plot(across, up, color=rgb, marker=marker)
        if dot:
            plotext.scatter(across, up, color=rgb, marker=dot)
    for marks, limit, label in (
        (plot.across, plotext.xlim, plotext.xticks),
        (plot.up, plotext.ylim, plotext.yticks),
    ):
        limit(marks[0][0], marks[-1][0])
        label([at for at, text in marks if text], [text for _, text in marks if text])
    plotext.xaxes(True, False)
    plotext.yaxes(True, False)
    return Content.from_rich_text(Text.from_ansi(plotext.build())).split("\n")[:height]
