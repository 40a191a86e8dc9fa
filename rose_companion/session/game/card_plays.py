"""What can I do? Every legal play of a card, with what it would do."""

from functools import cache

from ...advisor.consequences import Consequences, consequences
from ...engine.cards import Card, plays_of
from ...engine.entries import Move
from ..advice.availability import cards_in_play
from .game import Game


class Plays:
    """Every legal play of any one card, with what it would do. It needs no secret."""

    def __init__(self, game: Game) -> None:
        self.state = game.state
        secret = game.known_secret()
        self.own_monk = secret and secret.monk
        # The only cards that can be played now, where the app knows them.
        self.cards: list[Card] = []
        if secret and secret.seat == self.state.mover:
            self.cards = [*dict.fromkeys(secret.hand)]
        elif self.state.first_use:
            self.cards = cards_in_play(game.document.steps)
        self._of = cache(self._work_out)

    def _work_out(self, card: Card) -> list[tuple[Move, Consequences | None]]:
        return [(move, consequences(self.state, [move])) for move in plays_of(self.state, card)]

    def spends(self, card: Card) -> list[int]:
        return sorted({move.spend for move, _ in self._of(card)} | {0})

    def ranked(
        self, card: Card, monk: str, spend: int = 0
    ) -> list[tuple[Move, Consequences | None]]:
        """The best for this monk first. Those that depend on unknown tiles come last."""
        rows = [row for row in self._of(card) if row[0].spend == spend]
        return sorted(
            rows, key=lambda r: (r[1].clues[monk], r[1].suspicion[monk]) if r[1] else (99, 0)
        )
