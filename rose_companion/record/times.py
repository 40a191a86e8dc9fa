"""When a game was played and how long it took, as far as its record says."""

from datetime import datetime, timedelta

from .details import date_of
from .document import Document

# Anything longer was put away and finished on another day.
_LONGEST_SITTING = timedelta(hours=12)


def now() -> datetime:
    """Return the time with its UTC offset, since the clocks may change before the game ends."""
    return datetime.now().astimezone()


def stamp(moment: datetime) -> str:
    """Format a time as the facts `began` and `ended` hold it."""
    return moment.isoformat(" ", "minutes")


def began_at(document: Document) -> datetime | None:
    """Return when the app began the record. Unlike the date, nobody edits it."""
    return _parse_time(document.fact("began"))


def ended_at(document: Document) -> datetime | None:
    return _parse_time(document.fact("ended"))


def stated_start(document: Document) -> datetime | None:
    """Return the record's date, if it has a time of day."""
    date = date_of(document) or ""
    return _parse_time(date) if ":" in date else None


def played_at(document: Document) -> datetime | None:
    """Return the record's date, or else when it ended."""
    return _parse_time(date_of(document)) or ended_at(document)


def length_of(document: Document) -> timedelta | None:
    """Return how long the game took, or None if that is not known."""
    ended = ended_at(document)
    # A result alone may be entered at any time after the game.
    if ended is None or document.state.is_only_a_result:
        return None
    began = began_at(document)
    stated = stated_start(document)
    if stated and began:
        stated = stated.replace(tzinfo=began.tzinfo)
    # The stated time comes first. If the date was moved to another day, `began` still serves.
    for start in (stated, began):
        if start is None:
            continue
        length = _time_between(start, ended)
        if length is not None and timedelta() <= length <= _LONGEST_SITTING:
            return length
    return None


def _time_between(start: datetime, end: datetime) -> timedelta | None:
    if start.tzinfo and end.tzinfo:
        return end - start
    # Without both offsets, the two are read as times on this computer's clock.
    local_start = _in_local_zone(start)
    local_end = _in_local_zone(end)
    if local_start is None or local_end is None:
        return None
    return local_end - local_start


def _in_local_zone(moment: datetime) -> datetime | None:
    """Read a time as one on this computer's clock.

    Return None if the clocks showed it twice or skipped it, or if the system cannot place it.
    """
    try:
        first = moment.replace(tzinfo=None, fold=0).astimezone()
        second = moment.replace(tzinfo=None, fold=1).astimezone()
    except (OSError, OverflowError, ValueError):
        return None
    return first if first == second else None


def _parse_time(text: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat((text or "").strip())
    except ValueError:
        return None
