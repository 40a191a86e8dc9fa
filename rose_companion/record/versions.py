"""The format's versions. A file has the lowest that it needs, so older releases can open it."""

from collections.abc import Iterable

from ..engine.entries import Convert, EndDay, Entry, FinalScores, SwitchTracking

FIRST_VERSION, FORMAT_VERSION = 1, 2


def version_for(entries: Iterable[Entry]) -> int:
    return 2 if any(map(_is_of_version_2, entries)) else FIRST_VERSION


def _is_of_version_2(entry: Entry) -> bool:
    if isinstance(entry, EndDay):
        return entry.seat is not None
    return isinstance(entry, SwitchTracking | Convert | FinalScores)
