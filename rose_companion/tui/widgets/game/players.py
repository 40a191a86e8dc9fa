"""The players, in a panel of their own: a name beside a monk would read as his owner."""

from typing import NamedTuple

from textual.content import Content

from ....text.words import Words
from ...paint.cells import KEY, MUTED, STRONG, TABLE_HEADING, beside, fit, in_columns, line
from ...paint.names import clip_names
from ...paint.robes import FIGURE_STYLES, figure_badge
from ..drawing import Drawing, set_border_titles
from .scene import Scene

_COUNT_WIDTH = 6
_LONGEST_NAME = 22
# The pointer, the seat's letter and its space, and the button to the ledger.
_WIDTH_AROUND_NAME = 4
_LABEL_WIDTH = 8
_WIDEST_COLUMN = 20


class _ColumnWidths(NamedTuple):
    name: int
    tiles: int
    revealed: int


class PlayerRows(Drawing[Scene]):
    def show(self, value: Scene) -> None:
        set_border_titles(self, value.words.say("The players"))
        super().show(value)

    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        widths = _column_widths(value, width)
        short_names = clip_names(value.state.names.values(), widths.name - 1)
        rows = [fit(_heading(value.words, widths), width).stylize_before(TABLE_HEADING)]
        for seat, name in value.state.names.items():
            rows.append(_row(value, seat, short_names[name], widths))
        return rows


class PlayerColumns(Drawing[Scene]):
    """The same in three rows. The first has the time tiles, since a preview may cover the rest."""

    def lines(self, value: Scene, width: int, height: int) -> list[Content]:
        say = value.words.say
        labels = [
            line(" ", (label, MUTED)) for label in (say("Tiles"), say("Events"), say("Is not"))
        ]
        players = value.state.players
        column_width = min(_WIDEST_COLUMN, (width - _LABEL_WIDTH) // len(players) - 1)
        columns = [_column(value, seat, column_width) for seat in players]
        return beside(labels, in_columns(columns, column_width, " "), _LABEL_WIDTH)


def _column(scene: Scene, seat: str, width: int) -> list[Content]:
    player = scene.state.players[seat]
    earlier = scene.earlier.players.get(seat, player)
    tiles = scene.number(earlier.held, player.held, 2, "right")
    cards = scene.number(earlier.cards, player.cards, 2, "right")
    ledger_button = scene.ledger_button(seat)
    name_width = width - tiles.cell_length - 1 - ledger_button.cell_length
    short_names = clip_names(scene.state.names.values(), name_width)
    name = (short_names[player.name], STRONG if seat == scene.seat else "")
    rows = [line(tiles, " ", name, ledger_button), cards, _marked_colours(scene, seat, width - 1)]
    return [fit(row, width).stylize_before("on $panel") for row in rows]


def _column_widths(scene: Scene, width: int) -> _ColumnWidths:
    if width >= 50:
        revealed = 24
    elif scene.words.language == "en":
        revealed = 12
    else:
        revealed = 9
    # By days, nobody tells the app of time tiles.
    tiles = 0 if scene.state.is_by_days else _COUNT_WIDTH
    # One cell more goes to the mark before the revealed colours.
    room = width - _WIDTH_AROUND_NAME - tiles - _COUNT_WIDTH - revealed - 1
    return _ColumnWidths(min(_LONGEST_NAME, room), tiles, revealed)


def _heading(words: Words, widths: _ColumnWidths) -> Content:
    return line(
        fit(" " + words.say("Player"), widths.name + _WIDTH_AROUND_NAME),
        fit(words.say("Tiles"), widths.tiles, "centre"),
        fit(words.say("Events"), _COUNT_WIDTH, "centre"),
        "  " + words.say("Is not"),
    )


def _row(scene: Scene, seat: str, short_name: str, widths: _ColumnWidths) -> Content:
    player = scene.state.players[seat]
    earlier = scene.earlier.players.get(seat, player)
    is_pointed_at = seat == scene.seat
    name = line(
        ("▸" if is_pointed_at else " ", STRONG),
        (f"{seat} ", KEY),
        (f"{short_name} ", STRONG if is_pointed_at else ""),
    )
    name = scene.correctable(name, "player", seat) + scene.ledger_button(seat)
    tiles = scene.number(earlier.held, player.held, widths.tiles)
    cards = scene.number(earlier.cards, player.cards, _COUNT_WIDTH)
    revealed = _marked_colours(scene, seat, widths.revealed)
    return line(
        fit(name, widths.name + _WIDTH_AROUND_NAME),
        scene.correctable(tiles, "set", "held", seat),
        scene.correctable(cards, "set", "cards", seat),
        scene.correctable(revealed, "set", "revealed", seat),
    )


def _marked_colours(scene: Scene, seat: str, width: int) -> Content:
    """Return a player's revealed colours, after one cell that marks whether they have changed."""
    player = scene.state.players[seat]
    earlier = scene.earlier.players.get(seat, player)
    mark = ("›", scene.mark) if earlier.revealed != player.revealed else " "
    return line(mark, _colours(player.revealed, scene.words, width))


def _colours(monks: tuple[str, ...], words: Words, width: int) -> Content:
    """Return the monks by their full names if those fit, or else by their short ones."""
    names = Content(" ").join(figure_badge(monk, words) for monk in monks)
    if names.cell_length > width:
        short_names = [line((words.short(monk), FIGURE_STYLES[monk])) for monk in monks]
        names = Content(" ").join(short_names)
    return fit(names, width)
