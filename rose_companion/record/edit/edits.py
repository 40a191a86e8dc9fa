"""An edit of the past, from the first change until every later entry fits again."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...engine.conflicts import check_step
from ...engine.day_scores import is_a_days_score, is_scoring
from ...engine.effects import DayEnded, TimePassed
from ...engine.entries import Correct, EndDay, Entry, Join, Reveal
from ...engine.flows import passes
from ...engine.game import Step
from ...engine.refusals import Refusal
from ..document import Document
from ..parse.reader import read_line
from ..writer import write_line
from . import bookkeeping
from .clue_changes import parse_clue_changes


class Edit(NamedTuple):
    """A record before an edit and as edited so far. Each method that changes it returns a copy.

    While `document` has a problem, its first unread line is a *broken entry*: a later entry that
    the edit has made impossible. A `line` is always an index into the lines of `document`.
    """

    base: Document
    document: Document

    @classmethod
    def of(cls, document: Document) -> "Edit":
        """Start an edit that has changed nothing yet."""
        return cls(document, document)

    @property
    def original_broken_step(self) -> Step | None:
        """The step that the broken entry made before the edit, if there is such an entry."""
        if not self.document.unread:
            return None
        index = self.index_in_base(self.document.lines_read)
        if index is None:
            return None
        return self.base.steps[index]

    def index_in_base(self, line: int) -> int | None:
        """Return the index of the step that this line made before the edit, if it made one.

        The answer is right only if no line below this one has been added or removed.
        """
        old_line = line - self._lines_added
        step_lines = self.base.step_lines
        index = bisect_left(step_lines, old_line)
        if index < len(step_lines) and step_lines[index] == old_line:
            return index
        return None

    def line_of_base_step(self, index: int) -> int:
        """Return the line where a step of `base` now stands. The reverse of `index_in_base`."""
        return self.base.step_lines[index] + self._lines_added

    @property
    def _lines_added(self) -> int:
        return len(self.document.lines) - len(self.base.lines)

    @property
    def finished(self) -> Document:
        """The document to save."""
        if self.base.state.result and self.document.state.result:
            return self.document  # It ended before this edit, whether or not it says when.
        return bookkeeping.with_end_time(self.document)

    def inserting(self, line: int, entries: Sequence[Entry], comment: str = "") -> "Edit":
        return self._spliced(line, line, bookkeeping.lines_for(entries, comment))

    def replacing(self, line: int, entries: Sequence[Entry], comment: str = "") -> "Edit":
        """Replace the line's entry, or delete it if `entries` is empty.

        Its comment stays, unless a new one is given.
        """
        new_lines = bookkeeping.lines_for(entries, comment or self._comment_on(line))
        return self._spliced(line, line + 1, new_lines)

    def replacing_all(self, lines: Sequence[int], entries: Sequence[Entry], comment: str) -> "Edit":
        """Replace several lines. Any others between them are kept, after the new ones."""
        start = lines[0]
        stop = lines[-1] + 1
        kept = [self.document.lines[line] for line in range(start, stop) if line not in lines]
        return self._spliced(start, stop, bookkeeping.lines_for(entries, comment) + kept)

    def commenting_out(self, line: int) -> "Edit":
        return self._spliced(line, line + 1, [f"# {self.document.lines[line]}"])

    def setting_the_rest_aside(self) -> "Edit":
        """Turn all the unread lines into comments that `restoring` can bring back."""
        document = self.document
        rest = bookkeeping.set_aside(document.unread)
        return self._spliced(document.lines_read, len(document.lines), rest)

    def restoring(self, start: int) -> "Edit":
        """Read again the lines that were set aside from `start` on."""
        restored = []
        for text in self.document.lines[start:]:
            if not text.startswith(bookkeeping.UNREAD_PREFIX):
                break
            restored.append(text.removeprefix(bookkeeping.UNREAD_PREFIX))
        return self._spliced(start, start + len(restored), restored)

    def renaming(self, names: dict[str, str]) -> "Edit":
        """Give each seat its name from `names`."""
        lines = list(self.document.lines)
        for line, step in self.document.lines_and_steps():
            if isinstance(step.entry, Join):
                seat = step.entry.seat
                lines[line] = write_line(Join(seat, names[seat]))
        return self._spliced(0, len(lines), lines)

    def holding_the_day_open(self, hour: int) -> "Edit":
        """Correct the clock so that the last day to end stands at `hour` after its last turn."""
        day_ends = [
            (line, step) for line, step in self.document.lines_and_steps() if step.find(DayEnded)
        ]
        line, step = day_ends[-1]
        if isinstance(step.entry, EndDay):
            return self.replacing(line, [Correct("hour", hour)])
        time_passed = step.find(TimePassed)
        hours_of_turn = time_passed.after - time_passed.before if time_passed else 0
        if hours_of_turn <= hour:
            return self.inserting(line, [Correct("hour", hour - hours_of_turn)])
        # The clock cannot start below 0, so it is corrected again after the turn.
        edit = self.inserting(line, [Correct("hour", 0)])
        return edit.inserting(line + 2, [Correct("hour", hour)])

    def with_reveal_changed(self, seat: str, wrong: str, right: str) -> "Edit":
        """Record that this player revealed the monk `right`, and not the monk `wrong`."""
        index = revealing_step(self.document, seat, wrong)
        entry = self.document.steps[index].entry
        if isinstance(entry, Reveal):
            colours = [(owner, right if owner == seat else monk) for owner, monk in entry.colours]
            entry = Reveal(tuple(colours))
        elif isinstance(entry, Correct) and isinstance(entry.value, tuple):
            monks = [right if monk == wrong else monk for monk in entry.value]
            entry = replace(entry, value=tuple(monks))
        return self.replacing(self.document.step_lines[index], [entry])

    def _comment_on(self, line: int) -> str:
        text = self.document.lines[line]
        if line < self.document.lines_read:
            return read_line(text, {}).comment
        if "#" not in text:
            return ""
        return text[text.index("#") :].rstrip()

    def _spliced(self, start: int, stop: int, lines: Sequence[str]) -> "Edit":
        changed = self.document.spliced(start, stop, lines)
        edit = Edit(self.base, bookkeeping.comment_out_stale_headings(changed, self.base))
        first_untouched = start + len(lines)
        edit = edit._with_clues_added_up_again(first_untouched)
        return edit._stopped_at_a_new_conflict(first_untouched)

    def _stopped_at_a_new_conflict(self, first_line: int) -> "Edit":
        """Treat as broken the first entry from `first_line` on that the edit puts in conflict.

        A record may keep the conflicts that it had, but an edit must not add one.
        """
        document = self.document
        for line, step in document.lines_and_steps():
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
        """Recompute each total of clues from `first_line` on that was typed as a change."""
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
            text = write_line(replace(entry, value=clues), self._comment_on(line))
            if text != document.lines[line]:
                document = document.spliced(line, line + 1, [text])
        return Edit(self.base, document)


def _clue_changes(document: Document) -> list[tuple[int, int]]:
    """Return the index of each step whose clues were typed as a change, with that change."""
    indexed_changes = []
    # A day's changes are noted on the line that scores it, below the lines that they are about.
    days_changes: dict[str, int] = {}
    for index in reversed(range(len(document.steps))):
        step = document.steps[index]
        if is_scoring(step):
            days_changes = parse_clue_changes(document.lines[document.step_lines[index]])
        elif not is_a_days_score(step):
            days_changes = {}
        for monk, change in days_changes.items():
            if step.entry == Correct("clues", step.before.clues[monk] + change, monk):
                indexed_changes.append((index, change))
    return sorted(indexed_changes)


def revealing_step(document: Document, seat: str, monk: str) -> int:
    """Return the index of the last step to say that this player revealed this monk."""

    def reveals_the_monk(entry: Entry) -> bool:
        if isinstance(entry, Correct) and entry.field == "revealed" and entry.subject == seat:
            return isinstance(entry.value, tuple) and monk in entry.value
        return isinstance(entry, Reveal) and (seat, monk) in entry.colours

    return max(index for index, step in enumerate(document.steps) if reveals_the_monk(step.entry))
