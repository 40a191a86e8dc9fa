"""The board and the prompt, for tiles that the advice underneath is waiting for."""

from typing import ClassVar

from textual.binding import Binding

from ....prompt.routes import AnyRoute
from ....session.missing_tiles import MissingTiles
from ....text.words import message
from ...paint.cells import Piece
from ..page import Keys
from .prompting import PromptScreen


class MissingTilesScreen(PromptScreen[MissingTiles]):
    IS_PRIVATE = True
    BINDINGS: ClassVar[Keys] = [Binding("escape", "close", message("Back to the advice"))]

    def follow(self, route: AnyRoute | None) -> None:
        if self.session.is_done:
            self.close()

    def speech(self) -> list[Piece]:
        return [self.words.say("Enter as many tiles as you like. Esc goes back to the advice.")]
