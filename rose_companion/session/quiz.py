"""The quiz, with what was missed remembered from one sitting to the next."""

from ..learn.quiz.cases import Answer
from ..learn.quiz.sitting import Sitting
from .companion import Companion


class Quiz(Sitting):
    def __init__(self, companion: Companion, seed: int | None = None) -> None:
        super().__init__(seed, companion.settings.quiz_missed)
        self._companion = companion

    def give(self, answer: Answer) -> None:
        super().give(answer)
        if self.missed != list(self._companion.settings.quiz_missed):
            self._companion.change_settings(quiz_missed=self.missed)
