"""Asks before something that is not saved yet is dropped."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult

from ...text.words import message
from ..widgets.controls import ActionButton, Row, TranslatedLabel
from .page import Dialog


class UnsavedChangesDialog(Dialog):
    HEADING = message("Not saved yet")

    def __init__(self, losses: Sequence[str], go_on: Callable[[], object]) -> None:
        """`losses` are sentences, still to be translated."""
        super().__init__()
        self.losses, self.go_on = losses, go_on

    def body(self) -> ComposeResult:
        yield TranslatedLabel(lambda words: words.sentences(map(words.say, self.losses)))
        with Row(classes="buttons"):
            yield ActionButton(message("Go back and finish"), "close", classes="main")
            yield ActionButton(message("Drop what is not saved"), "drop")

    def action_drop(self) -> None:
        self.close()
        self.go_on()
