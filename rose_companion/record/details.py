"""When and where a game was played, and a note about it."""

from typing import NamedTuple

from ..engine.entries import Date
from ..engine.setup import is_control
from .document import Document

MAX_DETAIL_LENGTHS = {"place": 60, "note": 500}


class Details(NamedTuple):
    date: str = ""
    place: str = ""
    note: str = ""


def date_of(document: Document) -> str | None:
    dates = [step.entry for step in document.steps if isinstance(step.entry, Date)]
    return " ".join(filter(None, (dates[-1].day, dates[-1].time))) if dates else None


def details_of(document: Document) -> Details:
    """A file can hold anything, so its texts are cut to the limits and lose control characters."""
    place, note = (
        "".join(" " if is_control(c) else c for c in (document.fact(key) or "")[:most]).strip()
        for key, most in MAX_DETAIL_LENGTHS.items()
    )
    return Details(date_of(document) or "", place, note)
