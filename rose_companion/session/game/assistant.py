"""Asks for advice at the laptop, where a player types their secret under a mask."""

import contextlib

from ...advisor.counsel import Secret
from ...record.faults import Unreadable
from ...record.parse.hands import Hand, scan_hand
from ...record.parse.scanner import Scanner
from ...text.words import Words, message
from ..advice.advising import Advising, NoHand, RuledOut
from ..declined import Declined
from .game import Game


def read_secret(text: str, words: Words) -> tuple[str | None, Hand] | None:
    """A monk and then cards, as far as they are typed. None if that is not what the text is."""
    scanner = Scanner(text, words.lexicon, {})
    monk = _scan_monk(scanner)
    try:
        return (monk, scan_hand(scanner)) if monk or scanner.at_end else None
    except Unreadable:
        return None


def cards_typed(text: str, words: Words) -> str:
    """What follows the monk, in a secret that `read_secret` accepts."""
    scanner = Scanner(text, words.lexicon, {})
    _scan_monk(scanner)
    return text[scanner.position :]


def _scan_monk(scanner: Scanner) -> str | None:
    return scanner.word("monk") or scanner.key("monk")


def advise_in_secret(game: Game, seat: str, typed: str) -> Advising:
    """For what was typed under a mask, which no complaint repeats. Raises `Declined`."""
    monk, hand = read_secret(typed, game.words) or (None, Hand((), None))
    with contextlib.suppress(NoHand):
        if monk and not hand.unfinished:
            try:
                return Advising(game.document, Secret(seat, monk, hand.cards), game.companion.mix())
            except RuledOut:
                raise Declined(
                    message("You have revealed that colour, so it cannot be your monk.")
                ) from None
    raise Declined(
        message("Type your monk, then up to three cards with their hours. Ctrl+U clears the box.")
    )


def advise_openly(game: Game) -> Advising | None:
    """In a practice game, where the app has dealt the secret itself. Raises `Declined`."""
    secret = game.known_secret()
    return secret and Advising(game.document, secret, game.companion.mix())
