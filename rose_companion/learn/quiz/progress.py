"""The order of the questions, and the score."""

from collections.abc import Collection, Iterable
from random import Random

from .cases import Answer
from .kinds import KINDS, kinds_for, part_of
from .questions import QuizQuestion, make_question

# How many other questions come before a missed kind returns.
QUESTIONS_BEFORE_RETRY = 3


class QuizRun:
    """A round goes from the basics to the events. Missed kinds return, never two in a row."""

    def __init__(
        self, seed: int | None = None, missed: Iterable[str] = (), house_rules: Collection[str] = ()
    ) -> None:
        self._dice, self._house_rules = Random(seed), house_rules
        self._kinds = kinds_for(house_rules)
        self._round: list[str] = []
        known = [kind for kind in dict.fromkeys(missed) if kind in KINDS]
        # The number of the question from which each missed kind is due, the earliest first.
        self._due = {kind: 1 for kind in known if kind in self._kinds}
        # Missed under other house rules. They wait for a table that plays them.
        self.kinds_set_aside = [kind for kind in known if kind not in self._kinds]
        self.number = 0
        self.answered_count = 0
        self.right_count = 0
        self.given_answer: Answer | None = None
        self.is_second_try = False
        self.question = self._draw()

    @property
    def missed_kinds(self) -> list[str]:
        return list(self._due)

    @property
    def is_right(self) -> bool:
        return self.given_answer == self.question.answer

    def give_answer(self, answer: Answer) -> None:
        """Only the first answer to a question counts."""
        if self.given_answer is not None:
            return
        self.given_answer = answer
        self.answered_count += 1
        self.right_count += self.is_right
        self._due.pop(self.question.kind, None)
        if not self.is_right:
            self._due[self.question.kind] = self.number + QUESTIONS_BEFORE_RETRY + 1

    def next_question(self) -> None:
        self.given_answer = None
        self.question = self._draw()

    def skip_part(self) -> None:
        """On to the round's next part. A question that is open is not counted."""
        self._fill_round()
        part = part_of(self._round[0] if self.is_second_try else self.question.kind)
        self._round = [kind for kind in self._round if part_of(kind) != part]
        self.number -= self.given_answer is None
        self.given_answer = None
        self.question = self._draw(may_repeat=False)

    def _fill_round(self) -> None:
        if not self._round:
            self._round = [kind for kind in self._kinds if kind not in self._due] or [*self._kinds]

    def _draw(self, may_repeat: bool = True) -> QuizQuestion:
        self.number += 1
        due = [kind for kind, number in self._due.items() if number <= self.number]
        self._fill_round()
        kind = due[0] if due and may_repeat and not self.is_second_try else self._round[0]
        if kind in self._round:
            self._round.remove(kind)
        self.is_second_try = kind in self._due
        # A trap answered right would not show that the missed rule is now known.
        return make_question(kind, self._dice, not self.is_second_try, self._house_rules)
