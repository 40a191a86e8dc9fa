"""The board and the prompt, for tiles that the advice underneath is waiting for."""

from typing import ClassVar

from textual.binding import Binding

from ....prompt.routes import AnyRoute
from ....session.game.missing_tiles import MissingTiles
from ....text.words import message
from ...paint.cells import StyledText
from ..page import Bindings
from .prompting import PromptScreen


class MissingTilesScreen(PromptScreen[MissingTiles]):
    IS_PRIVATE = True
    BINDINGS: ClassVar[Bindings] = [Binding("escape", "close", message("Back to the advice"))]

    def after_answer(self, route: AnyRoute | None) -> None:
        if self.session.is_done:
            self.close()

    def message_band(self) -> list[StyledText]:
        return [
            self.words.say("The advice comes back when these tiles are in, or when you press Esc.")
        ]
