"""What people put before an entry: list marks, rules and fences, a day's heading, who moved."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.entries import Entry, Move, Skip
from ..engine.state import Phase, State
from .faults import Fault, Unreadable
from .numerals import CHINESE_NUMBER, in_digits
from .scanner import PUNCTUATION, Scanner

_DAY_WORDS = ("one", "two", "three", "four", "five", "six", "seven")
_SYMBOLS = rf"(?:\(x\)|[{re.escape(PUNCTUATION)}+=_~>•·‧・∙◦▪▸►●○■□◆◇★☆※✓✔☑→─━═-])*+"
_COUNT = (
    r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?"
    r"|(?:turn |move |round )?\d{1,3}(?:[-.]\d\d?)?(?!\d)"
    rf"|第 ?(?:\d+|{CHINESE_NUMBER}) ?(?:回合|步|手)|{CHINESE_NUMBER}[,.)]|[a-z][.)] "
)
_HEADING = (
    rf"day[ _-]*(?P<english>\d\d?(?!\d)|(?:{'|'.join(_DAY_WORDS)})\b)(?: of 6\b)?"
    rf"|第 ?(?P<chinese>\d\d?|{CHINESE_NUMBER}) ?[天日]"
)
# A count with nothing after it is a stray number, unless it is an empty item of a list.
_LEAD = re.compile(
    r" *(?:```|~~~)[a-z]* *$"
    rf"|{_SYMBOLS}(?:(?:{_COUNT})(?=[.),]|{_SYMBOLS}[^\d#]){_SYMBOLS})?(?:(?:{_HEADING}){_SYMBOLS})?"
)
_AFTER_A_LETTER = re.compile(r"[ *)\u200b]*[:-]")
_DASHES = re.compile(r"[ :*)>→-]*")


class Lead(NamedTuple):
    """The day and the mover are checks on the game, and no part of the entry."""

    end: int = 0
    day: int | None = None
    mover: str | None = None


def leads_of(scanner: Scanner) -> Iterator[Lead]:
    """Each way to read the line's start. `b: gate 3` is Blue's move before it is seat B's."""
    found = _LEAD.match(scanner.text, scanner.position)
    assert found
    number = found["english"] or in_digits(found["chinese"] or "")
    day = _DAY_WORDS.index(number) + 1 if number in _DAY_WORDS else None
    yield (lead := Lead(found.end(), int(number) if number.isdecimal() else day))
    # A name may itself begin like a list mark.
    for start in dict.fromkeys((lead.end, scanner.position)):
        ahead = scanner.at(start)
        if seat := _mover(ahead):
            dashes = _DASHES.match(ahead.text, ahead.position)
            yield lead._replace(end=dashes.end() if dashes else ahead.position, mover=seat)
            return


def _mover(scanner: Scanner) -> str | None:
    start = scanner.start
    try:
        seat = scanner.seat()
    except Unreadable:
        return None
    is_a_letter = scanner.text[start : scanner.position].upper() == seat
    return (
        None if is_a_letter and not _AFTER_A_LETTER.match(scanner.text, scanner.position) else seat
    )


def check_day(lead: Lead, state: State) -> None:
    if lead.day not in (None, state.day):
        raise Unreadable(Fault.WRONG_DAY, day=lead.day, now=state.day)


def check_mover(lead: Lead, turn: str) -> None:
    if lead.mover not in (None, turn):
        raise Unreadable(Fault.WRONG_MOVER, mover=lead.mover, turn=turn)


def check_lead(lead: Lead, entry: Entry | None, state: State) -> None:
    """Anyone may note down tiles or an event. Only a use of a card is somebody's move."""
    check_day(lead, state)
    is_second_use = isinstance(entry, Skip) or (isinstance(entry, Move) and entry.again)
    is_due = state.phase == (Phase.AGAIN if is_second_use else Phase.MOVE)
    if isinstance(entry, Move | Skip) and is_due:
        check_mover(lead, state.turn)
