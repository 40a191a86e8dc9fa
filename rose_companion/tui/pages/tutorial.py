"""The tutorial: its list of lessons, and a lesson played on the real game screen."""

from functools import partial

from ...content.lessons import Lesson, LessonStep, lessons
from ...engine.game import Step
from ...learn.tutorial import is_what_was_asked, next_lesson, steps_before
from ...prompt.options import Option
from ...prompt.position import Position
from ...prompt.reading import Reading
from ...text.narration import narrate
from ..kit.form import Form
from ..kit.lines import Line, Span, fit, indent, on, paragraph, wrap
from ..kit.page import Host, Shortcut, margins
from .prompting import PromptPage


class TutorialPage(Form):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.focused = next_lesson(host.settings.lessons_done).id

    def title(self) -> str:
        return self.words.say("Tutorial")

    def body(self, width: int, height: int) -> list[Line]:
        say, done = self.words.say, self.host.settings.lessons_done
        about = say("About ten minutes, and you need no board. Stop or skip at any time.")
        language = self.words.language
        rows = [
            self.button(
                lesson.id,
                f"{'✓' if lesson.id in done else ' '} {number}  {lesson.title[language]}",
                partial(self._start, lesson),
                min(width, 44),
            )
            for number, lesson in enumerate(lessons(), 1)
        ]
        return [[], *paragraph(about, width, "dim"), [], *rows]

    def _start(self, lesson: Lesson) -> None:
        self.host.open(LessonPage(self, lesson))

    def go_on_from(self, lesson: Lesson) -> None:
        self.host.return_to(self)
        later = lessons()[lessons().index(lesson) + 1 :]
        if later:
            self.focused = later[0].id
            self._start(later[0])
        else:
            self.close()
            self.host.notice = self.words.say(
                "That was the last lesson. Try the quiz, or a real game."
            )


class LessonPage(PromptPage):
    def __init__(self, tutorial: TutorialPage, lesson: Lesson) -> None:
        self.tutorial, self.lesson, self.index = tutorial, lesson, 0
        # The last entry that was legal but not the one asked for.
        self.wrong: Step | None = None
        super().__init__(tutorial.host, Position(()))
        self.shows_event = lesson.shows_event
        self._show_step()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    def _show_step(self) -> None:
        self.prompt.is_listening = self.step.task is not None
        self.prompt.move_to(Position(steps_before(self.lesson, self.index, self.words.language)))

    def _advance(self) -> None:
        self.wrong = None
        if self.index + 1 < len(self.lesson.steps):
            self.index += 1
            self._show_step()
            return
        done = dict.fromkeys([*self.host.settings.lessons_done, self.lesson.id])
        self.host.change_settings(lessons_done=list(done))
        self.tutorial.go_on_from(self.lesson)

    def settings_changed(self) -> None:
        super().settings_changed()
        self._show_step()

    @property
    def text(self) -> str | None:
        return self.prompt.text if self.step.task else None

    def commit(self, reading: Reading) -> bool:
        self.queue = []
        if reading.steps:
            last = reading.steps[-1]
            if is_what_was_asked(self.lesson, self.index, self.words.language, last.after):
                self._advance()
            else:
                self.wrong = last
        return True

    def correct(self, *entry: str) -> None:
        """There is no real board here to disagree with."""

    def page_options(self, reading: Reading) -> list[Option]:
        return [] if self.step.task else [Option(self.words.say("Go on"), command="next")]

    def command(self, name: str) -> None:
        self._advance()

    def status(self) -> Span:
        number = lessons().index(self.lesson) + 1
        label = self.words.say("Lesson {number}/{count}", number=number, count=len(lessons()))
        return Span(f" {label} ", "foreseen")

    def hint(self) -> str:
        task = self.step.task
        return (
            self.words.say("Type {keys} and Enter.", keys=task.keys)
            if task
            else self.words.say("Press Enter.")
        )

    def banners(self, width: int) -> list[Line]:
        words, task = self.words, self.step.task
        margin, inner = margins(width)
        spans = [Span(self.step.say[words.language])]
        if task and self.wrong:
            told = narrate(self.wrong, words, with_day_end=False)[:2]
            outcome = words.say(
                "Not quite. This is what that would do. {entry}",
                entry=words.sentences(s.text for s in told),
            )
            spans = [Span(f"✗ {outcome}{words.gap}", "warning"), Span(task.why[words.language])]
        return [on("lesson", fit(line, width)) for line in indent(wrap(spans, inner), margin)]

    def shortcuts(self) -> list[Shortcut]:
        say = self.words.say
        return [
            *(self.line_shortcuts() or [Shortcut("escape", say("Lessons"), self.close)]),
            self.rules_shortcut(),
            self.language_shortcut(),
            Shortcut(
                "ctrl+n", say("Skip this lesson"), lambda: self.tutorial.go_on_from(self.lesson)
            ),
            *self.peek_shortcut(),
        ]
