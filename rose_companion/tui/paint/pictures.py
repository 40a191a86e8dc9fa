"""The rulebook's pictures as lines of text. A change is marked by signs as well as by colour."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from ...learn.pictures import (
    ActionCard,
    ActionCards,
    Building,
    CardRow,
    Cell,
    Change,
    Count,
    Highlight,
    Markers,
    NumberChart,
    Part,
    Picture,
    Piece,
    RowCard,
)
from .cells import BLANK, KEY, MUTED, STRONG, beside, fit, flow, in_columns, line
from .robes import FIGURE_STYLES
from .wrapping import wrap

# The widths between which a picture reads well.
NARROWEST, _WIDEST = 48, 62
_FRAME, _CHANGED = "$frame", "bold $foreground on $changed"
_ARROW = " ▶ "
_OWNER, _NUMBER, _CHART_BAR = 8, 8, 12


def picture_lines(picture: Picture, width: int) -> list[Content]:
    width = min(width, _WIDEST)
    match picture:
        case Change():
            return list(_compared(picture, width))
        case NumberChart():
            body = [*_chart(picture), *wrap((picture.note, MUTED), width)]
        case ActionCards():
            body = [*_hand(picture.cards, width), *wrap((picture.note, MUTED), width)]
        case CardRow():
            body = _card_row(picture, width)
    return [*wrap((picture.caption, "bold"), width), *body]


def _edge(corners: str, width: int, title: str = "") -> Content:
    name = line((f" {title} ", "bold")) if title else BLANK
    name = fit(name, min(name.cell_length, width - 3))
    rest = "─" * (width - 3 - name.cell_length)
    return line((f"{corners[0]}─", _FRAME), name, (rest + corners[1], _FRAME))


def _walled(row: Content, width: int) -> Content:
    return line(("│", _FRAME), fit(row, width - 2, "centre"), ("│", _FRAME))


def _marked(content: Content) -> Content:
    return line(("«", _CHANGED), content.stylize_before(_CHANGED), ("»", _CHANGED))


def _piece(piece: Piece) -> Content:
    text = piece.name if piece.is_marked else f" {piece.name} "
    if piece.kind == "tile":
        text = f"({piece.name} {piece.number})"
    dyed = Content.styled(text, FIGURE_STYLES[piece.colour])
    return _marked(dyed) if piece.is_marked else dyed


def _compared(change: Change, width: int) -> Iterator[Content]:
    half, gap = (width - len(_ARROW)) // 2, " " * len(_ARROW)
    before, after = (fit((title, "bold"), half, "centre") for title in change[:2])
    yield line(before, (_ARROW, KEY), after)
    for group in change.groups:
        if group.title:
            yield from in_columns([[line((group.title, MUTED))]] * 2, half, gap)
        for at, pair in enumerate(group.pairs):
            sides = [_part(part, half) for part in pair]
            if isinstance(building := pair[0], Building):
                # Buildings share a wall, so that the whole picture is in sight on a small screen.
                height = max(1, *map(len, sides))
                sides = [
                    [
                        _edge("├┤" if at else "╭╮", half, building.name),
                        *(_walled(row, half) for row in (side + [BLANK] * height)[:height]),
                        *[_edge("╰╯", half)] * (at == len(group.pairs) - 1),
                    ]
                    for side in sides
                ]
            yield from in_columns(sides, half, gap)


def _part(part: Part, width: int) -> list[Content]:
    match part:
        case Building():
            note = [_marked(Content(part.note))] if part.note else []
            figures = [_piece(piece) for piece in part.pieces if piece.kind == "figure"]
            tiles = [_piece(piece) for piece in part.pieces if piece.kind == "tile"] + note
            rows = flow(figures + tiles, width - 2)
            return rows if len(rows) < 2 else flow(figures, width - 2) + flow(tiles, width - 2)
        case Markers():
            return flow([fit(part.player, 4), *map(_piece, part.pieces)], width)
        case Count():
            owner = _piece(part.owner) if isinstance(part.owner, Piece) else f" {part.owner}"
            number = line((f"{part.value:2}", "bold"))
            if part.change:
                number = line(number, " ", _marked(Content(part.signed_change)))
            bar = _bar(part, width - _OWNER - _NUMBER - 1)
            return [line(fit(owner, _OWNER), bar, " ", number)]


def _bar(count: Count, width: int) -> Content:
    if count.kind == "hand":
        return fit(("▪" * count.value, KEY), width)
    # Only the top of the scale fills it, since hour 23 is not yet the end of the day.
    full = min(width - (count.value < count.top), round(width * count.value / count.top))
    return line(("▰" * full, KEY), ("▱" * (width - full), _FRAME))


def _cell(cell: Cell) -> Content:
    match cell:
        case Piece():
            return _piece(cell)
        case Count():
            return line(_bar(cell, _CHART_BAR), f" {cell.value:2}")
        case Highlight():
            return _marked(Content(cell.text))
    return Content(cell)


def _chart(chart: NumberChart) -> list[Content]:
    rows = [[line((heading, MUTED)) for heading in chart.headings]]
    rows += ([_cell(cell) for cell in row] for row in chart.rows)
    widths = [max(cell.cell_length for cell in column) for column in zip(*rows, strict=True)]
    return [Content("  ").join(map(fit, row, widths)) for row in rows]


def _hand(cards: Sequence[ActionCard], width: int) -> list[Content]:
    each = (width + 1) // len(cards) - 1
    titles = [wrap((card.title, MUTED), each - 2) for card in cards]
    faces = [list(_face(card, each - 2)) for card in cards]
    top, height = max(map(len, titles)), max(map(len, faces))
    columns = []
    for card, title, face in zip(cards, titles, faces, strict=True):
        rows = (title + [BLANK] * top)[:top] + (face + [BLANK] * height)[:height]
        walled = (_walled(row, each) for row in rows)
        meaning = (row.pad_left(1) for row in wrap(card.meaning, each - 1))
        columns.append([_edge("╭╮", each), *walled, _edge("╰╯", each), *meaning])
    return in_columns(columns, each, " ")


def _face(card: ActionCard, width: int) -> Iterator[Content]:
    for subject, hours in zip(card.shows, card.hours, strict=True):
        if isinstance(subject, Piece):
            yield _piece(subject)
        else:
            yield from wrap((subject.name, "bold"), width)
        yield line((hours, STRONG))


def _row_card(card: RowCard) -> Content:
    face = fit(card.face, 3, "centre")
    return face.stylize("bold $on-rubric on $rubric" if card.kind == "reveal" else "bold")


def _card_row(row: CardRow, width: int) -> list[Content]:
    boxes = [[_edge("╭╮", 5), _walled(_row_card(card), 5), _edge("╰╯", 5)] for card in row.cards]
    lines = in_columns(boxes, 5, " " if width >= 6 * len(boxes) else "")
    for card, text in row.legend:
        lines += beside([_row_card(card)], wrap((text, MUTED), width - 4), 4)
    return lines
