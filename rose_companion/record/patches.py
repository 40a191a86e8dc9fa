"""The lines that differ between two versions of a record."""

from collections.abc import Sequence
from typing import NamedTuple

from .document import Document


def count_common_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """How many items the two have in common at the start, and then at the end."""
    start, end, shorter = 0, 0, min(len(old), len(new))
    while start < shorter and old[start] == new[start]:
        start += 1
    while end < shorter - start and old[-1 - end] == new[-1 - end]:
        end += 1
    return start, end


class Patch(NamedTuple):
    start: int
    old: tuple[str, ...]
    new: tuple[str, ...]

    @classmethod
    def between(cls, old: Sequence[str], new: Sequence[str]) -> "Patch":
        start, end = count_common_ends(old, new)
        return cls(start, tuple(old[start : len(old) - end]), tuple(new[start : len(new) - end]))

    def applied_to(self, document: Document) -> Document:
        return document.spliced(self.start, self.start + len(self.old), self.new)
