"""A picture as a tree of HTML and SVG elements, which the phone and the printed book both build.

The tree holds no markup, so a building's name stays text.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..content.files import ROOT
from ..engine.pieces import ADSO, WILLIAM
from ..learn.pictures import (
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

STYLESHEET = ROOT / "data" / "templates" / "pictures.css"
# A hooded figure on a square of 24, and the opening of his hood.
_ROBE = "M12 1C8.5 3 7 6 8.3 9.5 5.5 12 4.5 17 4 23H20C19.5 17 18.5 12 15.7 9.5 17 6 15.5 3 12 1Z"
_SIZES = {WILLIAM: "large", ADSO: "small"}
_TRACK_LENGTH, _TRACK_STEP = 60, 5


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: tuple["Element | str", ...]


def _el(selector: str, *children: Element | str, **attributes: object) -> Element:
    """`_el("p.note", "text", data_colour="red")`. Empty children are left out."""
    tag, *classes = selector.split(".")
    named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    if any(classes):
        named["class"] = " ".join(filter(None, classes))
    return Element(tag, named, tuple(filter(None, children)))


def _svg(kind: str, width: int, height: int, *shapes: Element | str) -> Element:
    return _el(f"svg.{kind}", *shapes, viewBox=f"0 0 {width} {height}", aria_hidden="true")


def drawing(picture: Picture) -> Element:
    match picture:
        case Change():
            return _el("figure.picture.compared", *_compared(picture))
        case NumberChart():
            body = [_chart(picture), _el("small", picture.note)]
        case ActionCards():
            faces = map(_action_card, picture.cards)
            meanings = (_el("small", card.meaning) for card in picture.cards)
            body = [_el("div.hand", *faces, *meanings), _el("small", picture.note)]
        case CardRow():
            body = [_el("div.card-row", *map(_row_card, picture.cards))]
            body += (_el("small.legend", _row_card(card), text) for card, text in picture.legend)
    return _el("figure.picture", _el("figcaption", picture.caption), *body)


def _compared(change: Change) -> Iterator[Element]:
    yield _el("b.when", change.before)
    yield _el("b.when.after", change.after)
    for group in change.groups:
        if group.title:
            yield from [_el("small.group", group.title)] * 2
        for before, after in group.pairs:
            yield _el("div.was", _part(before))
            yield _el("div.is", _part(after))


def _part(part: Part) -> Element:
    match part:
        case Building():
            return _building(part)
        case Markers():
            return _el("div.markers", _el("span", part.player), *map(_piece, part.pieces))
        case Count():
            owner = part.owner if isinstance(part.owner, str) else part.owner.name
            number = _el("b.marked" if part.change else "b", str(part.value))
            change = _el("small", part.signed_change)
            return _el("div.count", _el("span", owner), _gauge(part), number, change)


def _building(building: Building) -> Element:
    roof = _svg("roof", 100, 10, _el("path", d="M0 10 10 0H90L100 10Z"))
    roof.attributes["preserveAspectRatio"] = "none"
    note = _el("small.marked", building.note) if building.note else ""
    floor = _el("div.floor", *map(_piece, building.pieces), note)
    return _el("div.house", _el("div.eaves", roof, _el("b", building.name)), floor)


def _piece(piece: Piece) -> Element:
    match piece.kind:
        case "figure":
            face = _el("ellipse.face", cx=12, cy=6.6, rx=1.9, ry=2.3)
            shape = _svg(_SIZES.get(piece.colour, ""), 24, 24, _el("path.dyed", d=_ROBE), face)
        case "tile":
            square = _el("rect.dyed", x=3, y=5, width=18, height=18, rx=2)
            shape = _svg("", 24, 24, square, _el("text", str(piece.number), x=12, y=18.6))
        case "marker":
            shape = _svg("", 24, 24, _el("circle.dyed", cx=12, cy=14, r=8))
    # A tile's number is in its drawing, which a screen reader passes over.
    label = {"role": "img", "aria_label": f"{piece.name} {piece.number}"} if piece.number else {}
    selector = "span.piece.marked" if piece.is_marked else "span.piece"
    return _el(selector, shape, _el("span", piece.name), data_colour=piece.colour, **label)


def _gauge(count: Count) -> Element:
    if count.kind == "track":
        return _track(count)
    if count.kind == "dial":
        return _dial(count)
    backs = (_el("rect.back", x=1 + 12 * n, y=1, width=10, height=10) for n in range(count.value))
    return _svg("held", max(_TRACK_LENGTH, 12 * count.value), 12, *backs)


def _track(count: Count) -> Element:
    def at(value: int) -> float:
        return round(6 + _TRACK_LENGTH * value / count.top, 1)

    ticks = "".join(f"M{at(value)} 3v6" for value in range(0, count.top + 1, _TRACK_STEP))
    now, was = at(count.value), at(count.value - count.change)
    shapes = [_el("path.scale", d=f"M{at(0)} 6H{at(count.top)}{ticks}")]
    if count.change:
        shapes += [_el("path.way", d=f"M{was} 6H{now}"), _el("circle.left", cx=was, cy=6, r=2.5)]
    colour = count.owner.colour if isinstance(count.owner, Piece) else ""
    marker = _el("circle.dyed", cx=now, cy=6, r=4.8, data_colour=colour)
    return _svg("track", _TRACK_LENGTH + 12, 12, *shapes, marker)


def _dial(count: Count) -> Element:
    """The hours that have passed fill its rim."""

    def turned(hour: float) -> str:
        return f"rotate({360 * hour / count.top:g} 12 12)"

    past = _el(
        "circle.past",
        cx=12,
        cy=12,
        r=9,
        pathLength=count.top,
        stroke_dasharray=f"{min(count.value, count.top)} {count.top}",
        transform=turned(-count.top / 4),
    )
    rim = _el("circle.scale", cx=12, cy=12, r=11)
    hand = _el("path.way", d="M12 12V5", transform=turned(count.value))
    return _svg("dial", 24, 24, past, rim, hand)


def _chart(chart: NumberChart) -> Element:
    headings = _el("tr", *(_el("th", heading, scope="col") for heading in chart.headings))
    rows = (_el("tr", *map(_cell, row)) for row in chart.rows)
    return _el("table", _el("thead", headings), _el("tbody", *rows))


def _cell(cell: Cell) -> Element:
    match cell:
        case Piece():
            return _el("td", _piece(cell))
        case Count():
            return _el("td", _gauge(cell), _el("span", str(cell.value)))
        case Highlight():
            return _el("td", _el("b.marked", cell.text))
    return _el("td", cell)


def _action_card(card: ActionCard) -> Element:
    shown = (
        _el(
            "div",
            _piece(subject) if isinstance(subject, Piece) else _building(subject),
            _el("b.hours", hours),
        )
        for subject, hours in zip(card.shows, card.hours, strict=True)
    )
    return _el("div.action-card", _el("b", card.title), _el("div.shown", *shown))


def _row_card(card: RowCard) -> Element:
    return _el("b.row-card", card.face, data_card=card.kind)
