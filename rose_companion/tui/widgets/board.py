"""The game's panels. The stylesheet arranges them for the terminal's size."""

from textual.app import ComposeResult
from textual.widget import Widget

from ...prompt.position import Position
from .abbey import Abbey
from .controls import ScrollArea
from .drawing import set_border_titles
from .monks import MonkCards, MonkRows
from .move_list import Log
from .players import PlayerRows
from .scene import Scene

# The rows of the monks and the abbey, at their smallest.
_PANELS, _ROWS_FOR_A_TITLE = 15, 3


def show_board(holder: Widget, scene: Scene) -> None:
    holder.set_class(scene.state.is_by_days, "-by-days")
    for panel in holder.walk_children():
        if isinstance(panel, MonkCards | MonkRows | PlayerRows | Abbey) and panel.display:
            panel.show(scene)


class StillBoard(ScrollArea):
    def compose(self) -> ComposeResult:
        yield MonkCards()
        yield MonkRows()
        yield PlayerRows(classes="framed")
        yield Abbey(classes="framed")

    def show(self, scene: Scene) -> None:
        show_board(self, scene)


class Glance(Widget):
    """The board in small print, under a private screen's advice."""

    def compose(self) -> ComposeResult:
        yield MonkRows(classes="framed")
        yield Abbey(classes="framed")
        yield PlayerRows(classes="framed")

    def show(self, scene: Scene, title: str) -> None:
        set_border_titles(self.query_one(MonkRows), title)
        show_board(self, scene)


class LiveBoard(StillBoard):
    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Log(classes="framed")

    def on_resize(self) -> None:
        """On a small terminal the log has the rows that the prompt leaves, if any."""
        has_room = self.screen.has_class("-narrow") or self.has_class("-by-days")
        spare = _ROWS_FOR_A_TITLE if has_room else self.size.height - _PANELS
        self.query_one(Log).set_class(spare < _ROWS_FOR_A_TITLE, "-squeezed").display = spare > 0

    def follow(self, position: Position, scene: Scene) -> None:
        self.show(scene)
        self.on_resize()
        self.query_one(Log).follow(position, scene.words, scene.settings.both_languages)
