"""Opens a saved game, and first asks for its encoding if it is not UTF-8."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult

from ...session.declined import Declined
from ...session.game import Game
from ...session.old_encoding import EncodingChoice, encoding_choices, open_in_encoding, ruled_out
from ...session.opening import open_game
from ...text.printable import excerpt
from ...text.words import Words, message
from ..widgets.controls import ActionButton, Row, TranslatedLabel, untranslated, with_values
from ..widgets.menu import Menu, MenuItem
from .page import Dialog, Page


def open_saved_game(page: Page, path: str, then: Callable[[Game], object]) -> None:
    with page.showing_errors():
        try:
            game = open_game(page.companion, path)
        except Declined as declined:
            choices = encoding_choices(path, declined)
            if not choices:
                raise
            page.host.open(EncodingDialog(path, choices, then))
        else:
            then(game)


class EncodingDialog(Dialog):
    HEADING = message("Which one reads right?")
    # A hasty Enter must not choose an encoding that nobody looked at.
    AUTO_FOCUS = "#back"

    def __init__(
        self, path: str, choices: Sequence[EncodingChoice], then: Callable[[Game], object]
    ) -> None:
        super().__init__()
        self.path = path
        self.choices = choices
        self.then = then

    def body(self) -> ComposeResult:
        about = message(
            "{name} is in an old encoding. Pick the one that reads right. The game is then saved "
            "as UTF-8, and the old file is kept beside it."
        )
        yield TranslatedLabel(with_values(about, name=excerpt(Path(self.path).name, 40)))
        yield Menu(classes="apart explained")
        for encoding in ruled_out(self.choices):
            yield TranslatedLabel(
                with_values(message("It cannot be {encoding}."), encoding=encoding), "muted"
            )
        with Row(classes="buttons"):
            yield ActionButton(message("None of these"), "close", id="back")

    def show(self) -> None:
        items = []
        for number, choice in enumerate(self.choices, 1):
            label = untranslated(excerpt(choice.line.strip(), 60))
            run = partial(self._pick, choice)
            items.append(MenuItem(label, run, partial(_about, choice), key=str(number)))
        self.query_one(Menu).show(items, self.words)

    def on_key(self, event: events.Key) -> None:
        for number, choice in enumerate(self.choices, 1):
            if event.character == str(number):
                self._pick(choice)

    def _pick(self, choice: EncodingChoice) -> None:
        with self.showing_errors():
            game = open_in_encoding(self.companion, self.path, choice.encoding)
            self.close()
            self.then(game)


def _about(choice: EncodingChoice, words: Words) -> str:
    if not choice.names:
        return choice.encoding
    return words.say("{label}: {text}", label=choice.encoding, text=words.series(choice.names))
