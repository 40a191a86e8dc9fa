"""The tutorial: a session with a script, played on the real prompt."""

from ..content.lessons import Lesson, LessonStep, lessons
from ..engine.game import Step
from ..learn.lesson_boards import is_what_was_asked, steps_before
from ..prompt.commands import Order
from ..prompt.matters import PAUSE, Matter, matters_at
from ..prompt.options import Option
from ..prompt.position import Position
from ..prompt.prompt import Submission
from ..prompt.reading import Reading
from ..text.narration import narrate
from ..text.words import Words
from .companion import Companion
from .prompting import Prompting


class Tutorial(Prompting):
    """It goes from lesson to lesson, and is done after the last."""

    def __init__(self, companion: Companion, lesson: Lesson) -> None:
        self.lesson, self._index = lesson, 0
        # The last entry that was legal but not the one asked for.
        self._wrong: Step | None = None
        super().__init__(companion, Position(()))
        self._show_step()

    @property
    def words(self) -> Words:
        """The lessons name our keys, whatever the table's own box has."""
        return self.companion.words.with_our_keys

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self._index]

    @property
    def number(self) -> int:
        return lessons().index(self.lesson) + 1

    @property
    def takes_text(self) -> bool:
        return self.step.task is not None

    def speech(self) -> tuple[str, str]:
        """What a wrong move would have done, if one was tried, and what the lesson says."""
        words, task = self.words, self.step.task
        if not (task and self._wrong):
            return "", words.prose(self.step.say)
        told = words.sentences(s.text for s in narrate(self._wrong, words, with_day_end=False)[:2])
        outcome = words.say("Not quite. This is what that would do. {entry}", entry=told)
        return outcome, words.prose(task.why)

    def skip_lesson(self) -> None:
        if later := lessons()[self.number :]:
            self.lesson, self._index, self._wrong = later[0], 0, None
            self.prompt.dismissed = set()
            self._show_step()
            self.clear()
        else:
            self.is_done = True
            self.companion.notice = self.words.say(
                "That was the last lesson. Try the quiz, or a real game."
            )

    def correct(self, *entry: str) -> None:
        """There is no real board here to disagree with."""

    def _show_step(self) -> None:
        self._prompt.move_to(Position(steps_before(self.lesson, self._index, self.words.language)))

    def _follow_language(self) -> None:
        super()._follow_language()
        self._show_step()

    def _advance(self) -> None:
        self._wrong = None
        if self._index + 1 < len(self.lesson.steps):
            self._index += 1
            self._show_step()
            return
        done = dict.fromkeys([*self.companion.settings.lessons_done, self.lesson.id])
        self.companion.change_settings(lessons_done=list(done))
        self.skip_lesson()

    def _matters(self, position: Position) -> list[Matter]:
        return matters_at(position) if self.step.task else [PAUSE]

    def _more_options(self, reading: Reading, text: str) -> list[Option]:
        return [] if self.step.task else [Option(self.words.say("Go on"), command=Order.GO_ON)]

    def _obey(self, order: Order) -> None:
        self._advance()

    def _hint(self) -> str:
        if task := self.step.task:
            return self.words.say("Type {keys} and Enter.", keys=task.keys)
        return self.words.say("Press Enter.")

    def _commit(self, submission: Submission) -> bool:
        self.queue.clear()
        for last in (submission.reading.steps or ())[-1:]:
            if is_what_was_asked(self.lesson, self._index, self.words.language, last.after):
                self._advance()
            else:
                self._wrong = last
        return True
