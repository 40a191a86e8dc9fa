"""The pieces of the box in a lesson: a small drawing of each, beside its caption."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from ...content.lessons import SheetRow
from ...engine import pieces
from ...engine.cards import Card
from ...engine.pieces import Tile
from ...text.words import Words
from ..paint.cells import BLANK, MUTED, STRONG, beside, fit, flow, in_columns, line
from ..paint.large_card import large_card
from ..paint.robes import FIGURE_STYLES, figure_badge, tile
from ..paint.wrapping import wrap
from .drawing import Drawing
from .hand import card_face

_DRAWING, _GAP, _CARD, _WIDEST = 26, 2, 14, 100
_FOR_LARGE_CARDS = 72
_CARDS = {
    "building-card": Card(pieces.LIBRARY, 3),
    "monk-card": Card("blue", 2),
    "own-card": Card(),
}
_A_HAND = (Card("white", 1), Card("blue", 2), Card("grey", 4))
_BACK, _REVEAL = "bold $on-rubric on $rubric", "bold reverse $secondary"


class Sheet(NamedTuple):
    rows: Sequence[SheetRow]
    words: Words
    in_ascii: bool


class LessonSheet(Drawing[Sheet]):
    def lines(self, value: Sheet, width: int, height: int) -> list[Content]:
        rows, words, _ = value
        if rows and all(row.drawing in _CARDS for row in rows) and width >= _FOR_LARGE_CARDS:
            return _large_cards(value, width, self.screen.size.height // 3 + 2)
        margin, left = max(0, width - _WIDEST) // 2, min(_DRAWING + _GAP, width // 2)
        room = width - 2 * margin - left
        lines = [BLANK]
        for row in rows:
            drawn = [fit(each, left - _GAP) for each in _drawing(row.drawing, words)]
            lines += [*beside(drawn, wrap(words.prose(row.text), room), left), BLANK]
        return [each.pad_left(margin) for each in lines[:-1]]


def _large_cards(sheet: Sheet, width: int, height: int) -> list[Content]:
    """Side by side, each over its caption."""
    share = width // len(sheet.rows)
    across, columns = min(share - _GAP, 2 * height + 6), []
    for row in sheet.rows:
        card = large_card(_CARDS[row.drawing], sheet.words, across, height, sheet.in_ascii)
        caption = wrap(sheet.words.prose(row.text), across)
        columns.append([fit(fit(each, across), share, "centre") for each in (*card, *caption)])
    return in_columns(columns, share)


def _drawing(name: str, words: Words) -> list[Content]:
    if name in _CARDS:
        return card_face(_CARDS[name], words, _CARD)
    match name:
        case "monks":
            return flow((figure_badge(monk, words, 8) for monk in pieces.MONKS), _DRAWING)
        case "investigators":
            return flow((figure_badge(figure, words) for figure in pieces.INVESTIGATORS), _DRAWING)
        case "tiles":
            some = map(Tile, ("red", "blue", "black", "white"), pieces.TILE_VALUES)
            return flow((tile(each, words) for each in some), _DRAWING)
        case "tracks":
            return [
                _track(words.say("Suspicion"), pieces.START_SUSPICION),
                _track(words.say("Clues"), pieces.START_CLUES),
            ]
        case "clock":
            return [line(("0 ", STRONG), ("◉", STRONG), ("─" * 20, MUTED), f" {pieces.DAY_HOURS}")]
        case "markers":
            return flow((line((" A ", FIGURE_STYLES[monk])) for monk in pieces.MONKS), _DRAWING)
        case "identity":
            return _card(words.figure("red"), FIGURE_STYLES["red"])
        case "hand":
            faces = (card_face(card, words, 8) for card in _A_HAND)
            return [Content(" ").join(row) for row in zip(*faces, strict=True)]
        case "event-card":
            return _card(words.say("Event card"), _BACK)
        case "reveal-card":
            return _card(words.say("Reveal card"), _REVEAL)
    row = []
    for day in range(1, pieces.LAST_DAY + 1):
        row.append(_card(str(day), _BACK, 2))
        row += [_card("?", _REVEAL, 2)] * (day in pieces.REVEAL_DAYS)
    return [Content(" ").join(parts) for parts in zip(*row, strict=True)]


def _card(title: str, style: str, width: int = _CARD) -> list[Content]:
    return [fit(row, width, "centre").stylize(style) for row in (title, "")]


def _track(name: str, start: int) -> Content:
    return line(fit(name, 10), ("─" * start, MUTED), (f"◉ {start}", STRONG))
