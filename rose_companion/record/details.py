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
    """Return the record's last date, with its time of day if it has one."""
    dates = [step.entry for step in document.steps if isinstance(step.entry, Date)]
    if not dates:
        return None
    date = dates[-1]
    return f"{date.day} {date.time}" if date.time else date.day


def details_of(document: Document) -> Details:
    return Details(
        date=date_of(document) or "",
        place=_clean_fact(document, "place"),
        note=_clean_fact(document, "note"),
    )


def _clean_fact(document: Document, key: str) -> str:
    """Cut the fact to its limit and blank its control characters, as a file can hold anything."""
    value = document.fact(key) or ""
    shortened = value[: MAX_DETAIL_LENGTHS[key]]
    return "".join(" " if is_control(char) else char for char in shortened).strip()
