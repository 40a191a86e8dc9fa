"""The format's versions. A file has the lowest that it needs, so older releases can open it."""

from collections.abc import Iterable

from ..engine.entries import Convert, EndDay, Entry, FinalScores, SwitchTracking

FIRST_VERSION = 1
# The newest that this release reads.
FORMAT_VERSION = 2


def version_for(entries: Iterable[Entry]) -> int:
    if any(_needs_version_2(entry) for entry in entries):
        return 2
    return FIRST_VERSION


def _needs_version_2(entry: Entry) -> bool:
    if isinstance(entry, EndDay):
        return entry.seat is not None
    return isinstance(entry, SwitchTracking | Convert | FinalScores)
