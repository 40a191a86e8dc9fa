"""The rulebook's pictures as lines of text. A change is marked by signs as well as by colour."""

from collections.abc import Sequence

from textual.content import Content

from ...learn.book.pictures import (
    ActionCard,
    ActionCards,
    BeforeAndAfter,
    Building,
    CardRow,
    Cell,
    Count,
    Group,
    Highlight,
    Markers,
    NumberChart,
    Part,
    Picture,
    Piece,
    RowCard,
)
from .cells import BLANK, FRAME, KEY, MUTED, STRONG, beside, fit, flow, in_columns, line, pad_below
from .robes import FIGURE_STYLES
from .wrapping import wrap

# The widths between which a picture reads well.
NARROWEST = 48
_WIDEST = 62

_CHANGED = "bold $foreground on $changed"
_ARROW = " ▶ "
_GAP_UNDER_ARROW = " " * len(_ARROW)
_OWNER_WIDTH = 8
_NUMBER_WIDTH = 8
_CHART_BAR_WIDTH = 12
_ROW_CARD_WIDTH = 5


def picture_lines(picture: Picture, width: int) -> list[Content]:
    width = min(width, _WIDEST)
    match picture:
        case BeforeAndAfter():
            return _before_and_after(picture, width)
        case NumberChart():
            body = _number_chart(picture) + wrap((picture.note, MUTED), width)
        case ActionCards():
            body = _action_cards(picture.cards, width) + wrap((picture.note, MUTED), width)
        case CardRow():
            body = _card_row(picture, width)
    return wrap((picture.caption, "bold"), width) + body


def _box_edge(corners: str, width: int, title: str = "") -> Content:
    """Return the top or bottom of a box, between the two characters of `corners`."""
    left_corner, right_corner = corners[0], corners[1]
    room = width - 3
    name = line((f" {title} ", "bold")) if title else BLANK
    name = fit(name, min(name.cell_length, room))
    rest = "─" * (room - name.cell_length)
    return line((f"{left_corner}─", FRAME), name, (rest + right_corner, FRAME))


def _box_row(row: Content, width: int) -> Content:
    return line(("│", FRAME), fit(row, width - 2, "centre"), ("│", FRAME))


def _box(rows: Sequence[Content], width: int) -> list[Content]:
    inside = [_box_row(row, width) for row in rows]
    return [_box_edge("╭╮", width), *inside, _box_edge("╰╯", width)]


def _mark_as_changed(content: Content) -> Content:
    return line(("«", _CHANGED), content.stylize_before(_CHANGED), ("»", _CHANGED))


def _piece(piece: Piece) -> Content:
    if piece.kind == "tile":
        text = f"({piece.name} {piece.number})"
    elif piece.is_marked:
        text = piece.name
    else:
        text = f" {piece.name} "
    coloured = Content.styled(text, FIGURE_STYLES[piece.colour])
    return _mark_as_changed(coloured) if piece.is_marked else coloured


def _before_and_after(change: BeforeAndAfter, width: int) -> list[Content]:
    side_width = (width - len(_ARROW)) // 2
    before = fit((change.before, "bold"), side_width, "centre")
    after = fit((change.after, "bold"), side_width, "centre")
    lines = [line(before, (_ARROW, KEY), after)]
    for group in change.groups:
        lines += _group(group, side_width)
    return lines


def _group(group: Group, side_width: int) -> list[Content]:
    lines = []
    if group.title:
        title = [line((group.title, MUTED))]
        lines += in_columns([title, title], side_width, _GAP_UNDER_ARROW)
    for index, (before, after) in enumerate(group.pairs):
        sides = [_part(before, side_width), _part(after, side_width)]
        if isinstance(before, Building):
            is_first = index == 0
            is_last = index == len(group.pairs) - 1
            height = max(1, len(sides[0]), len(sides[1]))
            sides = [
                _building_box(before.name, pad_below(side, height), side_width, is_first, is_last)
                for side in sides
            ]
        lines += in_columns(sides, side_width, _GAP_UNDER_ARROW)
    return lines


def _building_box(
    name: str, rows: list[Content], width: int, is_first: bool, is_last: bool
) -> list[Content]:
    # Buildings share a wall, so that the whole picture is in sight on a small screen.
    lines = [_box_edge("╭╮" if is_first else "├┤", width, name)]
    lines += [_box_row(row, width) for row in rows]
    if is_last:
        lines.append(_box_edge("╰╯", width))
    return lines


