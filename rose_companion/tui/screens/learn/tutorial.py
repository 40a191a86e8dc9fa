"""The tutorial: its list of lessons, and a lesson played on the real game screen."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import ContentSwitcher

from ....content.lessons import Lesson, lessons
from ....learn.lesson_boards import next_lesson
from ....prompt.routes import AnyRoute
from ....prompt.view import PromptView
from ....session.guided_game import GuidedGame, start_lesson
from ....session.lesson_session import LessonSession
from ....text.words import Words, message
from ...paint.cells import GOOD, KEY, STRONG, WARNING, StyledText, line
from ...paint.robes import colour_figure_names
from ...widgets.board import LiveBoard
from ...widgets.controls import ScrollArea, TranslatedLabel
from ...widgets.drawing import Heading
from ...widgets.hand import HandCards
from ...widgets.lesson_sheet import LessonSheet, Sheet
from ...widgets.menu import Menu, MenuItem
from ...widgets.players import PlayerRows
from ...widgets.scene import Scene
from ...widgets.status_bar import StatusBar
from ..game.prompting import PromptScreen
from ..page import Bindings, Dialog

_MARKS = {True: ("✓ ", GOOD), False: ("✗ ", WARNING), None: ("", STRONG)}


class LessonsDialog(Dialog):
    HEADING = message("Tutorial")
    # The lesson that was last left, which goes on where it stood.
    left: LessonSession | None = None

    def body(self) -> ComposeResult:
        about = message("About 25 minutes, and you need no board. Stop or skip at any time.")
        yield TranslatedLabel(about, "muted")
        yield Menu(classes="apart")

    def show(self) -> None:
        menu, done = self.query_one(Menu), self.companion.settings.lessons_done

        def label(number: int, lesson: Lesson, words: Words) -> StyledText:
            mark = "✓" if lesson.id in done else " "
            return line((mark, GOOD), (f" {number:>2}  ", KEY), lesson.title[words.language])

        is_new = not menu.values
        items = [
            MenuItem(partial(label, number, lesson), partial(self._start, lesson))
            for number, lesson in enumerate(lessons(), 1)
        ]
        menu.show(items, self.words)
        if is_new:
            self.highlight_index(next_lesson(done))

    def highlight_index(self, lesson: Lesson) -> None:
        self.query_one(Menu).highlight_index(lessons().index(lesson))

    def _start(self, lesson: Lesson) -> None:
        left = self.left if self.left and self.left.lesson is lesson else None
        self.host.open(LessonScreen(self, left or start_lesson(self.companion, lesson)))


class LessonScreen(PromptScreen[LessonSession]):
    """It goes from lesson to lesson, and closes after the last."""

    BINDINGS: ClassVar[Bindings] = [
        PromptScreen.CLEAR,
        Binding("escape", "close", message("Lessons")),
        Binding("f4", "hint", message("Hint")),
        Binding("f4", "advice", message("Advice")),
        Binding("ctrl+z", "undo", message("Undo")),
        Binding("ctrl+n", "skip", message("Skip this lesson")),
    ]

    def __init__(self, contents: LessonsDialog, tutorial: LessonSession) -> None:
        super().__init__(tutorial)
        self.contents = contents

    @property
    def number(self) -> int:
        return lessons().index(self.session.lesson) + 1

    def compose(self) -> ComposeResult:
        """The lesson speaks under the board, which then stays put when the speech gets shorter."""
        status, alarm, speech, stage, *prompt = super().compose()
        sheet = ScrollArea(LessonSheet(), id="sheet", classes="column")
        yield from (Heading(), status, alarm, stage, sheet, speech, *prompt)

    def show(self) -> None:
        super().show()
        sheet, hand = self.session.sheet, self.session.hand()
        self.query_one(Heading).show((self.words.prose(self.session.lesson.title), self._place()))
        self.query_one(LessonSheet).show(Sheet(sheet, self.words, self.companion.settings.ascii))
        self.query_one("#sheet").display = bool(sheet)
        self.query_one(ContentSwitcher).display = self.query_one(StatusBar).display = not sheet
        self.query_one(Heading).display = bool(sheet)
        for board in self.query(LiveBoard):
            if not (cards := next(iter(board.query(HandCards)), None)):
                board.mount(cards := HandCards(classes="framed"), after=board.query_one(PlayerRows))
            cards.visible = hand is not None
            if hand:
                cards.show((hand, self.words))

    def _scene(self, view: PromptView) -> Scene:
        """The lessons speak of +Clues, and have no room for a second language."""
        scene = super()._scene(view)
        settings = scene.settings._replace(show_tonight=True, both_languages=False)
        return scene._replace(settings=settings, may_correct=False)

    def _place(self) -> str:
        return self.words.say("Lesson {number}/{count}", number=self.number, count=len(lessons()))

    def badge(self) -> Content:
        return line((f" {self._place()} ", "bold reverse $secondary"))

    def shows_event(self) -> bool:
        return self.session.lesson.shows_event

    def speech(self) -> list[StyledText]:
        said, words, state = self.session.speech(), self.words, self.prompt.position.state
        mark, style = _MARKS[said.is_right]
        parts = (
            line((mark + said.lead, style)),
            colour_figure_names(said.account, state, words).stylize_before("$secondary"),
            colour_figure_names(said.text, state, words),
        )
        paragraph = Content(words.gap).join(part for part in parts if part)
        goal = colour_figure_names(said.goal, state, words).stylize_before(STRONG)
        # On a small terminal, the preview of a move needs the rows.
        if self.prompt.text and state.mover and not self.has_class("-tall"):
            return [paragraph] if said.is_about_the_line else [goal] if goal else []
        return [paragraph, goal] if goal else [paragraph]

    def follow(self, route: AnyRoute | None) -> None:
        if self.session.is_done:
            self.action_skip()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("hint", "advice"):
            is_a_game = isinstance(self.session, GuidedGame)
            return self.session.takes_text and is_a_game == (action == "advice")
        return super().check_action(action, parameters)

    def action_close(self) -> None:
        self.contents.left = self.session
        self.close()

    def action_undo(self) -> None:
        self.session.undo()

    def action_hint(self) -> None:
        self.session.help()

    action_advice = action_hint

    def action_hold_up(self, place: int) -> None:
        if (hand := self.session.hand()) and hand.cards[place:]:
            self.session.hold_up(hand.cards[place])

    def action_skip(self) -> None:
        self.contents.left = None
        if later := lessons()[self.number :]:
            self.session = start_lesson(self.companion, later[0])
            self.contents.highlight_index(later[0])
        else:
            self.companion.notice = self.words.say(
                "That was the last lesson. Try the quiz, or a real game."
            )
            self.contents.close()
