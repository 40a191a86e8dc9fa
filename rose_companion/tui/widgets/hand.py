"""The player's own monk and cards: in one line, or as three cards where there is room."""

from rich.cells import cell_len
from textual.content import Content

from ...engine.cards import Card
from ...engine.pieces import ADSO, OWN_CARD_HOURS, WILLIAM
from ...session.practice.hand_prompt import HandView
from ...text.cards import card_name, target_name
from ...text.words import Words
from ..paint.cells import BLANK, MUTED, StyledText, fit, line, link, spread
from ..paint.robes import figure_badge
from .drawing import Drawing

_FACE, _MARKED = "bold on $button", "bold reverse $primary"


def hand_line(hand: HandView, words: Words) -> Content:
    pieces: list[StyledText] = [words.say("Your monk"), " ", figure_badge(hand.monk, words)]
    pieces += [("  " + words.say("Hand"), MUTED)] if hand.cards else []
    for place, card in enumerate(hand.cards):
        name = card_name(card, words)
        shown = (f"[{name}]", _MARKED) if card in hand.marked else (f" {name} ", _FACE)
        pieces += [" ", link(shown, "hold_up", place)]
    return line(*pieces)


def card_face(card: Card, words: Words, width: int, is_marked: bool = False) -> list[Content]:
    """What it moves, over its hours."""
    hours = f"{OWN_CARD_HOURS[WILLIAM]}/{OWN_CARD_HOURS[ADSO]}" if card == Card() else card.hours
    cost = words.say("{hours} h", hours=hours)
    rows = (target_name(card.target, words), f"[{cost}]" if is_marked else cost)
    return [fit(row, width, "centre").stylize(_MARKED if is_marked else _FACE) for row in rows]


class HandCards(Drawing[tuple[HandView, Words]]):
    def lines(self, value: tuple[HandView, Words], width: int, height: int) -> list[Content]:
        hand, words = value
        monk = line(words.say("Your monk"), " ", figure_badge(hand.monk, words))
        title = line(" " + words.say("Your cards") * bool(hand.cards))
        rows = [spread(title, monk, width).stylize_before("bold on $panel"), BLANK, BLANK]
        names = [max(7, cell_len(target_name(card.target, words))) for card in hand.cards]
        spare = min(6, (width + 1 - sum(names)) // max(1, len(names)) - 1)
        for place, card in enumerate(hand.cards):
            face = card_face(card, words, names[place] + spare, card in hand.marked)
            for row, part in enumerate(face, 1):
                rows[row] += line(link(part, "hold_up", place), " ")
        return rows
