"""Reads what follows each keyword that can begin an entry. moves.py reads moves."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from ...engine.corrections import MONK_FIELDS, SEAT_FIELDS
from ...engine.entries import (
    Convert,
    Correct,
    Date,
    EndDay,
    Entry,
    FinalScores,
    Guess,
    Identity,
    Join,
    Pairs,
    Place,
    Reveal,
    Skip,
    SwitchRule,
    SwitchTracking,
    Tiles,
    TurnUp,
    Version,
    Winners,
)
from ...engine.events import EVENTS
from ...engine.pieces import LONGEST_NAME, Tile
from ...engine.state import BareScore, Tracking
from ..faults import Fault, Unreadable
from ..versions import FORMAT_VERSION
from .dates import parse_date
from .lexicon import INVISIBLE
from .moves import (
    is_mover_in_brackets,
    read_building,
    read_figure_and_building,
    read_move,
    reads_as_a_move,
)
from .scanner import Scanner

T = TypeVar("T")

# Invisible characters that shape a letter or an emoji: the zero-width joiners, and flags' tags.
_JOINERS = "\u200c\u200d"
_FIRST_FLAG_TAG = "\U000e0000"
_MAX_TIDIED_LENGTH = 10 * LONGEST_NAME
_SEPARATOR_BEFORE_NAME = re.compile(r" *[-=.:] +")
_QUOTE_MARKS = "\"'*`"


def _read_word(scanner: Scanner, kind: str) -> str:
    return scanner.require(scanner.word(kind), kind, kind)


def _read_seat(scanner: Scanner) -> str:
    return scanner.require(scanner.seat(), "seat", "seat")


def _read_number(scanner: Scanner) -> int:
    return scanner.require(scanner.number(), "number")


def _read_list(scanner: Scanner, read_item: Callable[[], T]) -> tuple[T, ...]:
    """Read one or more items, up to the end of the line."""
    items = [read_item()]
    while not scanner.at_end:
        scanner.skip("between_items")
        items.append(read_item())
    return tuple(items)


def _read_seats_and_monks(scanner: Scanner, words_between: str = "before_own_monk") -> Pairs:
    def read_pair() -> tuple[str, str]:
        seat = _read_seat(scanner)
        scanner.skip(words_between)
        return seat, scanner.require_piece("monk")

    return _read_list(scanner, read_pair)


def _read_version(scanner: Scanner) -> Version:
    number = _read_number(scanner)
    if number > FORMAT_VERSION:
        raise Unreadable(Fault.TOO_NEW, version=number, newest=FORMAT_VERSION)
    if number < 1:
        raise Unreadable(Fault.VERSION_UNKNOWN, version=number)
    return Version(number)


def read_date_if_any(scanner: Scanner) -> Date | None:
    """Read the rest of the line, up to its comment, if that is shaped like a date."""
    text = scanner.text[scanner.start :].partition("#")[0]
    date = parse_date(text)
    if date:
        scanner.position = scanner.start + len(text)
    return date


def _read_date(scanner: Scanner) -> Date:
    date = read_date_if_any(scanner)
    if date is None:
        raise Unreadable(Fault.BAD_DATE)
    return date


def _read_player(scanner: Scanner) -> Join:
    letter = scanner.seat_letter() if scanner.letters_ahead() == 1 else None
    seat = scanner.require(letter, "letter")
    if seat in scanner.names and reads_as_a_move(scanner.copy_at(scanner.position)):
        raise scanner.unexpected("end")  # `Player A: red library 3` says who moved.
    start = _start_of_name(scanner, seat)
    end = _end_of_name(scanner, start)
    scanner.position = len(scanner.line)
    return Join(seat, visible_name(scanner.line[start:end]))


def _start_of_name(scanner: Scanner, seat: str) -> int:
    """Return where the name begins, past a separator as in `Player A: Ann` or `Player A - Ann`."""
    start = scanner.position
    if scanner.char(start) in (":", ","):
        start += 1
    if scanner.line.startswith(f"player {seat} "):
        return start  # The app's own lines hold the bare name, whatever it begins with.
    separator = _SEPARATOR_BEFORE_NAME.match(scanner.text, start)
    return separator.end() if separator else start


def _end_of_name(scanner: Scanner, start: int) -> int:
    """Return where the name ends. Quotes round the whole line are no part of it."""
    opening_quotes = "".join(mark for mark in _QUOTE_MARKS if mark in scanner.text[:start])
    if not opening_quotes:
        return len(scanner.line)
    return len(scanner.text.rstrip(f" {INVISIBLE}").rstrip(opening_quotes))


def visible_name(text: str) -> str:
    """Remove from a name the invisible marks and the full stop that chats and editors add."""
    name = text.strip()
    if len(name) > _MAX_TIDIED_LENGTH:
        return name  # The engine refuses it for its length.
    name = "".join(character for character in name if not _is_stray_mark(character))
    return name.strip().strip(_JOINERS).rstrip("。").strip()


def _is_stray_mark(character: str) -> bool:
    if character in _JOINERS or character >= _FIRST_FLAG_TAG:
        return False
    return unicodedata.category(character) == "Cf"


def _read_rule(scanner: Scanner) -> SwitchRule:
    rule = _read_word(scanner, "rule")
    is_on = scanner.keyword("on", "off") != "off"
    return SwitchRule(rule, on=is_on)


def _read_places(scanner: Scanner) -> Place:
    places = _read_list(scanner, lambda: read_figure_and_building(scanner, "figure", "figure"))
    return Place(places)


def _read_tiles(scanner: Scanner) -> Tiles:
    building = read_building(scanner)
    keyword = scanner.keyword("none", "unknown")
    if keyword == "none":
        return Tiles(building, ())
    if keyword == "unknown":
        return Tiles(building, None)
    return Tiles(building, _read_list(scanner, lambda: _read_tile(scanner)))


def _read_tile(scanner: Scanner) -> Tile:
    colour = scanner.require(scanner.word_or_key("monk"), "tile", "monk", "keyword")
    if scanner.char(scanner.position) == "-":
        scanner.position += 1
    return Tile(colour, _read_number(scanner))


def _read_guess(scanner: Scanner) -> Guess:
    seat = _read_seat(scanner)
    if scanner.at_end:
        return Guess(seat, ())
    return Guess(seat, _read_seats_and_monks(scanner))


def _read_end_of_day(scanner: Scanner) -> EndDay:
    if scanner.at_end or is_mover_in_brackets(scanner):
        return EndDay(None)
    return EndDay(_read_seat(scanner))


def _read_final_scores(scanner: Scanner) -> FinalScores:
    return FinalScores(_read_list(scanner, lambda: _read_score(scanner)))


def _read_score(scanner: Scanner) -> BareScore:
    """Read a seat and its total. The player's monk may stand before the total or after it."""
    seat = _read_seat(scanner)
    monk = scanner.word("monk")
    total = scanner.require(scanner.whole_number(), "number")
    scanner.skip("after_score")
    if monk is None and _is_own_monk_next(scanner):
        monk = scanner.word_or_key("monk")
    return BareScore(seat, total, monk)


