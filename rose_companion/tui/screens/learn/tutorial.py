"""The tutorial: its list of lessons, and a lesson played on the real game screen."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ....content.lessons import Lesson, lessons
from ....learn.lesson_boards import next_lesson
from ....prompt.commands import Detour
from ....session.tutorial import Tutorial
from ....text.words import Words, message
from ...paint.cells import GOOD, KEY, WARNING, Piece, line
from ...paint.robes import robed
from ...widgets.controls import Remark
from ...widgets.menu import Menu, MenuItem
from ..game.prompting import PromptScreen
from ..page import Dialog, Keys


class LessonsDialog(Dialog):
    HEADING = message("Tutorial")

    def body(self) -> ComposeResult:
        about = message("About ten minutes, and you need no board. Stop or skip at any time.")
        yield Remark(about, "muted")
        yield Menu(classes="apart")

    def show(self) -> None:
        menu, done = self.query_one(Menu), self.companion.settings.lessons_done

        def label(number: int, lesson: Lesson, words: Words) -> Piece:
            mark = "✓" if lesson.id in done else " "
            return line((mark, GOOD), (f" {number}  ", KEY), lesson.title[words.language])

        is_new = not menu.values
        items = [
            MenuItem(partial(label, number, lesson), partial(self._start, lesson))
            for number, lesson in enumerate(lessons(), 1)
        ]
        menu.show(items, self.words)
        if is_new:
            self.point_at(next_lesson(done))

    def point_at(self, lesson: Lesson) -> None:
        self.query_one(Menu).point_at(lessons().index(lesson))

    def _start(self, lesson: Lesson) -> None:
        self.host.open(LessonScreen(self, Tutorial(self.companion, lesson)))


class LessonScreen(PromptScreen[Tutorial]):
    BINDINGS: ClassVar[Keys] = [
        PromptScreen.CLEAR,
        Binding("escape", "close", message("Lessons")),
        Binding("ctrl+n", "skip", message("Skip this lesson")),
    ]

    def __init__(self, contents: LessonsDialog, tutorial: Tutorial) -> None:
        super().__init__(tutorial)
        self.contents = contents

    def follow(self, detour: Detour | None) -> None:
        self.contents.point_at(self.session.lesson)
        if self.session.is_done:
            self.contents.close()

    def shows_event(self) -> bool:
        return self.session.lesson.shows_event

    def badge(self) -> Content:
        number, count = self.session.number, len(lessons())
        label = self.words.say("Lesson {number}/{count}", number=number, count=count)
        return line((f" {label} ", "bold reverse $secondary"))

    def speech(self) -> list[Piece]:
        mistake, speech = self.session.speech()
        slip = (f"✗ {mistake}{self.words.gap}" if mistake else "", WARNING)
        return [line(slip, robed(speech, self.prompt.position.state, self.words))]

    def action_skip(self) -> None:
        self.session.skip_lesson()
        self.follow(None)
