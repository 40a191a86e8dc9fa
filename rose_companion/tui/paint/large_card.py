"""An action card as large as a real one: what it moves, over its hours."""

from textual.content import Content

from ...engine.cards import Card
from ...engine.pieces import FIGURES, OWN_CARD_HOURS
from ...text.words import Words
from .cells import BLANK, KEY, MUTED, fit, in_columns, line
from .digits import large_digits
from .robes import figure_badge

# The frame, the name, the word for the hours, and a gap under the name.
_ROWS_WITHOUT_DIGITS = 5


def large_card(card: Card, words: Words, width: int, height: int, in_ascii: bool) -> list[Content]:
    # A player's own card has two halves, for William and for Adso.
    hours_by_target = {card.target: card.hours} if card.target else OWN_CARD_HOURS
    inner_width = width - 2
    column_width = inner_width // len(hours_by_target)
    digits_height = height - _ROWS_WITHOUT_DIGITS

    columns = []
    for target, hours in hours_by_target.items():
        digits = large_digits(str(hours), inner_width // 2, digits_height, KEY, in_ascii)
        rows = [_target_name(target, words), BLANK, *digits, line((words.say("Hours"), MUTED))]
        columns.append([fit(row, column_width, "centre") for row in rows])
    return _framed(in_columns(columns, column_width), inner_width)


def _target_name(target: str, words: Words) -> Content:
    if target in FIGURES:
        return figure_badge(target, words)
    return line((words.building(target), "bold"))


def _framed(rows: list[Content], inner_width: int) -> list[Content]:
    edge = "─" * inner_width
    inside = [line("│", fit(row, inner_width).stylize_before("on $surface"), "│") for row in rows]
    return [line(f"╭{edge}╮"), *inside, line(f"╰{edge}╯")]
