"""What people put before an entry: list marks, rules and fences, a day's heading, who moved."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.entries import Entry, Move, Skip
from ..engine.pieces import SEATS
from ..engine.state import Phase, State
from .faults import Fault, Unreadable
from .numerals import CHINESE_NUMBER, in_digits
from .scanner import PUNCTUATION, Scanner

_DAYS = {
    word: day
    for words in (
        "one two three four five six seven",
        "first second third fourth fifth sixth seventh",
    )
    for day, word in enumerate(words.split(), 1)
}
_DAY_WORD = f"(?:{'|'.join(_DAYS)})\\b"
_BULLETS = "+=_~>@•·‧・∙◦▪▸►●○■□◆◇★☆※✓✔☑☐✅→─━═\u20e3-"
_SYMBOLS = rf"(?:\(x\)|[{re.escape(PUNCTUATION)}{_BULLETS}])*+"
# What a chat puts before a copied message.
_STAMP = r"(?:\d+/\d+(?:/\d+)?[, ]+)?(?:[上下]午 ?)?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?"
_COUNT = (
    rf"{_STAMP}|(?:turn |move |round |t)?\d{{1,3}}(?:[-.]\d\d?)?(?!\d)"
    rf"|第 ?(?:\d+|{CHINESE_NUMBER}) ?(?:回合|步|手)"
    rf"|{CHINESE_NUMBER}[,.)]|(?P<letter>[a-z])[.)](?![a-z])"
)
_HEADING = (
    rf"(?P<end>end of )?(?:day[ _-]*(?P<after>\d\d?(?!\d)|{_DAY_WORD})"
    rf"|(?P<before>{_DAY_WORD}) day\b"
    rf"|第 ?(?P<chinese>\d\d?|{CHINESE_NUMBER}) ?[天日])"
    r"(?: of 6\b)?(?: ?(?:begins|starts|開始|(?P<ends>ends|is over|結束)(?!今天)))?"
)
# A count with nothing after it is a stray number, unless it is an empty item of a list.
_LEAD = re.compile(
    r" *(?:```|~~~)[a-z]* *$"
    rf"|{_SYMBOLS}(?:(?:{_COUNT})(?=[.),]|{_SYMBOLS}[^\d#]){_SYMBOLS})?(?:{_HEADING}{_SYMBOLS})?"
)
_AFTER_A_LETTER = re.compile(r"[ *\u200b]*[:.)-]")
_AFTER_A_MOVER = re.compile(r"(?:'s (?:turn|move)|的回合| ?\([a-e]\))?[ :.*)>→-]*")


class LinePrefix(NamedTuple):
    """The day and the mover are checks on the game, and no part of the entry."""

    end: int = 0
    day: int | None = None
    mover: str | None = None


def read_line_prefixes(scanner: Scanner) -> Iterator[LinePrefix]:
    """Each way to read the line's start. `b: gate 3` is Blue's move before it is seat B's."""
    found = _LEAD.match(scanner.text, scanner.position)
    assert found
    number = found["after"] or found["before"] or in_digits(found["chinese"] or "")
    day = int(number) if number.isdecimal() else _DAYS.get(number)
    is_its_end = bool(found["end"] or found["ends"])
    # A capital before a bracket is a seat, and a small letter only counts the lines.
    is_a_capital = found["letter"] and scanner.line[found.start("letter")].isupper()
    letter = found["letter"].upper() if is_a_capital else None
    yield (
        prefix := LinePrefix(
            found.end(), day and day + is_its_end, letter if letter in SEATS else None
        )
    )
    # A name may itself begin like a list mark.
    for start in dict.fromkeys((prefix.end, scanner.position)):
        ahead = scanner.copy_at(start)
        if seat := _mover(ahead):
            after = _AFTER_A_MOVER.match(ahead.text, ahead.position)
            yield prefix._replace(end=after.end() if after else ahead.position, mover=seat)
            return


def _mover(scanner: Scanner) -> str | None:
    """A bare letter could be a key, so something after it must show that it is a seat."""
    scanner.keyword("player")
    start = scanner.start
    try:
        seat = scanner.seat()
    except Unreadable:
        return None
    is_a_letter = scanner.text[start : scanner.position].upper() == seat
    is_marked = _AFTER_A_LETTER.match(scanner.text, scanner.position)
    return (
        seat
        if not is_a_letter or is_marked or scanner.copy_at(scanner.position).word("figure")
        else None
    )


def check_day(prefix: LinePrefix, state: State) -> None:
    if prefix.day not in (None, state.day):
        raise Unreadable(Fault.WRONG_DAY, day=prefix.day, now=state.day)


def check_mover(prefix: LinePrefix, turn: str) -> None:
    if prefix.mover not in (None, turn):
        raise Unreadable(Fault.WRONG_MOVER, mover=prefix.mover, turn=turn)


def check_prefix(prefix: LinePrefix, entry: Entry | None, state: State) -> None:
    """Anyone may note down tiles or an event. Only a use of a card is somebody's move."""
    check_day(prefix, state)
    is_second_use = isinstance(entry, Skip) or (isinstance(entry, Move) and entry.again)
    is_due = state.phase == (Phase.AGAIN if is_second_use else Phase.MOVE)
    if isinstance(entry, Move | Skip) and is_due:
        check_mover(prefix, state.turn)
