"""Reads a date and a time in the ways that people write them, and never guesses between two."""

import contextlib
import datetime
import re
from collections.abc import Iterator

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
_MORNING = ("凌晨", "清晨", "早上", "上午", "a")
_TIME = (
    r"(?!\d)(?:[ t@-]*(?P<before>凌晨|清晨|早上|上午|中午|下午|傍晚|晚上|晚間|晚间|[ap](?=m))?m? *"
    r"(?P<hour>\d\d?) *(?P<mark>[:.h點点時]?) *(?:(?P<minute>\d\d|\d(?=分)|半)[分整]?)?"
    r"(?::\d\d(?:\.\d+)?)? *(?:(?P<after>[ap])\.?m)?(?:z| ?[+-]\d\d:?\d\d)?)?[ .!:]*"
)


def date_in(folded: str) -> Date | None:
    """None if the text is not shaped like a date. Raises `Unreadable` for no date, or two."""
    text = folded.replace(INVISIBLE, "").strip()
    if len(text) > _LONGEST:
        return None
    text = " ".join(in_digits(re.sub(_NOISE, " ", text)).split())
    shapes = [found for day in _DAYS if (found := re.fullmatch(day + _TIME, text))]
    if not (shapes := [found for found in shapes if _month(found["m"]) is not None]):
        return None
    dates = list(dict.fromkeys(_dates(shapes)))
    if len(dates) > 1:
        raise Unreadable(Fault.AMBIGUOUS_DATE, days=sorted(date.day for date in dates))
    if not dates:
        raise Unreadable(Fault.BAD_DATE)
    return dates[0]


def _dates(shapes: list[re.Match[str]]) -> Iterator[Date]:
    for found in shapes:
        with contextlib.suppress(ValueError):
            day = datetime.date(_year(found), _month(found["m"]) or 0, int(found["d"]))
            yield Date(day.isoformat(), _time(found) if found["hour"] else None)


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
