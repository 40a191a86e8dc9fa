"""What people put before an entry: list marks, rules and fences, a day's heading, who moved."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...engine.entries import Entry, Move, Skip
from ...engine.pieces import SEATS
from ...engine.state import Phase, State
from ..faults import Fault, Unreadable
from .numerals import CHINESE_NUMBER, in_digits
from .scanner import PUNCTUATION, Scanner

_CARDINALS = ("one", "two", "three", "four", "five", "six", "seven")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_DAYS = {word: day for words in (_CARDINALS, _ORDINALS) for day, word in enumerate(words, 1)}
_DAY_WORD = f"(?:{'|'.join(_DAYS)})\\b"
_BULLETS = "+=_~>@•·‧・∙◦▪▸►●○■□◆◇★☆※✓✔☑☐✅→─━═\u20e3-"
_SYMBOLS = rf"(?:\(x\)|[{re.escape(PUNCTUATION)}{_BULLETS}])*+"
# What a chat puts before a copied message.
_TIMESTAMP = r"(?:\d+/\d+(?:/\d+)?[, ]+)?(?:[上下]午 ?)?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?"
# What numbers the line: a timestamp, "12.", "turn 3", "第三回合" or "a)".
_COUNT = (
    rf"{_TIMESTAMP}|(?:turn |move |round |t)?\d{{1,3}}(?:[-.]\d\d?)?(?!\d)"
    rf"|第 ?(?:\d+|{CHINESE_NUMBER}) ?(?:回合|步|手)"
    rf"|{CHINESE_NUMBER}[,.)]|(?P<letter>[a-z])[.)](?![a-z])"
)
# A day's heading: "Day 2", "second day", "第二天", "end of day 2" or "day 2 ends".
_HEADING = (
    rf"(?P<end>end of )?(?:day[ _-]*(?P<after>\d\d?(?!\d)|{_DAY_WORD})"
    rf"|(?P<before>{_DAY_WORD}) day\b"
    rf"|第 ?(?P<chinese>\d\d?|{CHINESE_NUMBER}) ?[天日])"
    r"(?: of 6\b)?(?: ?(?:begins|starts|開始|(?P<ends>ends|is over|結束)(?!今天)))?"
)
# A count with nothing after it is a stray number, unless it is an empty item of a list.
_PREFIX = re.compile(
    r" *(?:```|~~~)[a-z]* *$"
    rf"|{_SYMBOLS}(?:(?:{_COUNT})(?=[.),]|{_SYMBOLS}[^\d#]){_SYMBOLS})?(?:{_HEADING}{_SYMBOLS})?"
)
_AFTER_A_SEAT_LETTER = re.compile(r"[ *\u200b]*[:.)-]")
_AFTER_A_MOVER = re.compile(r"(?:'s (?:turn|move)|的回合| ?\([a-e]\))?[ :.*)>→-]*")


class LinePrefix(NamedTuple):
    """What stands before a line's entry. Its day and mover are only checked against the game."""

    # The position in the line where the entry begins.
    end: int = 0
    day: int | None = None
    # The seat that is said to have moved.
    mover: str | None = None


def read_line_prefixes(scanner: Scanner) -> Iterator[LinePrefix]:
    """Yield each way to read the line's start, the likeliest first.

    For example, `b: gate 3` is a move of the blue monk before it is a move by seat B.
    """
    match = _PREFIX.match(scanner.text, scanner.position)
    assert match  # Every part of the pattern is optional.
    prefix = LinePrefix(match.end(), _day_of_heading(match), _seat_of_list_letter(match, scanner))
    yield prefix

    starts = [prefix.end]
    if prefix.end != scanner.position:
        starts.append(scanner.position)  # A name may itself begin like a list mark.
    for start in starts:
        ahead = scanner.copy_at(start)
        mover = _read_mover(ahead)
        if mover:
            filler = _AFTER_A_MOVER.match(ahead.text, ahead.position)
            end = filler.end() if filler else ahead.position
            yield LinePrefix(end, prefix.day, mover)
            return


def _day_of_heading(match: re.Match[str]) -> int | None:
    """Return the day that the heading opens. The end of one day opens the next."""
    number = match["after"] or match["before"] or in_digits(match["chinese"] or "")
    day = int(number) if number.isdecimal() else _DAYS.get(number)
    if day and (match["end"] or match["ends"]):
        return day + 1
    return day


def _seat_of_list_letter(match: re.Match[str], scanner: Scanner) -> str | None:
    """Return the seat in a mark such as `B)`. A small letter there only counts the lines."""
    if not match["letter"]:
        return None
    is_a_capital = scanner.line[match.start("letter")].isupper()
    letter = match["letter"].upper()
    return letter if is_a_capital and letter in SEATS else None


def _read_mover(scanner: Scanner) -> str | None:
    """Read a player's name or seat letter, and return the seat."""
    scanner.keyword("player")
    start = scanner.start
    try:
        seat = scanner.seat()
    except Unreadable:
        return None
    is_a_bare_letter = scanner.text[start : scanner.position].upper() == seat
    if not is_a_bare_letter:
        return seat
    # A bare letter could be a key, so a mark or a figure after it must show that it is a seat.
    if _AFTER_A_SEAT_LETTER.match(scanner.text, scanner.position):
        return seat
    if scanner.copy_at(scanner.position).word("figure"):
        return seat
    return None


def check_day(prefix: LinePrefix, state: State) -> None:
    if prefix.day is not None and prefix.day != state.day:
        raise Unreadable(Fault.WRONG_DAY, day=prefix.day, now=state.day)


def check_mover(prefix: LinePrefix, turn: str) -> None:
    if prefix.mover is not None and prefix.mover != turn:
        raise Unreadable(Fault.WRONG_MOVER, mover=prefix.mover, turn=turn)


def check_prefix(prefix: LinePrefix, entry: Entry | None, state: State) -> None:
    """Raise `Unreadable` if the prefix names the wrong day, or the wrong player for a move."""
    check_day(prefix, state)
    if not isinstance(entry, Move | Skip):
        return  # Anyone may note down tiles or an event.
    is_second_use = isinstance(entry, Skip) or entry.again
    expected_phase = Phase.AGAIN if is_second_use else Phase.MOVE
    if state.phase == expected_phase:
        check_mover(prefix, state.turn)
