"""Reads and writes action cards: `library 3, blue 2, william`, or by keys `l3 bb2 m`."""

from typing import NamedTuple

from ..engine.cards import HAND_SIZE, Card
from ..engine.pieces import CARD_HOURS, INVESTIGATORS, WILLIAM
from .faults import Fault, Unreadable
from .lexicon import Lexicon, lexicon
from .scanner import Scanner


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    # A last card that still lacks its hours.
    unfinished: str | None


def write_card(card: Card) -> str:
    return f"{card.target} {card.hours}" if card.target else WILLIAM


def read_hand(text: str, words: Lexicon | None = None) -> tuple[Card, ...]:
    """Raises `Unreadable`."""
    scanner = Scanner(text, words or lexicon(), {})
    hand = scan_hand(scanner)
    if hand.unfinished or not hand.cards:
        raise scanner.unexpected("hours" if hand.unfinished else "card")
    return hand.cards


def scan_hand(scanner: Scanner) -> Hand:
    cards: list[Card] = []
    while not scanner.at_end:
        if len(cards) == HAND_SIZE:
            raise Unreadable(Fault.HAND_TOO_BIG, most=HAND_SIZE)
        target = _target(scanner)
        if target in INVESTIGATORS:
            _skip_the_other_investigator(scanner)
            cards.append(Card())
        elif scanner.at_end:
            return Hand(tuple(cards), target)
        else:
            before = scanner.position
            if (hours := scanner.number()) not in CARD_HOURS:
                scanner.position = before
                raise scanner.unexpected("hours")
            cards.append(Card(target, hours))
    return Hand(tuple(cards), None)


def _target(scanner: Scanner) -> str:
    """Monks and buildings share some keys, so a monk's is doubled."""
    if target := scanner.word("figure") or scanner.word("building"):
        return target
    before, run = scanner.position, scanner.letters_ahead()
    ahead = scanner.copy_at(before)
    if run == 1 and (building := ahead.key("building")) and ahead.number() is not None:
        scanner.key("building")  # A table may have given a building William's or Adso's key.
        return building
    if figure := scanner.key("figure"):
        if figure in INVESTIGATORS and run <= 3:
            return figure
        if run == 2 and scanner.key("figure") == figure:
            return figure
        scanner.position = before
    if run == 1 and (building := scanner.key("building")):
        return building
    raise scanner.unexpected("card", "figure", "building")


def _skip_the_other_investigator(scanner: Scanner) -> None:
    """The card's full name is William/Adso."""
    if scanner.char(scanner.start) == "/":
        scanner.position = scanner.start + 1
        scanner.word("figure", INVESTIGATORS)
