"""A record as lines of text, and the game that replaying them gives."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..engine.entries import Version
from ..engine.game import Step, apply
from ..engine.refusals import Refusal
from ..engine.state import State
from .faults import Fault, Unreadable
from .reader import read_line
from .writer import write_line

Problem = Unreadable | Refusal


class Document(NamedTuple):
    """Lines are replayed up to the first that is refused. Those read are in canonical form;
    that one and the rest are kept exactly as they came."""

    lines: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    # The index in `lines` of each step.
    step_lines: tuple[int, ...] = ()
    lines_read: int = 0
    problem: Problem | None = None

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else State()

    @property
    def unread(self) -> tuple[str, ...]:
        return self.lines[self.lines_read :]

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self.lines)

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
        return Document(self.lines[:count], self.steps[:steps], self.step_lines[:steps], count)

    def spliced(self, start: int, stop: int, lines: Iterable[str]) -> "Document":
        """Replace `self.lines[start:stop]`. Only what follows `start` is replayed."""
        head = self.head(start)
        return head._extended([*self.lines[head.lines_read : start], *lines, *self.lines[stop:]])

    def _extended(self, new: Sequence[str]) -> "Document":
        lines, steps, step_lines = list(self.lines), list(self.steps), list(self.step_lines)
        state, problem = self.state, None
        for line in new:
            try:
                entry, comment = read_line(line, state.names)
                if entry is None:
                    lines.append(comment)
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
        unread = new[len(lines) - len(self.lines) :]
        return Document((*lines, *unread), tuple(steps), tuple(step_lines), len(lines), problem)


def replay_lines(lines: Iterable[str]) -> Document:
    return Document().spliced(0, 0, lines)
