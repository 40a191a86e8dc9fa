"""The game screen, for a real game or a practice one."""

from typing import ClassVar

from textual.binding import Binding
from textual.content import Content

from ....prompt.routes import AnyRoute, Explain, Route
from ....session.game.game import Game
from ....session.game.ledgers import subjects_of
from ....session.game.table_game import TableGame
from ....session.game.turn_clock import TurnClock
from ....session.practice.practice_game import PracticeGame
from ....session.setup.setting_up import (
    SetUpStep,
    loss_in_stepping_back,
    may_step_back,
    step_back,
    step_of,
)
from ....text.words import message
from ...paint.cells import ERROR, STRONG, WARNING, StyledText, line, link
from ...widgets.drawing import Paragraphs
from ...widgets.game.hand import hand_line
from ...widgets.menu import MenuItem
from ..page import Bindings
from .menu_items import GameItems
from .prompting import PromptScreen
from .saving import SavingDialog


class GameScreen(PromptScreen[Game]):
    HAS_LEDGERS = True
    BINDINGS: ClassVar[Bindings] = [
        PromptScreen.CLEAR,
        Binding("escape", "go('MENU')", message("Menu")),
        Binding("ctrl+z", "undo", message("Undo")),
        Binding("ctrl+y", "redo", message("Redo"), show=False),
        Binding("f3", "history", message("History")),
        Binding("f4", "assistant", message("Assistant")),
        Binding("f5", "table_view", message("Table")),
        Binding("f6", "explain", message("Why?")),
        Binding("ctrl+b", "step_back", message("Back a step")),
    ]

    def __init__(self, game: Game) -> None:
        if isinstance(game, TableGame):
            game.resume_draft()
        super().__init__(game)

    def follow(self, route: AnyRoute | None) -> None:
        if route:
            self.host.go(route, self.session)

    def tick(self) -> None:
        self.session.tick(is_in_sight=self.is_active)

    def on_mount(self) -> None:
        self.host.hosting.follow(self.session)

    def on_unmount(self) -> None:
        self.session.close()

    def rescue(self) -> str:
        return self.session.rescue()

    def dialog_before_leaving(self) -> SavingDialog | None:
        autosave = self.session.autosave
        autosave.tick()
        return SavingDialog(autosave, is_leaving=True) if autosave.save_problem else None

    def actions(self) -> list[MenuItem]:
        return GameItems(self).everything()

    def turn_clock(self) -> TurnClock | None:
        return self.session.clock if self.companion.settings.turn_timer else None

    def set_up_step(self) -> SetUpStep | None:
        return step_of(self.session)

    def has_a_board(self) -> bool:
        return not self.session.is_practice

    def badge(self) -> Content:
        say, game = self.words.say, self.session
        if game.saved.is_in_memory:
            return line((say("Quick sum: not saved"), STRONG))
        if game.autosave.save_problem:
            return line((say("✗ NOT SAVED"), f"reverse {ERROR}"))
        if game.loss():
            return line((say("not saved yet"), WARNING))
        if isinstance(game, TableGame) and game.sharing:
            phones = say("✓ phones: {count}", count=len(game.sharing.connected))
            return link((phones, "$success"), "phones")
        return line((say("✓ saved") * game.autosave.is_on_disk, "$success"))

    def show(self) -> None:
        alarms = [
            link(text, "go", "SAVING" if is_about_saving else "REPAIR")
            if is_about_saving or not self.session.is_practice
            else line(text)
            for text, is_about_saving in self.session.alarms()
        ]
        self.query_one("#alarm", Paragraphs).show(alarms)
        super().show()

    def speech(self) -> list[StyledText]:
        hand = self.session.hand() if isinstance(self.session, PracticeGame) else None
        return [hand_line(hand, self.words)] if hand else []

    def remarks(self) -> list[StyledText]:
        remarks = self.notices()
        game = self.session
        if isinstance(game, TableGame):
            if news := game.draft_news():
                remarks.append((news, WARNING))
            if game.sharing and game.is_collecting_secret_answers:
                return [*remarks, (game.sharing.waiting(self.words), "bold")]
        tip = game.coach.tip
        if tip is None or self.prompt.text:
            return remarks
        sentence = self.words.say("Coach: {tip}", tip=tip.text)
        return [link((sentence, "$success"), "rule", tip.rule), *remarks]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "assistant":
            return self.session.may_assist
        if action == "table_view":
            return not self.session.state.result
        if action == "explain":
            return bool(subjects_of(self.session.state))
        if action == "step_back":
            return may_step_back(self.session)
        return super().check_action(action, parameters)

    def action_go(self, route: str) -> None:
        self.host.go(Route[route], self.session)

    def action_assistant(self) -> None:
        self.host.go(Route.ASSISTANT, self.session)

    def action_history(self) -> None:
        self.follow(Route.HISTORY)

    def action_explain(self, subject: str = "") -> None:
        self.follow(Explain(subject))

    def action_phones(self) -> None:
        self.follow(Route.PHONES)

    def action_table_view(self) -> None:
        self.is_table_view = not self.is_table_view
        if self.is_table_view and self.check_action("peek", ()):
            self.action_peek()

    def action_undo(self) -> None:
        self.session.undo()

    def action_redo(self) -> None:
        loss = self.loss() if self.session.can_redo else ""
        self.host.ask_first([loss], self.session.redo)

    def action_step_back(self) -> None:
        loss = loss_in_stepping_back(self.session)
        self.host.ask_first([loss], lambda: self.follow(step_back(self.session)))

    def action_hold_up(self, place: int) -> None:
        game = self.session
        if isinstance(game, PracticeGame) and (hand := game.hand()) and hand.cards[place:]:
            game.hold_up(hand.cards[place])
