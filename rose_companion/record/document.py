"""A record as lines of text, and the game that replaying them gives."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..engine.entries import Version
from ..engine.game import Step, apply
from ..engine.refusals import Refusal
from ..engine.state import State
from .catch_up_mark import is_marked
from .faults import Fault, Unreadable
from .parse.encodings import codec_of
from .parse.lexicon import INVISIBLE, fold
from .parse.line_prefixes import check_prefix
from .parse.reader import read_line
from .parse.remarks import MAX_REMARKS, is_remark
from .parse.source import MAX_LINES, decode_lines, split_lines
from .parse.titles import find_title_lines
from .versions import version_for
from .writer import write_line

Problem = Unreadable | Refusal


class Document(NamedTuple):
    """A record's lines, replayed up to the first that is refused.

    The entries that were read are held in canonical form. Every other line is kept as it came.
    """

    lines: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    # The index in `lines` of each step.
    step_lines: tuple[int, ...] = ()
    lines_read: int = 0
    # Why the first unread line was refused.
    problem: Problem | None = None
    # The indexes of the lines at the top that were skipped as a title.
    titles: tuple[int, ...] = ()
    # The lines below the game's end that were skipped as remarks. They stay known while an edit
    # leaves them unread.
    remarks: tuple[str, ...] = ()

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else State()

    @property
    def unread(self) -> tuple[str, ...]:
        return self.lines[self.lines_read :]

    @property
    def text(self) -> str:
        """The text to save, whose `rose` line has the lowest version that its entries need."""
        lines = list(self.lines)
        first_entry = self.steps[0].entry if self.steps else None
        if isinstance(first_entry, Version):
            needed = version_for(step.entry for step in self.steps)
            # Unread lines may need the version that the file came with, so it is not lowered.
            if needed > first_entry.number or not self.unread:
                index = self.step_lines[0]
                comment = read_line(lines[index], {}).comment
                lines[index] = write_line(Version(needed), comment)
        return "".join(f"{line}\n" for line in lines)

    def lines_and_steps(self) -> list[tuple[int, Step]]:
        """Return each step, preceded by the index of its line."""
        return list(zip(self.step_lines, self.steps, strict=True))

    def fact(self, key: str) -> str | None:
        """Return the value of the first `#: key value` comment."""
        prefix = f"#: {key} "
        for line in self.lines:
            if line.startswith("#:") and is_fact(line, key):
                return line[len(prefix) :]
        return None

    def head(self, line_count: int) -> "Document":
        """Return the document of the first lines, but of no more than were read."""
        line_count = min(line_count, self.lines_read)
        step_count = bisect_left(self.step_lines, line_count)
        lines = self.lines[:line_count]
        return Document(
            lines=lines,
            steps=self.steps[:step_count],
            step_lines=self.step_lines[:step_count],
            lines_read=line_count,
            titles=tuple(index for index in self.titles if index < line_count),
            remarks=tuple(remark for remark in self.remarks if remark in lines),
        )

    def spliced(self, start: int, stop: int, lines: Iterable[str]) -> "Document":
        """Return a copy with `self.lines[start:stop]` replaced, replaying only from `start`."""
        head = self.head(start)
        if len(head.steps) < 2:  # What counts as a title depends on the first entries.
            head = Document()
        rest = [*self.lines[head.lines_read : start], *lines, *self.lines[stop:]]
        return _Replayer(head, rest, self.remarks).replay()


class _Replayer:
    """Builds a document by replaying more lines after one that was read to its end."""

    def __init__(
        self, head: Document, new_lines: Sequence[str], old_remarks: Sequence[str]
    ) -> None:
        self._head = head
        self._new_lines = new_lines
        self._old_remarks = old_remarks
        self._read_lines = list(head.lines)
        self._steps = list(head.steps)
        self._step_lines = list(head.step_lines)
        self._remarks = list(head.remarks)
        self._state = head.state
        self._titles = head.titles if head.lines else tuple(find_title_lines(new_lines))

    def replay(self) -> Document:
        problem = self._read_until_problem()
        if not self._steps and not problem:
            problem = self._refuse_title_without_entries()
        new_lines_read = len(self._read_lines) - len(self._head.lines)
        unread = self._new_lines[new_lines_read:]
        unread_remarks = [remark for remark in self._old_remarks if remark in unread]
        return Document(
            lines=(*self._read_lines, *unread),
            steps=tuple(self._steps),
            step_lines=tuple(self._step_lines),
            lines_read=len(self._read_lines),
            problem=problem,
            titles=self._titles,
            remarks=(*self._remarks, *unread_remarks),
        )

    def _read_until_problem(self) -> Problem | None:
        for line in self._new_lines:
            try:
                self._read_lines.append(self._read(line))
            except (Unreadable, Refusal) as problem:
                return problem
        return None

    def _read(self, line: str) -> str:
        """Replay the next line, and return it as the document will hold it."""
        index = len(self._read_lines)
        if index in self._titles:
            return line
        if self._state.result and self._is_remark(line):
            if line not in self._remarks:
                self._remarks.append(line)
            return line
        if line in self._old_remarks:  # The end that it stood below has been taken back.
            return f"# {line}"

        entry, comment, prefix = read_line(line, self._state.names)
        check_prefix(prefix, entry, self._state)
        if entry is None:
            return comment if _is_blank_or_comment(line) else line
        if isinstance(entry, Version) and self._steps:
            raise Unreadable(Fault.VERSION_NOT_FIRST)
        step = apply(self._state, entry)
        if is_marked(entry, comment):
            step = step._replace(is_catch_up=True)
        self._steps.append(step)
        self._step_lines.append(index)
        self._state = step.after
        return write_line(step.entry, comment)

    def _is_remark(self, line: str) -> bool:
        if line in self._remarks:
            return True
        if _is_blank_or_comment(line) or len(self._remarks) >= MAX_REMARKS:
            return False
        return is_remark(line, self._state.names)

    def _refuse_title_without_entries(self) -> Unreadable | None:
        """Stop at the first line of text, if there is one. With no entry below, it is no title."""
        for index, line in enumerate(self._read_lines):
            if not _is_blank_or_comment(line):
                del self._read_lines[index:]
                self._titles = ()
                return Unreadable(Fault.NO_ENTRY)
        return None


def is_fact(line: str, key: str) -> bool:
    """Return whether the line is a `#: key value` comment. The value may be missing."""
    return line == f"#: {key}" or line.startswith(f"#: {key} ")


def _is_blank_or_comment(line: str) -> bool:
    text = fold(line).lstrip(f" {INVISIBLE}")
    return not text or text.startswith("#")


def replay_lines(lines: Iterable[str]) -> Document:
    return Document().spliced(0, 0, lines)


def replay_bytes(data: bytes, encoding: str | None = None) -> Document:
    """Replay a file's content. Raise `Unreadable` if it is too big or cannot be decoded."""
    return replay_lines(decode_lines(data, encoding))


def replay_until_undecodable(data: bytes, encoding: str | None, problem: Unreadable) -> Document:
    """Replay the lines above the one that `problem` names.

    The result must never be saved, since the remaining lines are garbled.
    """
    lines = split_lines(data.decode(codec_of(data, encoding), "replace"))
    if len(lines) > MAX_LINES:
        return Document(problem=Unreadable(Fault.TOO_MANY_LINES))
    good_line_count = problem.values["line"] - 1
    document = replay_lines(lines[:good_line_count])
    return document._replace(lines=tuple(lines), lines_read=good_line_count, problem=problem)
