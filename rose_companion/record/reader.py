"""Reads one line, in any of its lenient spellings, as an entry. Legality is the engine's matter."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from ..engine.corrections import MONK_FIELDS, SEAT_FIELDS
from ..engine.entries import (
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
)
from ..engine.pieces import LONGEST_NAME, Tile
from ..engine.state import BareScore, Tracking
from .dates import parse_date
from .faults import Fault, Unreadable
from .leads import LinePrefix, read_line_prefixes
from .lexicon import INVISIBLE, Lexicon, lexicon
from .moves import (
    is_mover_in_brackets,
    read_building,
    read_figure_and_building,
    read_move,
    reads_as_a_move,
)
from .scanner import Scanner
from .versions import FORMAT_VERSION

_JOINERS = "\u200c\u200d"
_FLAG_TAGS = "\U000e0000"
_LONGEST_TIDIED = 10 * LONGEST_NAME
T = TypeVar("T")


class Parsed(NamedTuple):
    entry: Entry | None
    comment: str
    prefix: LinePrefix = LinePrefix()


def read_line(line: str, names: Mapping[str, str], words: Lexicon | None = None) -> Parsed:
    """Raises `Unreadable`. `names` lets a player's name stand for their seat."""
    return read_from(Scanner(line, words or lexicon(), names))


def read_from(scanner: Scanner) -> Parsed:
    """The scanner is left as far as the line could be understood."""
    failures = []
    for prefix in read_line_prefixes(scanner):
        # Seat letters win wherever the line reads with them alone, as a canonical line always does.
        for with_names in (False, True) if scanner.has_name_like_a_seat else (True,):
            attempt = scanner.copy_at(prefix.end, with_names)
            try:
                parsed = _read(attempt, prefix)
            except Unreadable as problem:
                if with_names:
                    failures.append((attempt, problem))
            else:
                scanner.position, scanner.tokens = attempt.position, attempt.tokens
                return parsed
    if date := _date_ahead(scanner):
        return Parsed(date, scanner.comment)
    attempt, failure = max(reversed(failures), key=lambda failed: failed[0].position)
    scanner.position, scanner.tokens = attempt.position, attempt.tokens
    raise _unknown_mover(scanner.copy_at(prefix.end)) or failure


def _read(scanner: Scanner, prefix: LinePrefix) -> Parsed:
    if scanner.at_end and not prefix.mover:
        return Parsed(None, scanner.comment, prefix)
    keyword = scanner.keyword(*_READERS)
    entry = _READERS[keyword](scanner) if keyword else read_move(scanner)
    if is_mover_in_brackets(scanner):
        prefix = prefix._replace(mover=scanner.seat())
    if not scanner.at_end:
        raise scanner.unexpected("end")
    return Parsed(entry, scanner.comment, prefix)


def _unknown_mover(scanner: Scanner) -> Unreadable | None:
    """For a move after a colon, with a name before it that is nobody's."""
    colon = scanner.text.find(":", scanner.start)
    is_a_move = scanner.names and colon > 0 and reads_as_a_move(scanner.copy_at(colon))
    return scanner.unexpected("seat", "seat") if is_a_move else None


def _word(scanner: Scanner, kind: str) -> str:
    return scanner.require(scanner.word(kind), kind, kind)


def _seat(scanner: Scanner) -> str:
    return scanner.require(scanner.seat(), "seat", "seat")


def _to_the_end(scanner: Scanner, read: Callable[[], T]) -> tuple[T, ...]:
    """One or more."""
    items = [read()]
    while not scanner.at_end:
        scanner.skip("between_items")
        items.append(read())
    return tuple(items)


def _seats_and_monks(scanner: Scanner, between: str = "before_own_monk") -> Pairs:
    def pair() -> tuple[str, str]:
        seat = _seat(scanner)
        scanner.skip(between)
        return seat, scanner.require_piece("monk")

    return _to_the_end(scanner, pair)


def _version(scanner: Scanner) -> Version:
    number = scanner.require(scanner.number(), "number")
    if number > FORMAT_VERSION:
        raise Unreadable(Fault.TOO_NEW, version=number, newest=FORMAT_VERSION)
    if number < 1:
        raise Unreadable(Fault.VERSION_UNKNOWN, version=number)
    return Version(number)


def _date_ahead(scanner: Scanner) -> Date | None:
    text = scanner.text[scanner.start :].partition("#")[0]
    if date := parse_date(text):
        scanner.position = scanner.start + len(text)
    return date


def read_date(scanner: Scanner) -> Date:
    if (date := _date_ahead(scanner)) is None:
        raise Unreadable(Fault.BAD_DATE)
    return date


