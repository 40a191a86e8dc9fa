"""Reads and writes action cards: `library 3, blue 2, william`, or by keys `l3 bb2 m`."""

from typing import NamedTuple

from ...engine.cards import HAND_SIZE, Card
from ...engine.pieces import CARD_HOURS, INVESTIGATORS, WILLIAM
from ..faults import Fault, Unreadable
from .lexicon import Lexicon, lexicon
from .scanner import Scanner


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    # The target of a last card that still lacks its hours.
    unfinished: str | None


def write_card(card: Card) -> str:
    return f"{card.target} {card.hours}" if card.target else WILLIAM


def read_hand(text: str, words: Lexicon | None = None) -> tuple[Card, ...]:
    """Read one or more complete cards, or raise `Unreadable`."""
    scanner = Scanner(text, words or lexicon(), {})
    hand = scan_hand(scanner)
    if hand.unfinished:
        raise scanner.unexpected("hours")
    if not hand.cards:
        raise scanner.unexpected("card")
    return hand.cards


def scan_hand(scanner: Scanner) -> Hand:
    """Read cards up to the end of the line, where the last may still lack its hours."""
    cards: list[Card] = []
    while not scanner.at_end:
        if len(cards) == HAND_SIZE:
            raise Unreadable(Fault.HAND_TOO_BIG, most=HAND_SIZE)
        target = _read_target(scanner)
        if target in INVESTIGATORS:
            _skip_the_other_investigator(scanner)
            cards.append(Card())
        elif scanner.at_end:
            return Hand(tuple(cards), unfinished=target)
        else:
            cards.append(Card(target, _read_card_hours(scanner)))
    return Hand(tuple(cards), unfinished=None)


def _read_card_hours(scanner: Scanner) -> int:
    before = scanner.position
    hours = scanner.number()
    if hours is None or hours not in CARD_HOURS:
        scanner.position = before
        raise scanner.unexpected("hours")
    return hours


def _read_target(scanner: Scanner) -> str:
    """Read the figure or the building that a card shows, as a word or as a key."""
    target = scanner.word("figure") or scanner.word("building") or _read_target_key(scanner)
    return scanner.require(target, "card", "figure", "building")


def _read_target_key(scanner: Scanner) -> str | None:
    """Read a target's key. Monks and buildings share some keys, so a monk's is typed twice."""
    before = scanner.position
    letter_count = scanner.letters_ahead()
    # A table may have given a building William's or Adso's key. Only the building has hours.
    ahead = scanner.copy_at(before)
    if letter_count == 1 and ahead.key("building") and ahead.number() is not None:
        return scanner.key("building")

    figure = scanner.key("figure")
    if figure in INVESTIGATORS and letter_count <= 3:
        return figure
    if figure and letter_count == 2 and scanner.key("figure") == figure:
        return figure
    scanner.position = before
    if letter_count == 1:
        return scanner.key("building")
    return None


def _skip_the_other_investigator(scanner: Scanner) -> None:
    """Skip the second half of the card's full name, William/Adso."""
    if scanner.char(scanner.start) == "/":
        scanner.position = scanner.start + 1
        scanner.word("figure", INVESTIGATORS)
