"""The result of parsing the prompt's line."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.entries import Entry
from ..engine.game import Step
from ..engine.questions import Question
from ..record.document import Problem
from ..record.faults import Fault, Unreadable
from ..record.scanner import Token
from .matters import EntryKind, PendingEntry


class ParsedLine(NamedTuple):
    """What a line means at this point in the game: `steps`, a `question` or a `problem`."""

    # The pending entry that the line answers, if it answers one.
    pending: PendingEntry | None = None
    # What the line would do, if it is complete and legal.
    steps: tuple[Step, ...] | None = None
    comment: str = ""
    # The next question, if the line is legal but not complete.
    question: Question | None = None
    # Optional questions that the line could still go on to answer.
    extras: tuple[Question, ...] = ()
    problem: Problem | None = None
    # The whole words that were recognised, by where they start.
    tokens: Mapping[int, Token] = {}
    # How many characters were understood before the problem.
    understood: int = 0
    # Whether it holds answers to a long entry, which the screen shows as taken.
    has_answers: bool = False
    # Entries that stand for the answers before the question or the problem.
    so_far: tuple[Entry, ...] = ()
    last_answered: Question | None = None

    @property
    def kind(self) -> EntryKind | None:
        return self.pending.kind if self.pending else None

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(step.entry for step in self.steps or ())

    @property
    def is_unfinished(self) -> bool:
        """Whether the only problem is that the line stops too soon."""
        return isinstance(self.problem, Unreadable) and self.problem.fault == Fault.MISSING_WORD
