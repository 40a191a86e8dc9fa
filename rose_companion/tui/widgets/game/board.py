"""The game's panels. The stylesheet arranges them for the terminal's size."""

from textual.app import ComposeResult
from textual.widget import Widget

from ....prompt.position import Position
from ..controls import ScrollArea
from ..drawing import set_border_titles
from .abbey import Abbey
from .bot_turns import BotTurns
from .monks import MonkCards, MonkRows
from .move_list import Log
from .players import PlayerColumns, PlayerRows
from .scene import Scene

# The rows of the monks and the abbey, at their smallest.
_PANEL_ROWS = 15
_ROWS_FOR_A_TITLED_LOG = 3
_PLAYER_COLUMNS_ROWS = 3


def show_board(container: Widget, scene: Scene) -> None:
    """Show the scene in each visible panel of the board that `container` holds."""
    container.set_class(scene.state.is_by_days, "-by-days")
    for panel in container.walk_children():
        if isinstance(panel, MonkCards | MonkRows | PlayerRows | Abbey) and panel.display:
            panel.show(scene)


class StillBoard(ScrollArea):
    """The monks, the players and the abbey, in one position."""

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
    """The board of a game in play, with the log of its moves.

    If the scene has the bots' turns, they stand beside the monks, and the players go below.
    """

    def compose(self) -> ComposeResult:
        yield MonkCards()
        yield MonkRows()
        yield PlayerRows(classes="framed")
        yield BotTurns()
        yield Abbey(classes="framed")
        yield PlayerColumns()
        yield Log(classes="framed")

    def on_resize(self) -> None:
        self._fit_log()

    def _fit_log(self) -> None:
        """Give the log the rows that the panels and the prompt leave, if there are any."""
        has_own_place = self.screen.has_class("-narrow") or self.has_class("-by-days")
        spare_rows = _ROWS_FOR_A_TITLED_LOG if has_own_place else self.size.height - _PANEL_ROWS
        players = self.query_one(PlayerColumns)
        if self.has_class("-with-bots"):
            spare_rows += 1  # The abbey does without its title.
            players.display = spare_rows > 0
            players.styles.height = max(1, min(_PLAYER_COLUMNS_ROWS, spare_rows))
            spare_rows -= _PLAYER_COLUMNS_ROWS
        else:
            players.display = False
        log = self.query_one(Log)
        log.set_class(spare_rows < _ROWS_FOR_A_TITLED_LOG, "-squeezed")
        log.display = spare_rows > 0

    def follow(self, position: Position, scene: Scene) -> None:
        self.set_class(scene.bot_turns is not None, "-with-bots")
        self.show(scene)
        if scene.bot_turns is not None:
            self.query_one(BotTurns).show(scene)
            self.query_one(PlayerColumns).show(scene)
        self._fit_log()
        self.query_one(Log).follow(position, scene.words, scene.settings.both_languages)
