"""The format's versions. A file has the lowest that it needs, so older releases can open it."""

from collections.abc import Iterable

from ..engine.entries import (
    Convert,
    Correct,
    EndDay,
    Entry,
    FinalScores,
    SwitchTracking,
    TurnUp,
    Winners,
)
from ..engine.events import NO_EVENT

FIRST_VERSION = 1
# The newest that this release reads.
FORMAT_VERSION = 3


def version_for(entries: Iterable[Entry]) -> int:
    return max((_version_of(entry) for entry in entries), default=FIRST_VERSION)


def _version_of(entry: Entry) -> int:
    if needs_version_3(entry):
        return 3
    return 2 if _needs_version_2(entry) else FIRST_VERSION


def needs_version_3(entry: Entry | None) -> bool:
    match entry:
        case TurnUp(event) | Correct("event", str(event)):
            return event == NO_EVENT
    return isinstance(entry, Winners)


def _needs_version_2(entry: Entry) -> bool:
    if isinstance(entry, EndDay):
        return entry.seat is not None
    return isinstance(entry, SwitchTracking | Convert | FinalScores)
