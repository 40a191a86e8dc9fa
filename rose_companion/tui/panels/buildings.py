"""The 14 buildings with their figures and tiles."""

from collections.abc import Callable

from rich.cells import cell_len

from ...content.components import components
from ...engine.pieces import BUILDINGS
from ..kit.lines import Line, Span, beside, cell, clickable, fit, on, space, width_of
from .scene import Scene

COLUMN_HEIGHT = len(BUILDINGS) // 2
_NARROWEST = 38
_TILES_WIDTH = {"en": 16, "zh-TW": 10}


def buildings(scene: Scene, width: int) -> list[Line]:
    column = (width - 2) // 2 if width >= 2 * _NARROWEST + 2 else width
    name_width = min(max(cell_len(scene.words.building(b)) for b in BUILDINGS), column - 27)
    rows = [_building(scene, building, column, max(6, name_width)) for building in BUILDINGS]
    if column < width:
        rows = beside(rows[:COLUMN_HEIGHT], rows[COLUMN_HEIGHT:], width - column)
    return [on("panel", row) if y % 2 == 0 else row for y, row in enumerate(rows)]


def _building(scene: Scene, building: str, width: int, name_width: int) -> Line:
    pick = scene.picks.get(building)
    is_asked = building == scene.spotlight
    name = [
        Span(components().buildings[building].key, "key"),
        Span("▸" if is_asked or (pick and pick.is_highlighted) else " "),
        *cell(scene.words.building(building), name_width + 1, "gold" if is_asked else ""),
    ]
    tiles = clickable(_tiles(scene, building), scene.correction("tiles", building))
    room = width - width_of(name)
    figures = _figures(scene, building, room - width_of(tiles) - 1)
    # Figures line up in a column, and a crowd spills left into what the tiles leave.
    column = min(_TILES_WIDTH[scene.words.language], room - width_of(figures))
    contents = fit([*fit(tiles, max(column, width_of(tiles) + 1)), *figures], room)
    return [
        *scene.offered(building, name),
        *(clickable(contents, pick.action) if pick else contents),
    ]


def _tiles(scene: Scene, building: str) -> Line:
    tiles = scene.state.tiles[building]
    mark = scene.mark if tiles != scene.earlier.tiles[building] else ""
    if not tiles:
        return [Span("?" if tiles is None else "-", mark or "dim"), space(3)]
    spans = [Span(scene.words.tile(tile), f"{tile.colour} {mark}") for tile in tiles]
    return [span for tile in spans for span in (tile, space(1))][:-1]


def _figures(scene: Scene, building: str, width: int) -> Line:
    """Full names if they fit, then short ones, then one letter each."""
    words = scene.words
    forms: tuple[tuple[Callable[[str], str], str], ...] = (
        (words.figure, " "),
        (words.short, " "),
        (words.short, ""),
        (lambda figure: components().figures[figure].key, ""),
    )
    for name, gap in forms:
        line: Line = []
        for figure in scene.state.figures_in(building):
            if gap and scene.earlier.figures[figure] != building:
                line.append(Span("›", scene.mark))
            pick = scene.picks.get(figure)
            action = pick.action if pick else scene.correction("place", figure)
            line += [Span(name(figure), f"{figure}-robe", action), Span(gap)]
        if width_of(line[:-1]) <= width:
            break
    return line[:-1]
