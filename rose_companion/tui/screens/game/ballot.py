"""A secret reveal or verdict, given on the laptop by a player who has no phone."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from ....engine.pieces import MONKS
from ....prompt.menu.options import Option
from ....session.declined import Declined
from ....session.phones.seat import LaptopBallot
from ....text.words import Words, message
from ...paint.cells import STRONG, StyledText
from ...paint.robes import figure_badge
from ...widgets.controls import Frame, ScrollArea
from ...widgets.drawing import Paragraphs
from ...widgets.menu import Menu, MenuItem
from ..page import Bindings, Page


class BallotScreen(Page):
    HEADING = message("Private: others, please look away")
    IS_PRIVATE = True
    BINDINGS: ClassVar[Bindings] = [
        Binding("backspace", "take_back", message("Take back"), key_display="bksp")
    ]

    def __init__(self, ballot: LaptopBallot) -> None:
        super().__init__()
        self.ballot = ballot

    def heading(self) -> tuple[str, str]:
        return self.words.say(self.HEADING), self.ballot.player(self.words)

    def body(self) -> ComposeResult:
        with ScrollArea(classes="column"), Frame(""):
            yield Paragraphs(id="question")
            yield Menu(classes="apart")

    def show(self) -> None:
        question, options = self._question_and_options()
        self.query_one("#question", Paragraphs).show([(question, STRONG)])
        menu = self.query_one(Menu)
        menu.set_class(self.has_class("-tall"), "explained")  # This spaces the options out.
        menu.show([self._menu_item(option) for option in options], self.words)

    def _question_and_options(self) -> tuple[str, Sequence[Option]]:
        """Return the next question. After the last, return the answers, to be confirmed."""
        progress = self.ballot.progress(self.words)
        if progress.confirmation:
            return progress.notes[0].text, [progress.confirmation]
        question = progress.asked[0]
        return question.text, question.options

    def _menu_item(self, option: Option) -> MenuItem:
        label = partial(_option_label, option)
        return MenuItem(label, partial(self._pick, option), key=option.key)

    def on_key(self, event: events.Key) -> None:
        _, options = self._question_and_options()
        for option in options:
            if option.key == event.key.lower():
                self._pick(option)

    def action_take_back(self) -> None:
        self.ballot.take_back()

    def _pick(self, option: Option) -> None:
        self.query_one(Menu).highlight_index(0)
        try:
            is_cast = self.ballot.pick(option.value, self.words)
        except Declined as error:
            self.companion.notice = error.message(self.words)
            self.close()
            return
        if is_cast:
            self.close()


def _option_label(option: Option, words: Words) -> StyledText:
    if option.answer in MONKS:
        return figure_badge(str(option.answer), words, width=12)
    return option.label
