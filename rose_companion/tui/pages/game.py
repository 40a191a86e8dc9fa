"""The game screen."""

from functools import partial
from typing import TypeVar

from ...prompt.commands import Detour, Goto
from ...session.game import Game
from ..kit.doors import GameDoor
from ..kit.lines import Action, Line, Span, clickable, fit, indent, on, paragraph, wrap
from ..kit.page import Shortcut
from .prompting import PromptPage
from .saving import SavingPage

G = TypeVar("G", bound=Game)


class GamePage(PromptPage[G]):
    def go(self, where: GameDoor | Detour) -> None:
        self.host.go(where, self.session)

    def follow(self, detour: Detour | None) -> None:
        if detour:
            self.go(detour)

    def tick(self) -> None:
        self.session.tick(is_in_sight=self.host.page is self)

    def closed(self) -> None:
        self.session.close()

    def rescue(self) -> str:
        return self.session.keeper.rescue()

    def may_leave(self, leave: Action) -> bool:
        (keeper := self.session.keeper).tick()
        if keeper.trouble:
            self.host.return_to(self)
            self.host.open(SavingPage(self.host, keeper, leave))
        return not keeper.trouble

    def status(self) -> Span:
        say, game = self.words.say, self.session
        if game.keeper.trouble:
            return Span(say("✗ NOT SAVED") + " ", "alarm")
        if game.loss():
            return Span(say("not saved yet") + " ", "warning")
        if game.sharing:
            label = say("✓ phones: {count}", count=len(game.sharing.connected))
            return Span(f"{label} ", action=partial(self.go, Goto.PHONES))
        return Span(say("✓ saved") + " " if game.keeper.is_on_disk else "")

    def banners(self, width: int) -> list[Line]:
        repair = None if self.session.is_practice else partial(self.go, GameDoor.REPAIR)
        return [
            clickable(
                on("alarm", fit(line, width)),
                partial(self.go, GameDoor.SAVING) if saves else repair,
            )
            for text, saves in self.session.alarms()
            for line in indent(paragraph(text, width - 2), 1)
        ]

    def remarks(self, width: int) -> list[Line]:
        notice = super().remarks(width)
        if poll := self.session.poll:
            return [*notice, *paragraph(poll.waiting(self.words), width, "bold")]
        if not (coaching := self.session.coaching) or self.prompt.text:
            return notice
        tip = self.words.say("Coach: {tip}", tip=coaching[1])
        return [*wrap([Span(tip, "coach", partial(self.open_rule, coaching[0]))], width), *notice]

    def shortcuts(self) -> list[Shortcut]:
        say, game = self.words.say, self.session
        assistant = Shortcut("f4", say("Assistant"), partial(self.go, GameDoor.ASSISTANT))
        return [
            *(
                self.line_shortcuts()
                or [Shortcut("escape", say("Menu"), partial(self.go, GameDoor.MENU))]
            ),
            self.rules_shortcut(),
            self.language_shortcut(),
            Shortcut("ctrl+z", say("Undo"), game.undo),
            *self.peek_shortcut(),
            Shortcut("f3", say("History"), partial(self.go, Goto.HISTORY)),
            *([assistant] if game.may_assist else []),
            Shortcut("ctrl+y", say("Redo"), self._redo),
        ]

    def _redo(self) -> None:
        loss = self.loss() if self.session.can_redo else ""
        self.host.ask_first([loss] if loss else [], self.session.redo)
