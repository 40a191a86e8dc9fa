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
    faces = {card.target: card.hours} if card.target else OWN_CARD_HOURS
    inside = width - 2
    across = inside // len(faces)

    def face(target: str, hours: int | None) -> list[Content]:
        name = (
            figure_badge(target, words)
            if target in FIGURES
            else line((words.building(target), "bold"))
        )
        digits = large_digits(str(hours), inside // 2, height - _ROWS_WITHOUT_DIGITS, KEY, in_ascii)
        rows = [name, BLANK, *digits, line((words.say("Hours"), MUTED))]
        return [fit(row, across, "centre") for row in rows]

    rows = in_columns([face(*each) for each in faces.items()], across)
    return [
        line(f"╭{'─' * inside}╮"),
        *(line("│", fit(row, inside).stylize_before("on $surface"), "│") for row in rows),
        line(f"╰{'─' * inside}╯"),
    ]