def _is_own_monk_next(scanner: Scanner) -> bool:
    """Tell a monk from the start of the next score, where b is seat B and Red is a name."""
    ahead = scanner.copy_at(scanner.position)
    if not ahead.word_or_key("monk"):
        return False
    return ahead.number() is None and not ahead.word("monk")


def _read_winners(scanner: Scanner) -> Winners:
    scanner.skip("before_winners")
    return Winners(_read_list(scanner, lambda: _read_seat(scanner)))


def _read_event_card(scanner: Scanner) -> str:
    """Read one of the box's events, where "none" would make no sense."""
    return scanner.require(scanner.word("event", only=EVENTS), "event", "event")


def _read_correction(scanner: Scanner) -> Correct:
    field = _read_word(scanner, "field")
    subject = None
    if field in MONK_FIELDS:
        subject = scanner.require_piece("monk")
    elif field in SEAT_FIELDS:
        subject = _read_seat(scanner)
    scanner.skip("before_value")
    match field:
        case "turn":
            return Correct(field, _read_seat(scanner))
        case "event":
            return Correct(field, _read_word(scanner, "event"))
        case "played":
            events = _read_list(scanner, lambda: _read_event_card(scanner))
            return Correct(field, events)
        case "revealed":
            if scanner.keyword("none"):
                return Correct(field, (), subject)
            monks = _read_list(scanner, lambda: scanner.require_piece("monk"))
            return Correct(field, monks, subject)
    return Correct(field, _read_number(scanner), subject)


READERS_BY_KEYWORD: dict[str, Callable[[Scanner], Entry]] = {
    "rose": _read_version,
    "date": _read_date,
    "player": _read_player,
    "rule": _read_rule,
    "place": _read_places,
    "tiles": _read_tiles,
    "event": lambda scanner: TurnUp(_read_word(scanner, "event")),
    "again": lambda scanner: read_move(scanner, again=True),
    "skip": lambda scanner: Skip(),
    "reveal": lambda scanner: Reveal(_read_seats_and_monks(scanner, "before_other_monk")),
    "guess": _read_guess,
    "identity": lambda scanner: Identity(_read_seats_and_monks(scanner)),
    "set": _read_correction,
    "end day": _read_end_of_day,
    "convert now": lambda scanner: Convert(),
    "track": lambda scanner: SwitchTracking(Tracking(_read_word(scanner, "tracking"))),
    "result": _read_final_scores,
    "winner": _read_winners,
}
