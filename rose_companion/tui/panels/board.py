"""The game screen's panels, arranged for the terminal's size."""

from ...prompt.position import Position
from ..kit.lines import Line, Span, beside, fit, on
from .buildings import buildings
from .clock import big_clock, event_lines, header
from .log import log
from .players import players
from .scene import Scene
from .tracks import tracks

TWO_COLUMNS = 78
# The heights from which there is room for air between the panels, and for the big clock.
_AIRY, _TALL = 28, 36


def with_players(left: list[Line], scene: Scene, mover: str | None, width: int) -> list[Line]:
    if width < TWO_COLUMNS:
        return [*left, *players(scene, mover, width)[: len(scene.state.players) + 1]]
    left_width = left_column(width) + 1 + (width > 100)
    return beside(left, players(scene, mover, width - left_width), left_width)


def left_column(width: int) -> int:
    return width if width < TWO_COLUMNS else max(41, width * 55 // 100 - 1)


def board(
    scene: Scene, position: Position, mover: str | None, width: int, height: int, screen_height: int
) -> list[Line]:
    """`height` is what the prompt's lines leave; the arrangement follows the whole screen's."""
    words = scene.words
    air: list[Line] = [[]] if screen_height >= _AIRY else []
    is_tall = screen_height >= _TALL and width >= TWO_COLUMNS

    def heading(text: str) -> list[Line]:
        return [on("heading", fit([Span(f" {text}")], width))] if is_tall else []

    name = words.names(scene.state).get(mover or "")
    lines = [
        *([[], *big_clock(scene, name, width)] if is_tall else event_lines(scene, width)),
        *air,
        *with_players(tracks(scene, left_column(width)), scene, mover, width),
        *air,
        *heading(words.say("The abbey")),
        *buildings(scene, width),
        *air,
        *heading(words.say("The chronicle")),
    ]
    # On a terminal so small that it scrolls anyway, the last moves are still worth a few rows.
    room = height - len(lines) if screen_height >= 24 and width >= TWO_COLUMNS else 4
    return lines + log(position, scene, width, max(0, room))


def still_board(scene: Scene, mover: str | None, width: int) -> list[Line]:
    """The board as it stood at some point, with no log."""
    return [
        header(scene, scene.words.names(scene.state).get(mover or ""), Span(""), width),
        *event_lines(scene, width),
        *with_players(tracks(scene, left_column(width)), scene, mover, width),
        *buildings(scene, width),
    ]
