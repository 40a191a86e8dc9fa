"""A table whose cells are text and never markup."""

from collections.abc import Sequence

from rich.text import Text
from textual.actions import SkipAction
from textual.widgets import DataTable

from ...text.words import Words
from ..paint.names import clip_names
from ..paint.robes import FIGURE_STYLES

Cell = str | Text


class Table(DataTable[Text]):
    """The first column takes the room that the others leave. At its ends, the arrows go on."""

    def __init__(self, id: str | None = None, steered: bool = False) -> None:
        """The cursor of a steered table is moved by its screen, and it takes no focus."""
        super().__init__(
            id=id,
            classes="repeats",
            cursor_type="row",
            cursor_foreground_priority="renderable",
            zebra_stripes=True,
        )
        self.can_focus = not steered
        self._cells: Sequence[Sequence[Cell]] = ()
        self._ranks: Sequence[int] = ()

    def show(
        self, headings: Sequence[Cell], rows: Sequence[Sequence[Cell]], ranks: Sequence[int] = ()
    ) -> None:
        """With `ranks`, each row begins with its own."""
        cells = [headings, *rows]
        if cells != self._cells or ranks != self._ranks:
            self._cells = cells
            self._ranks = ranks
            self._fill()

    def on_resize(self) -> None:
        if self._cells and self._widths() != [column.width for column in self.ordered_columns]:
            self._fill()

    def _widths(self) -> list[int]:
        columns = list(zip(*self._cells, strict=True))
        widths = [max(_text(cell).cell_len for cell in column) for column in columns]
        room = self.size.width - 1 - sum(widths[1:]) - 2 * self.cell_padding * len(widths)
        share = max(0, room - widths[0]) // (2 * len(widths))
        return [max(8, room - share * len(widths[1:])), *(width + share for width in widths[1:])]

    def _first_column(self, width: int) -> list[Cell]:
        """Plain text there is cut as names are, so that no two rows read the same."""
        heading, *cells = (row[0] for row in self._cells)
        ranks = [f"{rank:>2} " for rank in self._ranks] or [""] * len(cells)
        room = width - max(map(len, ranks), default=0)
        names = clip_names((cell for cell in cells if isinstance(cell, str)), room)
        column = [heading]
        for rank, cell in zip(ranks, cells, strict=True):
            column.append(rank + names[cell] if isinstance(cell, str) else cell)
        return column

    def _fill(self) -> None:
        at, widths = self.cursor_row, self._widths()
        self.clear(columns=True)
        for number, first in enumerate(self._first_column(widths[0])):
            cells = [_text(cell) for cell in (first, *self._cells[number][1:])]
            cells[0].truncate(widths[0], overflow="ellipsis")
            for cell in cells[1:]:
                cell.justify = "right"
            if number:
                self.add_row(*cells)
            else:
                for cell, width in zip(cells, widths, strict=True):
                    self.add_column(cell, width=width)
        self.move_cursor(row=at)

    def action_cursor_up(self) -> None:
        if self.cursor_row <= 0:
            raise SkipAction
        super().action_cursor_up()

    def action_cursor_down(self) -> None:
        if self.cursor_row >= self.row_count - 1:
            raise SkipAction
        super().action_cursor_down()


def monk_cell(monk: str, words: Words, mark: str = "") -> Text:
    return Text.assemble((f"{mark or ' '}{words.figure(monk)} ", FIGURE_STYLES[monk]))


def _text(cell: Cell) -> Text:
    return Text(cell, no_wrap=True, end="") if isinstance(cell, str) else cell.copy()
