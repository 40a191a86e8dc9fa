"""The player's own monk and cards: in one line, or as three cards where there is room."""

from rich.cells import cell_len
from textual.content import Content

from ....engine.cards import Card
from ....engine.pieces import ADSO, OWN_CARD_HOURS, WILLIAM
from ....session.practice.hand_prompt import HandView
from ....text.cards import card_name, target_name
from ....text.words import Words
from ...paint.cells import (
    BLANK,
    BUTTON,
    HIGHLIGHTED_BUTTON,
    MUTED,
    TABLE_HEADING,
    StyledText,
    fit,
    line,
    link,
    spread,
)
from ...paint.robes import figure_badge
from ..drawing import Drawing

_NARROWEST_CARD = 7
_MAX_CARD_PADDING = 6


def hand_line(hand: HandView, words: Words) -> Content:
    pieces: list[StyledText] = [_own_monk(hand, words)]
    if hand.cards:
        pieces.append(("  " + words.say("Hand"), MUTED))
    for index, card in enumerate(hand.cards):
        name = card_name(card, words)
        button = (f"[{name}]", HIGHLIGHTED_BUTTON) if card in hand.marked else (f" {name} ", BUTTON)
        pieces += [" ", link(button, "hold_up", index)]
    return line(*pieces)


def _own_monk(hand: HandView, words: Words) -> Content:
    return line(words.say("Your monk"), " ", figure_badge(hand.monk, words))


def card_face(card: Card, words: Words, width: int, is_marked: bool = False) -> list[Content]:
    """Return a card in two lines: what it moves, over its hours."""
    is_own_card = card == Card()
    hours = f"{OWN_CARD_HOURS[WILLIAM]}/{OWN_CARD_HOURS[ADSO]}" if is_own_card else card.hours
    cost = words.say("{hours} h", hours=hours)
    style = BUTTON
    if is_marked:
        cost = f"[{cost}]"
        style = HIGHLIGHTED_BUTTON
    rows = [target_name(card.target, words), cost]
    return [fit(row, width, "centre").stylize(style) for row in rows]


class HandCards(Drawing[tuple[HandView, Words]]):
    def lines(self, value: tuple[HandView, Words], width: int, height: int) -> list[Content]:
        hand, words = value
        title = words.say("Your cards") if hand.cards else ""
        heading = spread(line(f" {title}"), _own_monk(hand, words), width)
        targets = BLANK
        costs = BLANK
        card_widths = _card_widths(hand, words, width)
        for index, card in enumerate(hand.cards):
            target, cost = card_face(card, words, card_widths[index], card in hand.marked)
            targets += line(link(target, "hold_up", index), " ")
            costs += line(link(cost, "hold_up", index), " ")
        return [heading.stylize_before(TABLE_HEADING), targets, costs]


def _card_widths(hand: HandView, words: Words, width: int) -> list[int]:
    """Return for each card the width of its name, and an equal share of the room that is left."""
    if not hand.cards:
        return []
    names = [target_name(card.target, words) for card in hand.cards]
    name_widths = [max(_NARROWEST_CARD, cell_len(name)) for name in names]
    gaps = len(names) - 1
    padding = min(_MAX_CARD_PADDING, (width - gaps - sum(name_widths)) // len(names))
    return [name_width + padding for name_width in name_widths]
