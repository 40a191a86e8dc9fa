"""An edit of the past, from the first change until every later entry fits again."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..engine.conflicts import check_step
from ..engine.day_scores import is_a_days_score, is_scoring
from ..engine.effects import DayEnded, TimePassed
from ..engine.entries import Correct, EndDay, Entry, Join, Reveal
from ..engine.flows import passes
from ..engine.game import Step
from ..engine.refusals import Refusal
from . import bookkeeping
from .clue_changes import parse_clue_changes
from .document import Document
from .reader import read_line
from .writer import write_line


class Edit(NamedTuple):
    """While `document` has a problem, its first unread line is an entry that no longer fits."""

    base: Document
    document: Document

    @classmethod
    def of(cls, document: Document) -> "Edit":
        return cls(document, document)

    @property
    def original_broken_step(self) -> Step | None:
        index = self.index_in_base(self.document.lines_read) if self.document.unread else None
        return None if index is None else self.base.steps[index]

    def index_in_base(self, line: int) -> int | None:
        """Which step a line made before the edit. No line after it may have come or gone."""
        old_line = line - self._lines_added
        index = bisect_left(self.base.step_lines, old_line)
        return index if old_line in self.base.step_lines[index : index + 1] else None

    def line_of_base_step(self, index: int) -> int:
        return self.base.step_lines[index] + self._lines_added

    @property
    def _lines_added(self) -> int:
        return len(self.document.lines) - len(self.base.lines)

    @property
    def finished(self) -> Document:
        if self.base.state.result and self.document.state.result:
            return self.document  # It ended before this edit, whether or not it says when.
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

    def commenting_out(self, line: int) -> "Edit":
        return self._spliced(line, line + 1, [f"# {self.document.lines[line]}"])

    def setting_the_rest_aside(self) -> "Edit":
        document = self.document
        rest = bookkeeping.set_aside(document.unread)
        return self._spliced(document.lines_read, len(document.lines), rest)

    def restoring(self, start: int) -> "Edit":
        """Read again the lines that were set aside from `start` on."""
        lines, stop = self.document.lines, start
        while stop < len(lines) and lines[stop].startswith(bookkeeping.UNREAD_PREFIX):
            stop += 1
        return self._spliced(
            start, stop, [n.removeprefix(bookkeeping.UNREAD_PREFIX) for n in lines[start:stop]]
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
        edit = Edit(self.base, bookkeeping.comment_out_stale_headings(changed, self.base))
        first_untouched = start + len(lines)
        edit = edit._with_clues_added_up_again(first_untouched)
        return edit._stopped_at_a_new_conflict(first_untouched)

    def _stopped_at_a_new_conflict(self, first_line: int) -> "Edit":
        """A record may keep the conflicts that it had, but an edit must not add one."""
        document = self.document
        for line, step in zip(document.step_lines, document.steps, strict=True):
            if line < first_line:
                continue
            try:
                check_step(step)
            except Refusal as refusal:
                index = self.index_in_base(line)
                if index is not None and passes(check_step, self.base.steps[index]):
                    stopped = document.head(line)._replace(lines=document.lines, problem=refusal)
                    return Edit(self.base, stopped)
        return self

    def _with_clues_added_up_again(self, first_line: int) -> "Edit":
        """Where a later day gave a monk's clues as a change, the change holds and not the sum."""
        document = self.document
        for index, change in _clue_changes(self.base):
            line = self.line_of_base_step(index)
            entry = self.base.steps[index].entry
            assert isinstance(entry, Correct) and entry.subject
            if not first_line <= line < document.lines_read:
                continue
            if not document.lines[line].startswith(f"set clues {entry.subject} "):
                continue
            clues = max(0, document.head(line).state.clues[entry.subject] + change)
            text = write_line(replace(entry, value=clues), self._comment(line))
            if text != document.lines[line]:
                document = document.spliced(line, line + 1, [text])
        return Edit(self.base, document)


def _clue_changes(document: Document) -> list[tuple[int, int]]:
    """The index of each step whose clues were typed as a change, with that change."""
    found = []
    changes: dict[str, int] = {}
    for index in reversed(range(len(document.steps))):
        step = document.steps[index]
        if is_scoring(step):
            changes = parse_clue_changes(document.lines[document.step_lines[index]])
        elif not is_a_days_score(step):
            changes = {}
        for monk, change in changes.items():
            if step.entry == Correct("clues", step.before.clues[monk] + change, monk):
                found.append((index, change))
    return sorted(found)


def revealing_step(document: Document, seat: str, monk: str) -> int:
    """The last entry to say that this player revealed this colour."""

    def says_so(entry: Entry) -> bool:
        if isinstance(entry, Correct) and (entry.field, entry.subject) == ("revealed", seat):
            return isinstance(entry.value, tuple) and monk in entry.value
        return isinstance(entry, Reveal) and (seat, monk) in entry.colours

    return max(index for index, step in enumerate(document.steps) if says_so(step.entry))
