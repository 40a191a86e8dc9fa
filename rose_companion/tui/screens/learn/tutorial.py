"""The tutorial: its list of lessons, and a lesson played on the real game screen."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import ContentSwitcher

from ....content.lessons import Lesson, lessons
from ....learn.lessons.boards import next_lesson
from ....prompt.routes import AnyRoute
from ....prompt.view import PromptView
from ....session.lessons.guided_game import GuidedGame, start_lesson
from ....session.lessons.lesson_session import LessonSession
from ....text.words import Words, message
from ...paint.cells import GOOD, KEY, STRONG, WARNING, StyledText, line
from ...paint.robes import colour_figure_names
from ...widgets.controls import ScrollArea, TranslatedLabel
from ...widgets.drawing import Heading
from ...widgets.game.board import LiveBoard
from ...widgets.game.hand import HandCards
from ...widgets.game.players import PlayerRows
from ...widgets.game.scene import Scene
from ...widgets.game.status_bar import StatusBar
from ...widgets.learn.lesson_sheet import LessonSheet, Sheet
from ...widgets.menu import ChoiceItem, ChoiceList
from ..game.prompting import PromptScreen
from ..page import Bindings, Dialog


class LessonsDialog(Dialog):
    HEADING = message("Tutorial")

    def __init__(self) -> None:
        super().__init__()
        # The lesson that was last left. If it is chosen again, it goes on where it stood.
        self._paused: LessonSession | None = None

    def body(self) -> ComposeResult:
        about = message("About 25 minutes, and you need no board. Stop or skip at any time.")
        yield TranslatedLabel(about, classes="muted")
        yield ChoiceList(classes="apart")

    def show(self) -> None:
        lesson_list = self.query_one(ChoiceList)
        is_first_showing = not lesson_list.values
        choices = [
            ChoiceItem(partial(self._lesson_label, number, lesson), lesson.id)
            for number, lesson in enumerate(lessons(), 1)
        ]
        lesson_list.show(choices, self.words)
        if is_first_showing:
            self._highlight_lesson(next_lesson(self.companion.settings.lessons_done))

    def _lesson_label(self, number: int, lesson: Lesson, words: Words) -> StyledText:
        mark = "✓" if lesson.id in self.companion.settings.lessons_done else " "
        return line((mark, GOOD), (f" {number:>2}  ", KEY), lesson.title[words.language])

    def _highlight_lesson(self, lesson: Lesson) -> None:
        self.query_one(ChoiceList).highlight_index(lessons().index(lesson))

    @on(ChoiceList.Selected)
    def open_lesson(self, event: ChoiceList.Selected) -> None:
        lesson = next(lesson for lesson in lessons() if lesson.id == event.value)
        if self._paused and self._paused.lesson is lesson:
            session = self._paused
        else:
            session = start_lesson(self.companion, lesson)
        self.host.open_for_result(LessonScreen(session), self._return_from_lesson)

    def _return_from_lesson(self, paused: LessonSession | None) -> None:
        if paused is None:
            self.close()
            return
        self._paused = paused
        self._highlight_lesson(paused.lesson)


class LessonScreen(PromptScreen[LessonSession]):
    """Goes from lesson to lesson. Dismissed with the one that is left, or None after the last."""

    BINDINGS: ClassVar[Bindings] = [
        PromptScreen.CLEAR,
        Binding("escape", "close", message("Lessons")),
        Binding("f4", "hint", message("Hint")),
        Binding("f4", "advice", message("Advice")),
        Binding("ctrl+z", "undo", message("Undo")),
        Binding("ctrl+n", "skip", message("Skip this lesson")),
    ]

    @property
    def lesson_number(self) -> int:
        return lessons().index(self.session.lesson) + 1

    def compose(self) -> ComposeResult:
        status_bar, alarm, message_band, stage, *prompt_and_footer = super().compose()
        yield Heading()
        yield status_bar
        yield alarm
        yield stage
        yield ScrollArea(LessonSheet(), id="sheet", classes="column")
        # The lesson speaks under the board, which then stays put when the speech gets shorter.
        yield message_band
        yield from prompt_and_footer

    def show(self) -> None:
        super().show()
        self._show_sheet()
        for board in self.query(LiveBoard):
            self._show_hand(board)

    def _show_sheet(self) -> None:
        """Show the lesson's drawings, if it has any now, in the place of the board."""
        rows = self.session.sheet
        heading = self.query_one(Heading)
        heading.show((self.words.prose(self.session.lesson.title), self._progress()))
        self.query_one(LessonSheet).show(Sheet(rows, self.words, self.companion.settings.ascii))
        has_sheet = bool(rows)
        heading.display = has_sheet
        self.query_one("#sheet").display = has_sheet
        self.query_one(StatusBar).display = not has_sheet
        self.query_one(ContentSwitcher).display = not has_sheet

    def _show_hand(self, board: LiveBoard) -> None:
        """Show the player's cards. Only a lesson's board has them, so they are mounted here."""
        cards = board.query_one_optional(HandCards)
        if cards is None:
            cards = HandCards(classes="framed")
            board.mount(cards, after=board.query_one(PlayerRows))
        hand = self.session.hand()
        cards.visible = hand is not None
        if hand:
            cards.show((hand, self.words))

    def scene(self, view: PromptView) -> Scene:
        # The lessons speak of +Clues, and have no room for a second language.
        scene = super().scene(view)
        settings = scene.settings._replace(show_tonight=True, both_languages=False)
        return scene._replace(settings=settings, may_correct=False)

    def _progress(self) -> str:
        count = len(lessons())
        return self.words.say("Lesson {number}/{count}", number=self.lesson_number, count=count)

    def badge(self) -> Content:
        return line((f" {self._progress()} ", "bold reverse $secondary"))

    def shows_event(self) -> bool:
        return self.session.lesson.shows_event

    def message_band(self) -> list[StyledText]:
        speech = self.session.speech()
        words = self.words
        state = self.prompt.position.state
        parts = (
            _marked_opening(speech.lead, speech.is_right),
            colour_figure_names(speech.account, state, words).stylize_before("$secondary"),
            colour_figure_names(speech.text, state, words),
        )
        paragraph = Content(words.gap).join(part for part in parts if part)
        goal = colour_figure_names(speech.goal, state, words).stylize_before(STRONG)
        goal_lines: list[StyledText] = [goal] if goal else []

        # On a small terminal, the preview of a move needs the rows.
        is_short_of_rows = self.prompt.text and state.mover and not self.has_class("-tall")
        if not is_short_of_rows:
            return [paragraph, *goal_lines]
        return [paragraph] if speech.is_about_the_line else goal_lines

    def after_answer(self, route: AnyRoute | None) -> None:
        if self.session.is_done:
            self.action_skip()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # F4 gives a hint in a lesson, and advice in the guided game.
        is_guided_game = isinstance(self.session, GuidedGame)
        if action == "hint":
            return self.session.takes_text and not is_guided_game
        if action == "advice":
            return self.session.takes_text and is_guided_game
        return super().check_action(action, parameters)

    def action_close(self) -> None:
        self.dismiss(self.session)

    def action_undo(self) -> None:
        self.session.undo()

    def action_hint(self) -> None:
        self.session.help()

    def action_advice(self) -> None:
        self.session.help()

    def action_hold_up(self, index: int) -> None:
        hand = self.session.hand()
        if hand and index < len(hand.cards):
            self.session.hold_up(hand.cards[index])

    def action_skip(self) -> None:
        later_lessons = lessons()[self.lesson_number :]
        if later_lessons:
            self.session = start_lesson(self.companion, later_lessons[0])
            return
        self.companion.notice = self.words.say(
            "That was the last lesson. Try the quiz, or a real game."
        )
        self.dismiss(None)


def _marked_opening(text: str, is_right: bool | None) -> Content:
    """Return a speech's opening words, with a mark if they judge what the player did."""
    if is_right is None:
        return line((text, STRONG))
    if is_right:
        return line((f"✓ {text}", GOOD))
    return line((f"✗ {text}", WARNING))
