"""The prompt for tiles that advice depends on, one building after another."""

from collections.abc import Sequence

from ...prompt.position import Position
from ...prompt.prompt import Submission
from ...record.edit.bookkeeping import with_entries
from ..prompt_session import PromptSession
from .game import Game


class MissingTiles(PromptSession):
    def __init__(self, game: Game, buildings: Sequence[str]) -> None:
        """With no buildings, it asks for one of the player's choice."""
        self._game = game
        self._to_ask = iter(buildings)
        self._document = game.document
        super().__init__(game.companion, Position(game.document.steps))
        if buildings:
            self._ask()
        else:
            self.correct("tiles")

    def _ask(self) -> None:
        tiles = self._game.state.tiles
        if building := next((each for each in self._to_ask if tiles[each] is None), None):
            self.correct("tiles", building)
        self.is_done = building is None

    def _commit(self, submission: Submission) -> bool:
        """A phone may have moved the game on, and then the line is read again first."""
        reading, document = submission.parsed, self._game.document
        if document is not self._document:
            self._follow()
            return False
        return self._game.change(with_entries(document, reading.entries, reading.comment))

    def _follow(self) -> None:
        self._document = self._game.document
        self.prompt.move_to(Position(self._document.steps))

    def _submit(self, submission: Submission) -> bool:
        if is_made := super()._submit(submission):
            self._follow()
            self._ask()
        return is_made
