"""A record as lines of text, and the game that replaying them gives."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..engine.entries import Version
from ..engine.game import Step, apply
from ..engine.refusals import Refusal
from ..engine.state import State
from .encodings import codec_of
from .faults import Fault, Unreadable
from .leads import check_prefix
from .lexicon import INVISIBLE, fold
from .reader import read_line
from .remarks import MOST_REMARKS, is_remark
from .source import MAX_LINES, decode_lines, split_lines
from .titles import find_title_lines
from .versions import version_for
from .writer import write_line

Problem = Unreadable | Refusal


class Document(NamedTuple):
    """Lines are replayed up to the first that is refused. The entries read are in canonical
    form; every other line is kept as it came."""

    lines: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    # The index in `lines` of each step.
    step_lines: tuple[int, ...] = ()
    lines_read: int = 0
    problem: Problem | None = None
    # The indices of the lines at the top that were passed over as a title.
    titles: tuple[int, ...] = ()
    # The lines below the game's end that were passed over. They stay known while an edit leaves
    # them unread.
    remarks: tuple[str, ...] = ()

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else State()

    @property
    def unread(self) -> tuple[str, ...]:
        return self.lines[self.lines_read :]

    @property
    def text(self) -> str:
        """With the version that its entries need. Unread lines may need the one it came with."""
        lines = list(self.lines)
        if self.steps and isinstance(declared := self.steps[0].entry, Version):
            needed = version_for(step.entry for step in self.steps)
            if needed > declared.number or not self.unread:
                at = self.step_lines[0]
                lines[at] = write_line(Version(needed), read_line(lines[at], {}).comment)
        return "".join(f"{line}\n" for line in lines)

    def fact(self, key: str) -> str | None:
        """The value of the first `#: key value` comment."""
        prefix = f"#: {key} "
        found = (line[len(prefix) :] for line in self.lines if f"{line} ".startswith(prefix))
        return next(found, None)

    def head(self, count: int) -> "Document":
        """The first lines, at most those that were read."""
        count = min(count, self.lines_read)
        steps = len(self.steps)
        while steps and self.step_lines[steps - 1] >= count:
            steps -= 1
        titles = tuple(line for line in self.titles if line < count)
        lines = self.lines[:count]
        remarks = tuple(remark for remark in self.remarks if remark in lines)
        return Document(
            lines, self.steps[:steps], self.step_lines[:steps], count, None, titles, remarks
        )

    def spliced(self, start: int, stop: int, lines: Iterable[str]) -> "Document":
        """Replace `self.lines[start:stop]`. Only what follows `start` is replayed."""
        head = self.head(start)
        if len(head.steps) < 2:  # What counts as a title depends on the first entries.
            head = Document()
        new = [*self.lines[head.lines_read : start], *lines, *self.lines[stop:]]
        return head._extended(new, self.remarks)

    def _extended(self, new: Sequence[str], old_remarks: Sequence[str]) -> "Document":
        lines, steps, step_lines = list(self.lines), list(self.steps), list(self.step_lines)
        titles = self.titles if self.lines else tuple(find_title_lines(new))
        remarks = list(self.remarks)
        state, problem = self.state, None
        for line in new:
            if len(lines) in titles:
                lines.append(line)
                continue
            if state.result and _is_passed_over(line, remarks, state):
                if line not in remarks:
                    remarks.append(line)
                lines.append(line)
                continue
            if line in old_remarks:  # The end that it stood below has been taken back.
                lines.append(f"# {line}")
                continue
            try:
                entry, comment, prefix = read_line(line, state.names)
                check_prefix(prefix, entry, state)
                if entry is None:
                    lines.append(comment if _is_only_a_comment(line) else line)
                    continue
                if isinstance(entry, Version) and steps:
                    raise Unreadable(Fault.VERSION_NOT_FIRST)
                step = apply(state, entry)
            except (Unreadable, Refusal) as error:
                problem = error
                break
            step_lines.append(len(lines))
            lines.append(write_line(step.entry, comment))
            steps.append(step)
            state = step.after
        if not (steps or problem) and (text := _first_text(lines)) is not None:
            lines, titles, problem = lines[:text], (), Unreadable(Fault.NO_ENTRY)
        whole = (*lines, *new[len(lines) - len(self.lines) :])
        unread = whole[len(lines) :]
        remarks += [remark for remark in old_remarks if remark in unread]
        return Document(
            whole, tuple(steps), tuple(step_lines), len(lines), problem, titles, tuple(remarks)
        )


def _is_passed_over(line: str, remarks: Sequence[str], state: State) -> bool:
    if line in remarks:
        return True
    if _is_only_a_comment(line) or len(remarks) >= MOST_REMARKS:
        return False
    return is_remark(line, state.names)


def _is_only_a_comment(line: str) -> bool:
    return fold(line).lstrip(f" {INVISIBLE}")[:1] in ("", "#")


def _first_text(lines: Sequence[str]) -> int | None:
    return next((at for at, line in enumerate(lines) if not _is_only_a_comment(line)), None)


def replay_lines(lines: Iterable[str]) -> Document:
    return Document().spliced(0, 0, lines)


def replay_bytes(data: bytes, encoding: str | None = None) -> Document:
    """Raises `Unreadable` for a file refused whole, or one that cannot be decoded."""
    return replay_lines(decode_lines(data, encoding))


def replay_until_undecodable(data: bytes, encoding: str | None, problem: Unreadable) -> Document:
    """The game above the line that `problem` names. It is only to be read: the rest is garbled."""
    lines = split_lines(data.decode(codec_of(data, encoding), "replace"))
    if len(lines) > MAX_LINES:
        return Document(problem=Unreadable(Fault.TOO_MANY_LINES))
    above = problem.values["line"] - 1
    document = replay_lines(lines[:above])
    return document._replace(lines=tuple(lines), lines_read=above, problem=problem)
