"""What a practice game adds above the board: the player's secret, or why it is not known."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from ...engine.cards import Card
from ...session.practice.deal import Flaw, deal_paths
from ...text.cards import card_name
from ...text.problems import printable
from ...text.words import Words, message
from ..kit.lines import Line, Span, fit, flow, indent, on, paragraph
from ..kit.page import margins
from ..panels.scene import robe

_FLAWS = {
    Flaw.MISSING: message("Its deal, {file}, is missing. Put that file back beside the record."),
    Flaw.DAMAGED: message("Its deal, {file}, is damaged or cannot be read."),
    Flaw.TOO_NEW: message("Its deal, {file}, needs a newer release of the app."),
    Flaw.ANOTHER_GAME: message("The deal beside it, {file}, belongs to another game."),
    Flaw.STRAYED: message("The record was changed, and no longer fits its deal, {file}."),
}


def secret_lines(
    monk: str,
    hand: Collection[Card],
    marked: Collection[Card],
    hold_up: Callable[[Card], object],
    words: Words,
    width: int,
) -> list[Line]:
    """`marked` are the cards that the line in the prompt would play."""
    margin, inner = margins(width)
    pieces = [[Span(words.say("Your monk") + " "), *robe(monk, words), Span("  ")]]
    pieces += [[Span(words.say("Hand"))]] if hand else []
    for card in hand:
        left, right, style = ("[", "]", "selected") if card in marked else (" ", " ", "box bold")
        text = left + card_name(card, words) + right
        pieces.append([Span(" "), Span(text, style, partial(hold_up, card))])
    return [on("lesson", fit(line, width)) for line in indent(flow(pieces, inner), margin)]


def explain_flaw(flaw: Flaw, record: Path, words: Words) -> str:
    cause = words.say(_FLAWS[flaw], file=printable(deal_paths(record)[0].name))
    return words.sentences([words.say("This practice game cannot go on."), cause])


def alarm_lines(text: str, width: int) -> list[Line]:
    return [on("alarm", fit(line, width)) for line in indent(paragraph(text, width - 2), 1)]
