"""The lines that differ between two versions of a record."""

from collections.abc import Sequence
from typing import NamedTuple

from ..document import Document


def count_common_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """Return how many items the two share at the start, and how many more at the end."""
    shorter_length = min(len(old), len(new))
    at_start = 0
    while at_start < shorter_length and old[at_start] == new[at_start]:
        at_start += 1
    at_end = 0
    while at_start + at_end < shorter_length and old[-1 - at_end] == new[-1 - at_end]:
        at_end += 1
    return at_start, at_end


class Patch(NamedTuple):
    """Replaces the lines `old`, which begin at the index `start`, with the lines `new`."""

    start: int
    old: tuple[str, ...]
    new: tuple[str, ...]

    @classmethod
    def between(cls, old: Sequence[str], new: Sequence[str]) -> "Patch":
        """Return the smallest patch that turns `old` into `new`."""
        at_start, at_end = count_common_ends(old, new)
        removed = old[at_start : len(old) - at_end]
        added = new[at_start : len(new) - at_end]
        return cls(at_start, tuple(removed), tuple(added))

    def applied_to(self, document: Document) -> Document:
        return document.spliced(self.start, self.start + len(self.old), self.new)
