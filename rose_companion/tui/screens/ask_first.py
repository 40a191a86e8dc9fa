"""The question that is asked before something unsaved is dropped."""

from collections.abc import Sequence

from textual.app import ComposeResult

from ...text.words import Words, message
from ..widgets.controls import ActionButton, Row, TranslatedLabel
from .page import Dialog


class UnsavedChangesDialog(Dialog):
    """Dismissed with True if the player chooses to drop what is not saved."""

    HEADING = message("Not saved yet")

    def __init__(self, losses: Sequence[str]) -> None:
        """`losses` are untranslated sentences that say what would be dropped."""
        super().__init__()
        self.losses = losses

    def body(self) -> ComposeResult:
        yield TranslatedLabel(self._warning)
        with Row(classes="buttons"):
            yield ActionButton(message("Go back and finish"), "close", classes="main")
            yield ActionButton(message("Drop what is not saved"), "drop")

    def _warning(self, words: Words) -> str:
        return words.sentences(words.say(loss) for loss in self.losses)

    def action_drop(self) -> None:
        self.dismiss(True)
