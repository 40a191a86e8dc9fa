"""The order of the questions, and the score."""

from collections.abc import Iterable
from random import Random

from .cases import Answer
from .kinds import KINDS
from .questions import QuizQuestion, make_question

# How many other questions come before a missed kind returns.
PAUSE = 3


class Sitting:
    """Every kind comes once a round. Missed kinds return between them, never two in a row."""

    def __init__(self, seed: int | None = None, missed: Iterable[str] = ()) -> None:
        self._dice = Random(seed)
        self._round: list[str] = []
        # The number of the question from which each missed kind is due, the earliest first.
        self._due = {kind: 1 for kind in missed if kind in KINDS}
        self.number = 0
        self.answered = 0
        self.right = 0
        self.given: Answer | None = None
        self.is_second_try = False
        self.question = self._draw(last="")

    @property
    def missed(self) -> list[str]:
        return list(self._due)

    @property
    def is_right(self) -> bool:
        return self.given == self.question.answer

    def give(self, answer: Answer) -> None:
        """Only the first answer to a question counts."""
        if self.given is not None:
            return
        self.given = answer
        self.answered += 1
        self.right += self.is_right
        self._due.pop(self.question.kind, None)
        if not self.is_right:
            self._due[self.question.kind] = self.number + PAUSE + 1

    def go_on(self) -> None:
        self.given = None
        self.question = self._draw(last=self.question.kind)

    def _draw(self, last: str) -> QuizQuestion:
        self.number += 1
        due = [kind for kind, number in self._due.items() if number <= self.number]
        if not self._round:
            fresh = [kind for kind in KINDS if kind not in self._due] or list(KINDS)
            self._round = self._dice.sample(fresh, len(fresh))
            self._round.sort(key=lambda kind: kind == last)
        kind = due[0] if due and not self.is_second_try else self._round[0]
        if kind in self._round:
            self._round.remove(kind)
        self.is_second_try = kind in self._due
        # A trap answered right would not show that the missed rule is now known.
        return make_question(kind, self._dice, may_trap=not self.is_second_try)
