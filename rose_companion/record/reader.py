"""Reads one line, in any of its lenient spellings, as an entry. Legality is the engine's matter."""

import contextlib
import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from ..engine.corrections import MONK_FIELDS, SEAT_FIELDS
from ..engine.entries import (
    Correct,
    Date,
    EndDay,
    Entry,
    Guess,
    Identity,
    Join,
    Move,
    Pairs,
    Place,
    Reveal,
    Skip,
    SwitchRule,
    Tiles,
    TurnUp,
    Version,
)
from ..engine.pieces import MONKS, Tile
from .dates import date_in
from .faults import Fault, Unreadable
from .leads import Lead, leads_of
from .lexicon import INVISIBLE, Lexicon, lexicon
from .scanner import Scanner

FORMAT_VERSION = 1

_JOINERS = "\u200c\u200d"
_FLAG_TAGS = "\U000e0000"
T = TypeVar("T")


class Parsed(NamedTuple):
    entry: Entry | None
    comment: str
    lead: Lead = Lead()


def read_line(line: str, names: Mapping[str, str], words: Lexicon | None = None) -> Parsed:
    """Raises `Unreadable`. `names` lets a player's name stand for their seat."""
    return read_from(Scanner(line, words or lexicon(), names))


def read_from(scanner: Scanner) -> Parsed:
    """The scanner is left as far as the line could be understood."""
    failures = []
    for lead in leads_of(scanner):
        # Seat letters win wherever the line reads with them alone, as a canonical line always does.
        for with_names in (False, True) if scanner.has_name_like_a_seat else (True,):
            attempt = scanner.at(lead.end, with_names)
            try:
                parsed = _read(attempt, lead)
            except Unreadable as problem:
                failures += [(attempt, problem)] * with_names
            else:
                scanner.position, scanner.tokens = attempt.position, attempt.tokens
                return parsed
    if date := _date_ahead(scanner):
        return Parsed(date, scanner.comment)
    attempt, failure = max(reversed(failures), key=lambda failed: failed[0].position)
    scanner.position, scanner.tokens = attempt.position, attempt.tokens
    raise _unknown_mover(scanner.at(lead.end)) or failure


def _read(scanner: Scanner, lead: Lead) -> Parsed:
    if scanner.at_end and not lead.mover:
        return Parsed(None, scanner.comment, lead)
    keyword = scanner.keyword(*_READERS)
    entry = _READERS[keyword](scanner) if keyword else _move(scanner)
    if not scanner.at_end:
        raise scanner.unexpected("end")
    return Parsed(entry, scanner.comment, lead)


def _unknown_mover(scanner: Scanner) -> Unreadable | None:
    """For a move after a colon, with a name before it that is nobody's."""
    if scanner.names and (colon := scanner.text.find(":", scanner.start)) > 0:
        with contextlib.suppress(Unreadable):
            _move(scanner.at(colon))
            return scanner.unexpected("seat", "seat")
    return None


def _need(scanner: Scanner, found: T | None, expected: str, *kinds: str) -> T:
    if found is None:
        raise scanner.unexpected(expected, *kinds)
    return found


def _piece(scanner: Scanner, kind: str) -> str:
    return _need(scanner, scanner.named(kind), kind, kind)


def _word(scanner: Scanner, kind: str) -> str:
    return _need(scanner, scanner.word(kind), kind, kind)


def _seat(scanner: Scanner) -> str:
    return _need(scanner, scanner.seat(), "seat", "seat")


def _number(scanner: Scanner) -> int:
    return _need(scanner, scanner.number(), "number")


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
        return seat, _piece(scanner, "monk")

    return _to_the_end(scanner, pair)


def _version(scanner: Scanner) -> Version:
    number = _number(scanner)
    if number > FORMAT_VERSION:
        raise Unreadable(Fault.TOO_NEW, version=number, newest=FORMAT_VERSION)
    if number < 1:
        raise Unreadable(Fault.VERSION_UNKNOWN, version=number)
    return Version(number)


def _date_ahead(scanner: Scanner) -> Date | None:
    text = scanner.text[scanner.start :].partition("#")[0]
    if date := date_in(text):
        scanner.position = scanner.start + len(text)
    return date


def _date(scanner: Scanner) -> Date:
    if (date := _date_ahead(scanner)) is None:
        raise Unreadable(Fault.BAD_DATE)
    return date


def _player(scanner: Scanner) -> Join:
    letter = scanner.seat_letter() if scanner.letters_ahead() == 1 else None
    seat = _need(scanner, letter, "letter")
    start = scanner.position + (scanner.char(scanner.position) in (":", ","))
    # Quotes round the whole line are no part of the name.
    wrappers = "".join(mark for mark in "\"'*`" if mark in scanner.text[:start])
    end = len(scanner.text.rstrip(f" {INVISIBLE}").rstrip(wrappers)) if wrappers else None
    scanner.position = len(scanner.line)
    return Join(seat, visible_name(scanner.line[start:end]))


