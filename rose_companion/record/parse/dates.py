"""Reads a date and a time in the ways that people write them, and never guesses between two."""

import contextlib
import datetime
import re
from collections.abc import Iterable

from ...engine.entries import Date
from ..faults import Fault, Unreadable
from .lexicon import INVISIBLE
from .numerals import in_digits

_MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
_MAX_LENGTH = 80
# Taiwan's Minguo calendar counts its years from 1912.
_MINGUO_OFFSET = 1911
_WEEKDAY = r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|(?:[週周]|星期|禮拜)[一二三四五六日天]"
# Words and marks that add nothing to a date: a weekday, "on the", the "th" of "25th".
_NOISE = rf"{_WEEKDAY}|\([一二三四五六日]\)|\b(?:at|on|of|the)\b|(?<=\d)(?:st|nd|rd|th)\b|[,()'\"*]"
_GAP = r" *[-/. ] *"
# Each pattern has the groups y, m and d.
_DAY_PATTERNS = (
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
_DAY_PATTERNS_WITHOUT_A_YEAR = (
    r"(?P<m>\d\d?) *月 *(?P<d>\d\d?) *[日號号]?",
    r"(?P<d>\d\d?)[-/. ]*(?P<m>[a-z]+)",
    r"(?P<m>[a-z]+)[-/. ]*(?P<d>\d\d?)",
    r"(?P<d>\d\d?)[-/.](?P<m>\d\d?)",
    r"(?P<m>\d\d?)[-/.](?P<d>\d\d?)",
)
# The last 29 February can be this long ago.
_MAX_YEARS_BACK = 8
_MORNING = ("凌晨", "清晨", "早上", "上午", "a")
# An optional time of day. The groups `before` and `after` hold a word such as "pm" or 下午.
_TIME = (
    r"(?!\d)(?:[ t@-]*(?P<before>凌晨|清晨|早上|上午|中午|下午|傍晚|晚上|晚間|晚间|[ap](?=m))?m? *"
    r"(?P<hour>\d\d?) *(?P<mark>[:.h點点時]?) *(?:(?P<minute>\d\d|\d(?=分)|半)[分整]?)?"
    r"(?::\d\d(?:\.\d+)?)? *(?:(?P<after>[ap])\.?m)?(?:z| ?[+-]\d\d:?\d\d)?)?[ .!:]*"
)


def parse_date(folded: str, today: datetime.date | None = None) -> Date | None:
    """Return the date in this folded text, or None if the text is not shaped like a date.

    Raise `Unreadable` if there is no such day, or if the text could mean two days.

    With `today`, a date without a year is the last such day. A file gets no `today`, since it
    must mean the same whenever it is read.
    """
    text = folded.replace(INVISIBLE, "").strip()
    if len(text) > _MAX_LENGTH:
        return None
    text = re.sub(_NOISE, " ", text)
    text = " ".join(in_digits(text).split())
    matches = _matches(text, _DAY_PATTERNS)
    if today and not matches:
        matches = _matches(text, _DAY_PATTERNS_WITHOUT_A_YEAR)
    if not matches:
        return None

    dates = set()
    for match in matches:
        with contextlib.suppress(ValueError):
            dates.add(_date_from(match, today))
    if len(dates) > 1:
        raise Unreadable(Fault.AMBIGUOUS_DATE, days=sorted(date.day for date in dates))
    if not dates:
        raise Unreadable(Fault.BAD_DATE)
    return dates.pop()


def _matches(text: str, day_patterns: Iterable[str]) -> list[re.Match[str]]:
    """Return a match for each pattern that fits the text and finds a month in it."""
    matches = [re.fullmatch(pattern + _TIME, text) for pattern in day_patterns]
    return [match for match in matches if match and _month(match["m"]) is not None]


def _date_from(match: re.Match[str], today: datetime.date | None) -> Date:
    """Raise `ValueError` if there is no such day or time."""
    month = _month(match["m"])
    assert month is not None
    day = int(match["d"])
    if today and "y" not in match.groupdict():
        date = _last_such_day(month, day, today)
    else:
        date = datetime.date(_year(match), month, day)
    time = _time(match) if match["hour"] else None
    return Date(date.isoformat(), time)


def _last_such_day(month: int, day: int, today: datetime.date) -> datetime.date:
    for years_back in range(_MAX_YEARS_BACK + 1):
        with contextlib.suppress(ValueError):
            date = datetime.date(today.year - years_back, month, day)
            if date <= today:
                return date
    raise ValueError("no year has such a day")


def _year(match: re.Match[str]) -> int:
    digits = match["y"]
    if len(digits) == 3 or match[0].startswith("民"):
        return _MINGUO_OFFSET + int(digits)
    if len(digits) == 2:
        return 2000 + int(digits)
    return int(digits)


def _month(text: str) -> int | None:
    """Read a month's number, or at least the first three letters of its English name."""
    if text.isdigit():
        return int(text)
    if len(text) < 3:
        return None
    for number, name in enumerate(_MONTHS, start=1):
        if name.startswith(text):
            return number
    return None


def _time(match: re.Match[str]) -> str:
    """Return the time as HH:MM. Raise `ValueError` if it is no time of day."""
    part_of_day = match["before"] or match["after"]
    has_hour_unit = match["mark"] in ("h", "點", "点", "時")
    if not (part_of_day or match["minute"] or has_hour_unit):
        raise ValueError("a bare number is no time")
    hour = int(match["hour"])
    if part_of_day:
        hour = _on_24_hour_clock(hour, part_of_day)
    minute = 30 if match["minute"] == "半" else int(match["minute"] or 0)
    return f"{datetime.time(hour, minute):%H:%M}"


def _on_24_hour_clock(hour: int, part_of_day: str) -> int:
    if part_of_day in _MORNING:
        return 0 if hour == 12 else hour
    if part_of_day.startswith("晚") and hour % 12 < 5:  # 晚上一點, "one at night", is 01:00.
        return hour % 12
    if part_of_day == "中午" and hour == 11:  # "Eleven at midday" is still before noon.
        return hour
    return hour + 12 if hour < 12 else hour
