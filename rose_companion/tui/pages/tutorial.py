"""The tutorial: its list of lessons, and a lesson played on the real game screen."""

from functools import partial

from ...content.lessons import Lesson, lessons
from ...learn.lesson_boards import next_lesson
from ...prompt.commands import Detour
from ...session.tutorial import Tutorial
from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Line, Span, fit, indent, on, paragraph, wrap
from ..kit.page import Host, Shortcut, margins
from .prompting import PromptPage


class TutorialPage(Form):
    TITLE = message("Tutorial")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.focused = next_lesson(self.companion.settings.lessons_done).id

    def body(self, width: int, height: int) -> list[Line]:
        say, done = self.words.say, self.companion.settings.lessons_done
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
        self.host.open(LessonPage(self, Tutorial(self.companion, lesson)))


class LessonPage(PromptPage[Tutorial]):
    def __init__(self, contents: TutorialPage, tutorial: Tutorial) -> None:
        super().__init__(contents.host, tutorial)
        self.contents = contents
        self.follow(None)

    def follow(self, detour: Detour | None) -> None:
        lesson = self.session.lesson
        self.contents.focused, self.shows_event = lesson.id, lesson.shows_event
        if self.session.is_done:
            self.contents.close()

    @property
    def text(self) -> str | None:
        return self.prompt.text if self.session.step.task else None

    def status(self) -> Span:
        label = self.words.say(
            "Lesson {number}/{count}", number=self.session.number, count=len(lessons())
        )
        return Span(f" {label} ", "foreseen")

    def banners(self, width: int) -> list[Line]:
        (margin, inner), (mistake, speech) = margins(width), self.session.speech()
        spans = [Span(f"✗ {mistake}{self.words.gap}" if mistake else "", "warning"), Span(speech)]
        return [on("lesson", fit(line, width)) for line in indent(wrap(spans, inner), margin)]

    def shortcuts(self) -> list[Shortcut]:
        say = self.words.say
        return [
            *(self.line_shortcuts() or [Shortcut("escape", say("Lessons"), self.close)]),
            self.rules_shortcut(),
            self.language_shortcut(),
            Shortcut("ctrl+n", say("Skip this lesson"), self._skip),
            *self.peek_shortcut(),
        ]

    def _skip(self) -> None:
        self.session.skip_lesson()
        self.follow(None)
