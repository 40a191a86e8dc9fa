"""Which games a list or the standings are narrowed to."""

import datetime
import re
from typing import NamedTuple

from ..record.faults import Fault, Unreadable
from ..record.parse.dates import parse_date
from ..record.parse.lexicon import fold
from .people import search_key
from .summaries import Summary

_YEAR_OR_MONTH = r"(?P<year>[0-9]{4}) *年?(?:[-/. ]*(?P<month>0?[1-9]|1[0-2]) *月?)?"


class Selection(NamedTuple):
    """A filter on games. A field that is empty or 0 lets every game through."""

    # A year, a month or a day, as an ISO date begins. Both ends are included.
    since: str = ""
    until: str = ""
    players: int = 0
    place: str = ""

    def holds(self, game: Summary) -> bool:
        """Return whether the game passes the filter."""
        if game.date < self.since or self._is_after_the_period(game.date):
            return False
        if self.players and self.players != len(game.names):
            return False
        return not self.place or search_key(self.place) == search_key(game.place)

    @property
    def is_backwards(self) -> bool:
        return self._is_after_the_period(self.since)

    def _is_after_the_period(self, date: str) -> bool:
        # The date is cut to the precision of `until`, so that all of 2026 is within "2026".
        return date[: len(self.until)] > self.until


EVERY_GAME = Selection()


def parse_period(text: str) -> str | None:
    """Return a year, a month or a day in ISO form, or None if the text is none of them.

    Raise `Unreadable` if it could be two days.
    """
    folded = fold(text).strip()
    if match := re.fullmatch(_YEAR_OR_MONTH, folded):
        if match["month"]:
            return f"{match['year']}-{match['month'].zfill(2)}"
        return match["year"]
    try:
        date = parse_date(folded, datetime.date.today())
    except Unreadable as problem:
        if problem.fault == Fault.AMBIGUOUS_DATE:
            raise
        return None
    return date.day if date else None
