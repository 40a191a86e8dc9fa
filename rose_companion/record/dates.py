"""Reads a date and a time in the ways that people write them, and never guesses between two."""

import contextlib
import datetime
import re
from collections.abc import Iterable, Iterator

from ..engine.entries import Date
from .faults import Fault, Unreadable
from .lexicon import INVISIBLE
from .numerals import in_digits

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_LONGEST = 80
# Taiwan counts its years from 1912.
_MINGUO = 1911
_WEEKDAY = r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|(?:[週周]|星期|禮拜)[一二三四五六日天]"
_NOISE = rf"{_WEEKDAY}|\([一二三四五六日]\)|\b(?:at|on|of|the)\b|(?<=\d)(?:st|nd|rd|th)\b|[,()'\"*]"
_GAP = r" *[-/. ] *"
_DAYS = (
    r"(?:民[國国]|西元|公元)? *(?P<y>\d{2,4}) *年 *(?P<m>\d\d?) *月 *(?P<d>\d\d?) *[日號号]?",
    rf"(?:民[國国])? *(?P<y>\d{{3,4}}){_GAP}(?P<m>\d\d?|[a-z]+){_GAP}(?P<d>\d\d?)",
    r"(?P<y>\d{4})(?P<m>\d\d)(?P<d>\d\d)",
    r"(?P<d>\d\d?)[-/. ]*(?P<m>[a-z]+)[-/. ]*(?P<y>\d{4}|\d\d(?![:.]\d))",
    r"(?P<m>[a-z]+)[-/. ]*(?P<d>\d\d?)[-/. ]+(?P<y>\d{4})",
    # Only the numbers themselves can say which of these orders is meant.
    r"(?P<d>\d\d?)[-/.](?P<m>\d\d?)[-/.](?P<y>\d{4}|\d\d)",
    r"(?P<m>\d\d?)[-/.](?P<d>\d\d?)[-/.](?P<y>\d{4}|\d\d)",
    r"(?P<y>\d\d)[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)",
)
_DAYS_WITHOUT_A_YEAR = (
    r"(?P<m>\d\d?) *月 *(?P<d>\d\d?) *[日號号]?",
    r"(?P<d>\d\d?)[-/. ]*(?P<m>[a-z]+)",
    r"(?P<m>[a-z]+)[-/. ]*(?P<d>\d\d?)",
    r"(?P<d>\d\d?)[-/.](?P<m>\d\d?)",
    r"(?P<m>\d\d?)[-/.](?P<d>\d\d?)",
)
# The last 29 February can be this long ago.
_MOST_YEARS_BACK = 8
_MORNING = ("凌晨", "清晨", "早上", "上午", "a")
_TIME = (
    r"(?!\d)(?:[ t@-]*(?P<before>凌晨|清晨|早上|上午|中午|下午|傍晚|晚上|晚間|晚间|[ap](?=m))?m? *"
    r"(?P<hour>\d\d?) *(?P<mark>[:.h點点時]?) *(?:(?P<minute>\d\d|\d(?=分)|半)[分整]?)?"
    r"(?::\d\d(?:\.\d+)?)? *(?:(?P<after>[ap])\.?m)?(?:z| ?[+-]\d\d:?\d\d)?)?[ .!:]*"
)


def parse_date(folded: str, today: datetime.date | None = None) -> Date | None:
    """None if the text is not shaped like a date. Raises `Unreadable` for no date, or two.

    With `today`, a date without a year is the last such day. A file gets no `today`, since it
    must mean the same whenever it is read.
    """
    text = folded.replace(INVISIBLE, "").strip()
    if len(text) > _LONGEST:
        return None
    text = " ".join(in_digits(re.sub(_NOISE, " ", text)).split())
    shapes = _shapes(text, _DAYS)
    if today and not shapes:
        shapes = _shapes(text, _DAYS_WITHOUT_A_YEAR)
    if not shapes:
        return None
    dates = list(dict.fromkeys(_dates(shapes, today)))
    if len(dates) > 1:
        raise Unreadable(Fault.AMBIGUOUS_DATE, days=sorted(date.day for date in dates))
    if not dates:
        raise Unreadable(Fault.BAD_DATE)
    return dates[0]


def _shapes(text: str, patterns: Iterable[str]) -> list[re.Match[str]]:
    matches = (re.fullmatch(pattern + _TIME, text) for pattern in patterns)
    return [found for found in matches if found and _month(found["m"]) is not None]


def _dates(shapes: list[re.Match[str]], today: datetime.date | None) -> Iterator[Date]:
    for found in shapes:
        month = _month(found["m"]) or 0
        day = int(found["d"])
        with contextlib.suppress(ValueError):
            if today and "y" not in found.groupdict():
                date = _last_such_day(month, day, today)
            else:
                date = datetime.date(_year(found), month, day)
            yield Date(date.isoformat(), _time(found) if found["hour"] else None)


def _last_such_day(month: int, day: int, today: datetime.date) -> datetime.date:
    """Raises `ValueError`."""
    for years_back in range(_MOST_YEARS_BACK + 1):
        with contextlib.suppress(ValueError):
            date = datetime.date(today.year - years_back, month, day)
            if date <= today:
                return date
    raise ValueError("no year has such a day")


def _year(found: re.Match[str]) -> int:
    digits = len(found["y"])
    is_minguo = digits == 3 or found[0].startswith("民")
    return int(found["y"]) + (_MINGUO if is_minguo else 2000 if digits == 2 else 0)


def _month(text: str) -> int | None:
    if text.isdigit():
        return int(text)
    named = (number for number, name in enumerate(_MONTHS, 1) if name.startswith(text))
    return next(named, None) if len(text) > 2 else None


def _time(found: re.Match[str]) -> str:
    """Raises `ValueError`."""
    hour, half = int(found["hour"]), found["before"] or found["after"]
    if not (half or found["minute"] or found["mark"] in tuple("h點点時")):
        raise ValueError("a bare number is no time")
    if half in _MORNING:
        hour -= 12 * (hour == 12)
    elif half and half.startswith("晚") and hour % 12 < 5:  # The small hours.
        hour %= 12
    elif half and hour < (11 if half == "中午" else 12):
        hour += 12
    minute = 30 if found["minute"] == "半" else int(found["minute"] or 0)
    return f"{datetime.time(hour, minute):%H:%M}"
