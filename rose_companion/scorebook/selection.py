"""Which games a list or the standings are narrowed to."""

import datetime
import re
from typing import NamedTuple

from ..record.dates import parse_date
from ..record.faults import Fault, Unreadable
from ..record.lexicon import fold
from .people import search_key
from .summaries import Summary


class Selection(NamedTuple):
    """What is empty or 0 narrows nothing."""

    # A year, a month or a day, as an ISO date begins. Both ends are included.
    since: str = ""
    until: str = ""
    players: int = 0
    place: str = ""

    def holds(self, game: Summary) -> bool:
        return (
            game.date >= self.since
            and game.date[: len(self.until)] <= self.until
            and self.players in (0, len(game.names))
            and (not self.place or search_key(self.place) == search_key(game.place))
        )

    @property
    def is_backwards(self) -> bool:
        return self.since[: len(self.until)] > self.until


EVERY_GAME = Selection()


def parse_period(text: str) -> str | None:
    """A year, a month or a day in ISO form. Raises `Unreadable` if it could be two days."""
    folded = fold(text).strip()
    if found := re.fullmatch(r"([0-9]{4}) *年?(?:[-/. ]*(0?[1-9]|1[0-2]) *月?)?", folded):
        return f"{found[1]}-{found[2]:0>2}" if found[2] else found[1]
    try:
        date = parse_date(folded, datetime.date.today())
    except Unreadable as problem:
        if problem.fault == Fault.AMBIGUOUS_DATE:
            raise
        return None
    return date.day if date else None
