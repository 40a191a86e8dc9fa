"""Reads one line, in any of its lenient spellings, as an entry. Legality is the engine's matter."""

import contextlib
import datetime
import re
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
from ..engine.pieces import Tile
from .faults import Fault, Unreadable
from .lexicon import Lexicon, lexicon
from .scanner import Scanner

FORMAT_VERSION = 1

_DATE = r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ ,t]+(\d\d?) *[: ]? *(\d\d)(?::\d\d)?)?"

T = TypeVar("T")


class Parsed(NamedTuple):
    entry: Entry | None
    comment: str


def read_line(line: str, names: Mapping[str, str], words: Lexicon | None = None) -> Parsed:
    """Raises `Unreadable`. `names` lets a player's name stand for their seat."""
    return read_from(Scanner(line, words or lexicon(), names))


def read_from(scanner: Scanner) -> Parsed:
    """Seat letters win wherever the line reads with them alone, as a canonical line always does."""
    if scanner.has_name_like_a_seat:
        by_letters = Scanner(scanner.line, scanner.lexicon, {})
        by_letters.position = scanner.position
        with contextlib.suppress(Unreadable):
            parsed = _read(by_letters)
            scanner.position = by_letters.position
            scanner.tokens.update(by_letters.tokens)
            return parsed
    return _read(scanner)


def _read(scanner: Scanner) -> Parsed:
    if scanner.at_end:
        return Parsed(None, scanner.comment)
    keyword = scanner.keyword(*_READERS)
    entry = _READERS[keyword](scanner) if keyword else _move(scanner)
    if not scanner.at_end:
        raise scanner.unexpected("end")
    return Parsed(entry, scanner.comment)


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
        items.append(read())
    return tuple(items)


def _seats_and_monks(scanner: Scanner) -> Pairs:
    return _to_the_end(scanner, lambda: (_seat(scanner), _piece(scanner, "monk")))


def _version(scanner: Scanner) -> Version:
    number = _number(scanner)
    if number > FORMAT_VERSION:
        raise Unreadable(Fault.TOO_NEW, version=number, newest=FORMAT_VERSION)
    if number < 1:
        raise Unreadable(Fault.VERSION_UNKNOWN, version=number)
    return Version(number)


def _date(scanner: Scanner) -> Date:
    found = re.compile(_DATE, re.ASCII).match(scanner.text, scanner.start)
    if found is None:
        raise Unreadable(Fault.BAD_DATE)
    year, month, day, hour, minute = (int(part or 0) for part in found.groups())
    try:
        moment = datetime.datetime(year, month, day, hour, minute)
    except ValueError:
        raise Unreadable(Fault.BAD_DATE) from None
    scanner.position = found.end()
    return Date(moment.date().isoformat(), f"{moment:%H:%M}" if found[4] else None)


def _player(scanner: Scanner) -> Join:
    letter = scanner.seat_letter() if scanner.letters_ahead() == 1 else None
    seat = _need(scanner, letter, "letter")
    start = scanner.position + (scanner.char(scanner.position) in (":", ","))
    scanner.position = len(scanner.line)
    return Join(seat, scanner.line[start:].strip())


def _rule(scanner: Scanner) -> SwitchRule:
    return SwitchRule(_word(scanner, "rule"), on=scanner.keyword("on", "off") != "off")


def _place(scanner: Scanner) -> Place:
    return Place(_to_the_end(scanner, lambda: _figure_and_building(scanner, "figure", "figure")))


def _tiles(scanner: Scanner) -> Tiles:
    building = _piece(scanner, "building")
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
    if scanner.letters_ahead() == 2:
        before = scanner.position
        if (figure := scanner.key("figure")) and (building := scanner.key("building")):
            return figure, building
        scanner.position = before
    return _need(scanner, scanner.named("figure"), expected, *kinds), _piece(scanner, "building")


def _move(scanner: Scanner, again: bool = False) -> Move:
    expected = ("figure", "figure") if again else ("entry", "figure", "keyword")
    figure, building = _figure_and_building(scanner, *expected)
    hours = scanner.number()
    directions: list[tuple[str, int]] = []
    for_all = None
    numbers: dict[str, int] = {}
    give: tuple[str, ...] = ()
    while not scanner.at_end:
        if part := scanner.keyword("take", "spend", "give"):
            if part in numbers or (part == "give" and give):
                raise Unreadable(Fault.PART_TWICE, part=part)
            if part == "give":
                give = read_receivers(scanner) or (_need(scanner, None, "receiver", "monk"),)
            else:
                numbers[part] = _number(scanner)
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
    "reveal": lambda scanner: Reveal(_seats_and_monks(scanner)),
    "guess": _guess,
    "identity": lambda scanner: Identity(_seats_and_monks(scanner)),
    "set": _correction,
    "end day": lambda scanner: EndDay(),
}
