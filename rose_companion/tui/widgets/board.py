"""The game's panels. The stylesheet arranges them for the terminal's size."""

from textual.app import ComposeResult
from textual.widget import Widget

from ...prompt.position import Position
from .abbey import Abbey
from .controls import Scroller
from .monks import MonkCards, MonkRows
from .move_list import Log
from .players import PlayerRows
from .scene import Scene


def show_board(holder: Widget, scene: Scene) -> None:
    for panel in holder.walk_children():
        if isinstance(panel, MonkCards | MonkRows | PlayerRows | Abbey):
            panel.show(scene)


class StillBoard(Scroller):
    def compose(self) -> ComposeResult:
        yield MonkCards()
        yield MonkRows()
        yield PlayerRows(classes="framed")
        yield Abbey(classes="framed")

    def show(self, scene: Scene) -> None:
        show_board(self, scene)


class LiveBoard(StillBoard):
    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Log(classes="framed")

    def follow(self, position: Position, scene: Scene) -> None:
        self.show(scene)
        self.query_one(Log).follow(position, scene.words, scene.settings.both_languages)
