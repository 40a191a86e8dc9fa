"""A record as lines of text, and the game that replaying them gives."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..engine.entries import Version
from ..engine.game import Step, apply
from ..engine.refusals import Refusal
from ..engine.state import State
from .faults import Fault, Unreadable
from .leads import check_lead
from .lexicon import INVISIBLE, fold
from .reader import read_line
from .source import source_of
from .titles import titles_in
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
    # The encoding that was assumed, if these lines came from bytes that were not Unicode.
    assumed: str | None = None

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
        return Document(lines, self.steps[:steps], self.step_lines[:steps], count, None, titles)

    def spliced(self, start: int, stop: int, lines: Iterable[str]) -> "Document":
        """Replace `self.lines[start:stop]`. Only what follows `start` is replayed."""
        head = self.head(start)
        if len(head.steps) < 2:  # What counts as a title depends on the first entries.
            head = Document()
        return head._extended([*self.lines[head.lines_read : start], *lines, *self.lines[stop:]])

    def _extended(self, new: Sequence[str]) -> "Document":
        lines, steps, step_lines = list(self.lines), list(self.steps), list(self.step_lines)
        titles = self.titles if self.lines else tuple(titles_in(new))
        state, problem = self.state, None
        for line in new:
            if len(lines) in titles:
                lines.append(line)
                continue
            try:
                entry, comment, lead = read_line(line, state.names)
                check_lead(lead, entry, state)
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
        return Document(whole, tuple(steps), tuple(step_lines), len(lines), problem, titles)


def _is_only_a_comment(line: str) -> bool:
    return fold(line).lstrip(f" {INVISIBLE}")[:1] in ("", "#")


def _first_text(lines: Sequence[str]) -> int | None:
    return next((at for at, line in enumerate(lines) if not _is_only_a_comment(line)), None)


def replay_lines(lines: Iterable[str]) -> Document:
    return Document().spliced(0, 0, lines)


def replay_bytes(data: bytes) -> Document:
    """Raises `Unreadable` for a file refused whole."""
    lines, assumed = source_of(data)
    return replay_lines(lines)._replace(assumed=assumed)
