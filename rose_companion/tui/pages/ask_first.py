"""Asks before something that is not saved yet is dropped."""

from collections.abc import Sequence

from ...text.words import message
from ..kit.form import Form
from ..kit.lines import Action, Line, paragraph
from ..kit.page import Host


class AskFirstPage(Form):
    TITLE = message("Not saved yet")

    def __init__(self, host: Host, losses: Sequence[str], go_on: Action) -> None:
        """`losses` are sentences, still to be translated."""
        super().__init__(host)
        self.losses, self.go_on = losses, go_on

    def body(self, width: int, height: int) -> list[Line]:
        say = self.words.say
        return [
            [],
            *paragraph(self.words.sentences(map(say, self.losses)), width, "bold"),
            [],
            self.button("keep", say("Go back and finish"), self.close),
            self.button("drop", say("Drop what is not saved"), self._drop),
        ]

    def _drop(self) -> None:
        self.close()
        self.go_on()