def _player(scanner: Scanner) -> Join:
    letter = scanner.seat_letter() if scanner.letters_ahead() == 1 else None
    seat = scanner.require(letter, "letter")
    if seat in scanner.names and reads_as_a_move(scanner.copy_at(scanner.position)):
        raise scanner.unexpected("end")  # `Player A: red library 3` says who moved.
    start = scanner.position + (scanner.char(scanner.position) in (":", ","))
    if not scanner.line.startswith(f"player {seat} "):  # The app's own lines hold the bare name.
        start += len(scanner.text[start:]) - len(re.sub(r"^ *[-=.:] +", "", scanner.text[start:]))
    # Quotes round the whole line are no part of the name.
    wrappers = "".join(mark for mark in "\"'*`" if mark in scanner.text[:start])
    end = len(scanner.text.rstrip(f" {INVISIBLE}").rstrip(wrappers)) if wrappers else None
    scanner.position = len(scanner.line)
    return Join(seat, visible_name(scanner.line[start:end]))


def visible_name(text: str) -> str:
    """Without the marks that chats and editors slip in. What shapes an emoji or a letter stays."""
    text = text.strip()
    if len(text) > _LONGEST_TIDIED:
        return text  # The engine refuses it for its length.
    kept = (c for c in text if unicodedata.category(c) != "Cf" or c in _JOINERS or c >= _FLAG_TAGS)
    return "".join(kept).strip().strip(_JOINERS).rstrip("。").strip()


def _rule(scanner: Scanner) -> SwitchRule:
    return SwitchRule(_word(scanner, "rule"), on=scanner.keyword("on", "off") != "off")


def _place(scanner: Scanner) -> Place:
    return Place(
        _to_the_end(scanner, lambda: read_figure_and_building(scanner, "figure", "figure"))
    )


def _tiles(scanner: Scanner) -> Tiles:
    building = read_building(scanner)
    if keyword := scanner.keyword("none", "unknown"):
        return Tiles(building, () if keyword == "none" else None)

    def tile() -> Tile:
        colour = scanner.require(scanner.word_or_key("monk"), "tile", "monk", "keyword")
        scanner.position += scanner.text.startswith("-", scanner.position)
        return Tile(colour, scanner.require(scanner.number(), "number"))

    return Tiles(building, _to_the_end(scanner, tile))


def _guess(scanner: Scanner) -> Guess:
    seat = _seat(scanner)
    return Guess(seat, () if scanner.at_end else _seats_and_monks(scanner))


def _end_day(scanner: Scanner) -> EndDay:
    return EndDay(None if scanner.at_end or is_mover_in_brackets(scanner) else _seat(scanner))


def _final_scores(scanner: Scanner) -> FinalScores:
    def score() -> BareScore:
        seat = _seat(scanner)
        monk = scanner.word("monk")
        total = scanner.require(scanner.whole_number(), "number")
        scanner.skip("after_score")
        # Before a score, b is seat B and Red is a player's name.
        ahead = scanner.copy_at(scanner.position)
        if ahead.word_or_key("monk") and ahead.number() is None and not ahead.word("monk"):
            monk = monk or scanner.word_or_key("monk")
        return BareScore(seat, total, monk)

    return FinalScores(_to_the_end(scanner, score))


def _correction(scanner: Scanner) -> Correct:
    field = _word(scanner, "field")
    subject = None
    if field in MONK_FIELDS:
        subject = scanner.require_piece("monk")
    elif field in SEAT_FIELDS:
        subject = _seat(scanner)
    scanner.skip("before_value")
    match field:
        case "turn":
            return Correct(field, _seat(scanner))
        case "event":
            return Correct(field, _word(scanner, "event"))
        case "played":
            return Correct(field, _to_the_end(scanner, lambda: _word(scanner, "event")))
        case "revealed" if scanner.keyword("none"):
            return Correct(field, (), subject)
        case "revealed":
            return Correct(
                field, _to_the_end(scanner, lambda: scanner.require_piece("monk")), subject
            )
    return Correct(field, scanner.require(scanner.number(), "number"), subject)


_READERS: dict[str, Callable[[Scanner], Entry]] = {
    "rose": _version,
    "date": read_date,
    "player": _player,
    "rule": _rule,
    "place": _place,
    "tiles": _tiles,
    "event": lambda scanner: TurnUp(_word(scanner, "event")),
    "again": lambda scanner: read_move(scanner, again=True),
    "skip": lambda scanner: Skip(),
    "reveal": lambda scanner: Reveal(_seats_and_monks(scanner, "before_other_monk")),
    "guess": _guess,
    "identity": lambda scanner: Identity(_seats_and_monks(scanner)),
    "set": _correction,
    "end day": _end_day,
    "convert now": lambda scanner: Convert(),
    "track": lambda scanner: SwitchTracking(Tracking(_word(scanner, "tracking"))),
    "result": _final_scores,
}
