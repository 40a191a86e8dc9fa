"""An edit of the past, from the first change until every later entry fits again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..engine.effects import DayEnded, TimePassed
from ..engine.entries import Correct, EndDay, Entry, Join, Reveal
from ..engine.game import Step
from . import bookkeeping
from .document import Document
from .reader import read_line


class Edit(NamedTuple):
    """While `document` has a problem, its first unread line is an entry that no longer fits."""

    base: Document
    document: Document

    @classmethod
    def of(cls, document: Document) -> "Edit":
        return cls(document, document)

    @property
    def misfit_as_it_was(self) -> Step | None:
        """Lines after the misfit are untouched, so it is found by counting from the end."""
        line = len(self.base.lines) - len(self.document.unread)
        steps = dict(zip(self.base.step_lines, self.base.steps, strict=True))
        return steps.get(line) if self.document.unread else None

    @property
    def finished(self) -> Document:
        return bookkeeping.with_end_time(self.document)

    def inserting(self, line: int, entries: Sequence[Entry], comment: str = "") -> "Edit":
        return self._spliced(line, line, bookkeeping.lines_for(entries, comment))

    def replacing(self, line: int, entries: Sequence[Entry], comment: str = "") -> "Edit":
        """With no entries, the line is deleted. Its comment stays either way."""
        return self._spliced(
            line, line + 1, bookkeeping.lines_for(entries, comment or self._comment(line))
        )

    def replacing_all(self, lines: Sequence[int], entries: Sequence[Entry], comment: str) -> "Edit":
        """Any other lines between these stay, after the new ones."""
        span = range(lines[0], lines[-1] + 1)
        kept = [self.document.lines[at] for at in span if at not in lines]
        return self._spliced(
            span.start, span.stop, [*bookkeeping.lines_for(entries, comment), *kept]
        )

    def setting_the_rest_aside(self) -> "Edit":
        document = self.document
        rest = bookkeeping.set_aside(document.unread)
        return self._spliced(document.lines_read, len(document.lines), rest)

    def restoring(self, start: int) -> "Edit":
        """Read again the lines that were set aside from `start` on."""
        lines, stop = self.document.lines, start
        while stop < len(lines) and lines[stop].startswith(bookkeeping.UNREAD):
            stop += 1
        return self._spliced(
            start, stop, [n.removeprefix(bookkeeping.UNREAD) for n in lines[start:stop]]
        )

    def renaming(self, names: dict[str, str]) -> "Edit":
        lines = list(self.document.lines)
        for step, line in zip(self.document.steps, self.document.step_lines, strict=True):
            if isinstance(step.entry, Join):
                (lines[line],) = bookkeeping.lines_for(
                    [Join(step.entry.seat, names[step.entry.seat])]
                )
        return self._spliced(0, len(lines), lines)

    def holding_the_day_open(self, hour: int) -> "Edit":
        """The last day to end did not: after its last turn the clock stood at `hour`."""
        steps = zip(reversed(self.document.steps), reversed(self.document.step_lines), strict=True)
        step, line = next((step, line) for step, line in steps if step.find(DayEnded))
        if isinstance(step.entry, EndDay):
            return self.replacing(line, [Correct("hour", hour)])
        time = step.find(TimePassed)
        start = hour - (time.after - time.before if time else 0)
        edit = self.inserting(line, [Correct("hour", max(0, start))])
        return edit if start >= 0 else edit.inserting(line + 2, [Correct("hour", hour)])

    def with_reveal_changed(self, seat: str, wrong: str, right: str) -> "Edit":
        index = revealing_step(self.document, seat, wrong)
        entry = self.document.steps[index].entry
        if isinstance(entry, Reveal):
            entry = Reveal(tuple((s, right if s == seat else m) for s, m in entry.colours))
        elif isinstance(entry, Correct) and isinstance(entry.value, tuple):
            entry = replace(entry, value=tuple(right if m == wrong else m for m in entry.value))
        return self.replacing(self.document.step_lines[index], [entry])

    def _comment(self, line: int) -> str:
        text = self.document.lines[line]
        if line < self.document.lines_read:
            return read_line(text, {}).comment
        return "#" + text.partition("#")[2].rstrip() if "#" in text else ""

    def _spliced(self, start: int, stop: int, lines: Sequence[str]) -> "Edit":
        changed = self.document.spliced(start, stop, lines)
        return Edit(self.base, bookkeeping.past_old_headings(changed, self.base))


def revealing_step(document: Document, seat: str, monk: str) -> int:
    """The last entry to say that this player revealed this colour."""

    def says_so(entry: Entry) -> bool:
        if isinstance(entry, Correct) and (entry.field, entry.subject) == ("revealed", seat):
            return isinstance(entry.value, tuple) and monk in entry.value
        return isinstance(entry, Reveal) and (seat, monk) in entry.colours

    return max(index for index, step in enumerate(document.steps) if says_so(step.entry))
