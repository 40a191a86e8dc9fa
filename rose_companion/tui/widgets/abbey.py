"""The 14 buildings with their tiles and figures."""

from collections.abc import Callable

from rich.cells import cell_len
from textual.content import Content

from ...engine.pieces import BUILDINGS
from ..paint.cells import KEY, MUTED, fit, line
from ..paint.robes import FIGURE_STYLES, key_of, tile
from .cells_grid import WALLED_FROM, grid, walled
from .drawing import Drawing, set_border_titles
from .scene import Scene

_TWO_COLUMNS = 56


class Abbey(Drawing[Scene]):
    def show(self, value: Scene) -> None:
        set_border_titles(self, value.words.say("The abbey"))
        super().show(value)

    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        longest = max(cell_len(value.words.building(building)) for building in BUILDINGS)

        def draw(building: str, across: int, tall: int) -> list[Content]:
            name, tiles = _name(value, building), _tiles(value, building)
            if tall >= WALLED_FROM:
                held = tiles + _figures(value, building, across - 4 - tiles.cell_length)
                return walled(name, [held], across, tall)
            head = (
                fit(name, 3 + max(4, min(longest + 1, across - (14 if tall > 1 else 23)))) + tiles
            )
            if tall == 1:
                return [head + _figures(value, building, across - head.cell_length)]
            return [head, "   " + _figures(value, building, across - 3)]

        columns = 2 if width >= _TWO_COLUMNS else 1
        return grid(value.words.buildings, draw, value, columns, width, height, WALLED_FROM)


def _name(scene: Scene, building: str) -> Content:
    key, name = scene.words.building_keys[building], scene.words.building(building)
    return line(scene.pointer(building), (f"{key} ", KEY), (name, "bold"))


def _tiles(scene: Scene, building: str) -> Content:
    tiles, words = scene.state.tiles[building], scene.words
    is_changed = tiles != scene.earlier.tiles[building]
    padding = " " * (words.language == "en")
    drawn = Content(" ").join(tile(shown, words, padding) for shown in tiles or ())
    marked = line(
        ("›", scene.mark) if is_changed else " ",
        drawn or line(("?" if tiles is None else "-", MUTED)),
    )
    shown = fit(marked, 11 if padding else 9)
    return shown if _is_asked_for(scene, building) else scene.correctable(shown, "tiles", building)


def _is_asked_for(scene: Scene, building: str) -> bool:
    """A move may begin with any building, and what is in it must stay open to correction."""
    return building in scene.picks and not scene.state.mover


def _figures(scene: Scene, building: str, width: int) -> Content:
    """Full names if they fit, then short ones, then one letter each."""
    words = scene.words
    forms: tuple[tuple[Callable[[str], str], str], ...] = (
        (lambda figure: f" {words.figure(figure)} ", " "),
        (words.figure, " "),
        (words.short, " "),
        (words.short, ""),
        (key_of, ""),
    )
    for name, gap in forms:
        chips = []
        for figure in scene.state.figures_in(building):
            chip = line((name(figure), FIGURE_STYLES[figure]))
            if figure in scene.picks:
                chip = scene.pickable(chip, figure)
            elif not _is_asked_for(scene, building):
                chip = scene.correctable(chip, "place", figure)
            has_come = gap and scene.earlier.figures[figure] != building
            chips.append(line(("›", scene.mark), chip) if has_come else chip)
        if (shown := Content(gap).join(chips)).cell_length <= width:
            break
    return shown