def _part(part: Part, width: int) -> list[Content]:
    match part:
        case Building():
            return _building_contents(part, width - 2)
        case Markers():
            markers = [_piece(piece) for piece in part.pieces]
            return flow([fit(part.player, 4), *markers], width)
        case Count():
            return [_count(part, width)]


def _building_contents(building: Building, width: int) -> list[Content]:
    """Return the figures and tiles on one line if they fit, or else the tiles under the figures."""
    figures = [_piece(piece) for piece in building.pieces if piece.kind == "figure"]
    tiles = [_piece(piece) for piece in building.pieces if piece.kind == "tile"]
    if building.note:
        tiles.append(_mark_as_changed(Content(building.note)))
    together = flow(figures + tiles, width)
    if len(together) <= 1:
        return together
    return flow(figures, width) + flow(tiles, width)


def _count(count: Count, width: int) -> Content:
    owner = _piece(count.owner) if isinstance(count.owner, Piece) else f" {count.owner}"
    number = line((f"{count.value:2}", "bold"))
    if count.change:
        number = line(number, " ", _mark_as_changed(Content(count.signed_change)))
    bar = _bar(count, width - _OWNER_WIDTH - _NUMBER_WIDTH - 1)
    return line(fit(owner, _OWNER_WIDTH), bar, " ", number)


def _bar(count: Count, width: int) -> Content:
    if count.kind == "hand":
        return fit(("▪" * count.value, KEY), width)
    # Only the top of the scale fills the bar, since hour 23 is not yet the end of the day.
    longest = width - 1 if count.value < count.top else width
    filled = min(longest, round(width * count.value / count.top))
    return line(("▰" * filled, KEY), ("▱" * (width - filled), FRAME))


def _number_chart(chart: NumberChart) -> list[Content]:
    rows = [[line((heading, MUTED)) for heading in chart.headings]]
    for row in chart.rows:
        rows.append([_chart_cell(cell) for cell in row])
    widths = [max(cell.cell_length for cell in column) for column in zip(*rows, strict=True)]
    lines = []
    for cells in rows:
        fitted = [fit(cell, width) for cell, width in zip(cells, widths, strict=True)]
        lines.append(Content("  ").join(fitted))
    return lines


def _chart_cell(cell: Cell) -> Content:
    match cell:
        case Piece():
            return _piece(cell)
        case Count():
            return line(_bar(cell, _CHART_BAR_WIDTH), f" {cell.value:2}")
        case Highlight():
            return _mark_as_changed(Content(cell.text))
    return Content(cell)


def _action_cards(cards: Sequence[ActionCard], width: int) -> list[Content]:
    """Return the cards side by side, each over its meaning."""
    card_width = (width + 1) // len(cards) - 1
    titles = [wrap((card.title, MUTED), card_width - 2) for card in cards]
    faces = [_action_card_face(card, card_width - 2) for card in cards]
    title_height = max(len(title) for title in titles)
    face_height = max(len(face) for face in faces)
    columns = []
    for card, title, face in zip(cards, titles, faces, strict=True):
        rows = pad_below(title, title_height) + pad_below(face, face_height)
        meaning = [row.pad_left(1) for row in wrap(card.meaning, card_width - 1)]
        columns.append(_box(rows, card_width) + meaning)
    return in_columns(columns, card_width, " ")


def _action_card_face(card: ActionCard, width: int) -> list[Content]:
    lines = []
    for subject, hours in zip(card.shows, card.hours, strict=True):
        if isinstance(subject, Piece):
            lines.append(_piece(subject))
        else:
            lines += wrap((subject.name, "bold"), width)
        lines.append(line((hours, STRONG)))
    return lines


def _card_row(row: CardRow, width: int) -> list[Content]:
    boxes = [_box([_row_card_face(card)], _ROW_CARD_WIDTH) for card in row.cards]
    has_room_for_gaps = width >= (_ROW_CARD_WIDTH + 1) * len(boxes)
    lines = in_columns(boxes, _ROW_CARD_WIDTH, " " if has_room_for_gaps else "")
    for card, text in row.legend:
        lines += beside([_row_card_face(card)], wrap((text, MUTED), width - 4), 4)
    return lines


def _row_card_face(card: RowCard) -> Content:
    style = "bold $on-rubric on $rubric" if card.kind == "reveal" else "bold"
    return fit(card.face, _ROW_CARD_WIDTH - 2, "centre").stylize(style)