def visible_name(text: str) -> str:
    """Without the marks that chats and editors slip in. What shapes an emoji or a letter stays."""
    kept = (c for c in text if unicodedata.category(c) != "Cf" or c in _JOINERS or c >= _FLAG_TAGS)
    return "".join(kept).strip().strip(_JOINERS).strip()


def _rule(scanner: Scanner) -> SwitchRule:
    return SwitchRule(_word(scanner, "rule"), on=scanner.keyword("on", "off") != "off")


def _place(scanner: Scanner) -> Place:
    return Place(_to_the_end(scanner, lambda: _figure_and_building(scanner, "figure", "figure")))


def _building(scanner: Scanner) -> str:
    scanner.skip("before_building")
    return _piece(scanner, "building")


def _tiles(scanner: Scanner) -> Tiles:
    building = _building(scanner)
    if keyword := scanner.keyword("none", "unknown"):
        return Tiles(building, () if keyword == "none" else None)

    def tile() -> Tile:
        colour = _need(scanner, scanner.named("monk"), "tile", "monk", "keyword")
        return Tile(colour, _number(scanner))

    return Tiles(building, _to_the_end(scanner, tile))


def _guess(scanner: Scanner) -> Guess:
    seat = _seat(scanner)
    return Guess(seat, () if scanner.at_end else _seats_and_monks(scanner))


def _correction(scanner: Scanner) -> Correct:
    field = _word(scanner, "field")
    subject = None
    if field in MONK_FIELDS:
        subject = _piece(scanner, "monk")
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
            return Correct(field, _to_the_end(scanner, lambda: _piece(scanner, "monk")), subject)
    return Correct(field, _number(scanner), subject)


def _figure_and_building(scanner: Scanner, expected: str, *kinds: str) -> tuple[str, str]:
    scanner.skip("before_figure")
    if figure := scanner.word("figure"):
        return figure, _building(scanner)
    if scanner.letters_ahead() == 2:
        before = scanner.position
        if (figure := scanner.key("figure")) and (building := scanner.key("building")):
            return figure, building
        scanner.position = before
    return _need(scanner, scanner.named("figure"), expected, *kinds), _building(scanner)


def read_hours(scanner: Scanner, figure: str, number: Callable[[], int | None]) -> int | None:
    """With their small words. After William or Adso a dash is a sign, so it is left unread."""
    before = scanner.position
    if figure in MONKS and scanner.text.startswith("- ", scanner.start):
        scanner.sign()
    scanner.skip("before_hours")
    if (hours := number()) is None:
        scanner.position = before
    else:
        scanner.skip("after_hours")
    return hours


def _move(scanner: Scanner, again: bool = False) -> Move:
    expected = ("figure", "figure") if again else ("entry", "figure", "keyword")
    figure, building = _figure_and_building(scanner, *expected)
    hours = read_hours(scanner, figure, scanner.number)
    directions: list[tuple[str, int]] = []
    for_all = None
    numbers: dict[str, int] = {}
    give: tuple[str, ...] = ()
    while not scanner.at_end:
        scanner.skip("between_items")
        if part := scanner.keyword("take", "spend", "give"):
            if part in numbers or (part == "give" and give):
                raise Unreadable(Fault.PART_TWICE, part=part)
            if part == "give":
                give = read_receivers(scanner) or (_need(scanner, None, "receiver", "monk"),)
            else:
                numbers[part] = _number(scanner)
                scanner.skip("after_spending")
        elif monk := scanner.named("monk"):
            directions.append((monk, _need(scanner, scanner.sign(), "sign")))
        elif sign := scanner.sign():
            if for_all:
                raise Unreadable(Fault.SIGNS_MIXED)
            for_all = sign
        else:
            raise scanner.unexpected("part", "monk", "keyword")
    if for_all and directions:
        raise Unreadable(Fault.SIGNS_MIXED)
    take, spend = numbers.get("take"), numbers.get("spend", 0)
    return Move(figure, building, hours, tuple(directions), for_all, take, spend, give, again)


def read_receivers(scanner: Scanner) -> tuple[str, ...]:
    """The monks after `give`. One that a sign follows is a direction, and is left unread."""
    monks: list[str] = []
    while True:
        before = scanner.position
        scanner.skip("between_items" if monks else "before_value")
        monk = scanner.named("monk")
        if monk is None or scanner.sign():
            scanner.position = before
            return tuple(monks)
        monks.append(monk)


_READERS: dict[str, Callable[[Scanner], Entry]] = {
    "rose": _version,
    "date": _date,
    "player": _player,
    "rule": _rule,
    "place": _place,
    "tiles": _tiles,
    "event": lambda scanner: TurnUp(_word(scanner, "event")),
    "again": lambda scanner: _move(scanner, again=True),
    "skip": lambda scanner: Skip(),
    "reveal": lambda scanner: Reveal(_seats_and_monks(scanner, "before_other_monk")),
    "guess": _guess,
    "identity": lambda scanner: Identity(_seats_and_monks(scanner)),
    "set": _correction,
    "end day": lambda scanner: EndDay(),
}
