"""The comment that marks each line of a catch-up. Without it, they are plain corrections."""

from collections.abc import Iterable

from ..engine.catching_up import CatchUpEntry
from ..engine.entries import Entry
from .writer import write_line

_MARK = "#: caught-up"


def marked_lines(entries: Iterable[Entry]) -> list[str]:
    return [write_line(entry, _MARK) for entry in entries]


def is_marked(entry: Entry, comment: str) -> bool:
    has_the_mark = comment == _MARK or comment.startswith(f"{_MARK} ")
    return has_the_mark and isinstance(entry, CatchUpEntry)
