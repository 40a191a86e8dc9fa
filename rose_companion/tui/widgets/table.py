"""A table whose cells are text and never markup."""

from collections.abc import Sequence

from rich.text import Text
from textual.actions import SkipAction
from textual.widgets import DataTable

from ...text.words import Words
from ..paint.names import clip_names
from ..paint.robes import FIGURE_STYLES

Cell = str | Text
_NARROWEST_FIRST_COLUMN = 8


class Table(DataTable[Text]):
    """The first column takes the room that the others leave.

    At the first and last row, Up and Down go on to the next control.
    """

    def __init__(self, id: str | None = None, steered: bool = False) -> None:
        """A steered table takes no focus, and its screen moves its cursor."""
        super().__init__(
            id=id,
            classes="repeats",
            cursor_type="row",
            cursor_foreground_priority="renderable",
            zebra_stripes=True,
        )
        self.can_focus = not steered
        self._headings: Sequence[Cell] = ()
        self._body: Sequence[Sequence[Cell]] = ()
        self._ranks: Sequence[int] = ()

    def show(
        self, headings: Sequence[Cell], rows: Sequence[Sequence[Cell]], ranks: Sequence[int] = ()
    ) -> None:
        """Show these cells. With `ranks`, each row begins with its rank."""
        if (headings, list(rows), ranks) != (self._headings, self._body, self._ranks):
            self._headings = headings
            self._body = list(rows)
            self._ranks = ranks
            self._refill()

    def on_resize(self) -> None:
        current_widths = [column.width for column in self.ordered_columns]
        if self._headings and self._column_widths() != current_widths:
            self._refill()

    def _column_widths(self) -> list[int]:
        columns = zip(self._headings, *self._body, strict=True)
        needed = [_width_of_widest(column) for column in columns]
        first, *others = needed
        padding = 2 * self.cell_padding * len(needed)
        room_for_first = self.size.width - 1 - sum(others) - padding
        # Half of what the first column does not need is shared out among all the columns.
        extra = max(0, room_for_first - first) // (2 * len(needed))
        first_width = max(_NARROWEST_FIRST_COLUMN, room_for_first - extra * len(others))
        return [first_width] + [width + extra for width in others]

    def _first_column(self, width: int) -> list[Cell]:
        """Return its cells. Plain text is cut as names are, so that no two rows read the same."""
        cells = [row[0] for row in self._body]
        prefixes = [f"{rank:>2} " for rank in self._ranks] if self._ranks else [""] * len(cells)
        room = width - max((len(prefix) for prefix in prefixes), default=0)
        names = [cell for cell in cells if isinstance(cell, str)]
        short_names = clip_names(names, room)
        column: list[Cell] = []
        for prefix, cell in zip(prefixes, cells, strict=True):
            if isinstance(cell, str):
                column.append(prefix + short_names[cell])
            else:
                column.append(cell)
        return column

    def _refill(self) -> None:
        cursor_row = self.cursor_row
        widths = self._column_widths()
        self.clear(columns=True)
        for heading, width in zip(_aligned(self._headings, widths[0]), widths, strict=True):
            self.add_column(heading, width=width)
        for first_cell, row in zip(self._first_column(widths[0]), self._body, strict=True):
            self.add_row(*_aligned([first_cell, *row[1:]], widths[0]))
        self.move_cursor(row=cursor_row)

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


def _width_of_widest(cells: Sequence[Cell]) -> int:
    return max(_as_text(cell).cell_len for cell in cells)


def _aligned(row: Sequence[Cell], first_width: int) -> list[Text]:
    """Return a row with its first cell cut to its column, and the others at the right."""
    first, *others = [_as_text(cell) for cell in row]
    first.truncate(first_width, overflow="ellipsis")
    for text in others:
        text.justify = "right"
    return [first, *others]


def _as_text(cell: Cell) -> Text:
    return Text(cell, no_wrap=True, end="") if isinstance(cell, str) else cell.copy()
