"""The 14 buildings with their tiles and figures."""

from collections.abc import Callable

from rich.cells import cell_len
from textual.content import Content

from ....engine.pieces import BUILDINGS
from ...paint.cells import KEY, MUTED, fit, line
from ...paint.robes import FIGURE_STYLES, key_of, tile
from ..drawing import Drawing, set_border_titles
from .cells_grid import framed_cell, grid
from .scene import Scene

_WIDTH_FOR_TWO_COLUMNS = 56
_HEIGHT_FOR_A_FRAME = 3
# The pointer, the key and a space, which stand before a building's name.
_KEY_WIDTH = 3


class Abbey(Drawing[Scene]):
    def show(self, value: Scene) -> None:
        set_border_titles(self, value.words.say("The abbey"))
        super().show(value)

    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        longest_name = max(cell_len(value.words.building(building)) for building in BUILDINGS)

        def draw(building: str, cell_width: int, cell_height: int) -> list[Content]:
            if cell_height >= _HEIGHT_FOR_A_FRAME:
                return _framed_building(value, building, cell_width, cell_height)
            return _compact_building(value, building, cell_width, cell_height, longest_name)

        columns = 2 if width >= _WIDTH_FOR_TWO_COLUMNS else 1
        return grid(value.words.buildings, draw, value, columns, width, height, _HEIGHT_FOR_A_FRAME)


def _framed_building(scene: Scene, building: str, width: int, height: int) -> list[Content]:
    tiles = _tiles(scene, building)
    figures = _figures(scene, building, width - 4 - tiles.cell_length)
    return framed_cell(_name(scene, building), [tiles + figures], width, height)


def _compact_building(
    scene: Scene, building: str, width: int, height: int, longest_name: int
) -> list[Content]:
    """Return a building in one line, or in two with its figures in the second."""
    width_of_the_rest = 23 if height == 1 else 14
    name_width = max(4, min(longest_name + 1, width - width_of_the_rest))
    head = fit(_name(scene, building), _KEY_WIDTH + name_width) + _tiles(scene, building)
    if height == 1:
        return [head + _figures(scene, building, width - head.cell_length)]
    return [head, " " * _KEY_WIDTH + _figures(scene, building, width - _KEY_WIDTH)]


def _name(scene: Scene, building: str) -> Content:
    key = scene.words.building_keys[building]
    return line(scene.pointer(building), (f"{key} ", KEY), (scene.words.building(building), "bold"))


def _tiles(scene: Scene, building: str) -> Content:
    tiles = scene.state.tiles[building]
    is_english = scene.words.language == "en"
    if tiles is None:
        faces = line(("?", MUTED))
    elif not tiles:
        faces = line(("-", MUTED))
    else:
        padding = " " if is_english else ""
        faces = Content(" ").join(tile(lying, scene.words, padding) for lying in tiles)
    has_changed = tiles != scene.earlier.tiles[building]
    mark = ("›", scene.mark) if has_changed else " "
    shown = fit(line(mark, faces), 11 if is_english else 9)
    if _click_picks_building(scene, building):
        return shown
    return scene.correctable(shown, "tiles", building)


def _click_picks_building(scene: Scene, building: str) -> bool:
    """Return whether a click on a building's contents picks it, rather than corrects them."""
    # A move may begin with any building, and what is in it must stay open to correction.
    return building in scene.picks and not scene.state.mover


def _figures(scene: Scene, building: str, width: int) -> Content:
    """Return the figures in a building: by full names if they fit, else short ones, else keys."""
    words = scene.words
    names_and_gaps: tuple[tuple[Callable[[str], str], str], ...] = (
        (lambda figure: f" {words.figure(figure)} ", " "),
        (words.figure, " "),
        (words.short, " "),
        (words.short, ""),
        (key_of, ""),
    )
    figures = list(scene.state.figures_in(building))
    for name_of, gap in names_and_gaps:
        # Without gaps there is no room for a mark either.
        badges = [_figure(scene, figure, name_of(figure), may_mark=bool(gap)) for figure in figures]
        shown = Content(gap).join(badges)
        if shown.cell_length <= width:
            break
    return shown


def _figure(scene: Scene, figure: str, name: str, may_mark: bool) -> Content:
    building = scene.state.figures[figure]
    badge = line((name, FIGURE_STYLES[figure]))
    if figure in scene.picks:
        badge = scene.pickable(badge, figure)
    elif building and not _click_picks_building(scene, building):
        badge = scene.correctable(badge, "place", figure)
    has_just_come = scene.earlier.figures[figure] != building
    return line(("›", scene.mark), badge) if may_mark and has_just_come else badge
