"""What can I do? Every legal play of a card, with what it would do."""

import math

from ...advisor.consequences import Consequences, consequences
from ...engine.cards import Card, plays_of
from ...engine.entries import Move
from ..advice.availability import cards_in_play
from .game import Game

# A move and what it would do, which is None if that depends on unknown tiles.
ForeseenMove = tuple[Move, Consequences | None]


class Plays:
    """Every legal play of any one card, with what it would do. It needs no secret."""

    def __init__(self, game: Game) -> None:
        self.state = game.state
        secret = game.known_secret()
        self.own_monk = secret.monk if secret else None
        # The only cards that can be played now, where the app knows them.
        self.cards: list[Card] = []
        if secret and secret.seat == self.state.mover:
            self.cards = list(dict.fromkeys(secret.hand))
        elif self.state.first_use:
            self.cards = cards_in_play(game.document.steps)
        self._moves_by_card: dict[Card, list[ForeseenMove]] = {}

    def spends(self, card: Card) -> list[int]:
        """Return each number of time tiles that can be spent with this card, starting at 0."""
        counts = {move.spend for move, _ in self._moves_of(card)}
        counts.add(0)
        return sorted(counts)

    def ranked(self, card: Card, monk: str, spend: int = 0) -> list[ForeseenMove]:
        """Return the card's moves, the best for this monk first and the unforeseeable last."""

        def harm_to_monk(foreseen: ForeseenMove) -> tuple[float, float]:
            _, outcome = foreseen
            if outcome is None:
                return math.inf, math.inf
            return outcome.clues[monk], outcome.suspicion[monk]

        moves = [(move, outcome) for move, outcome in self._moves_of(card) if move.spend == spend]
        return sorted(moves, key=harm_to_monk)

    def _moves_of(self, card: Card) -> list[ForeseenMove]:
        if card not in self._moves_by_card:
            self._moves_by_card[card] = [
                (move, consequences(self.state, [move])) for move in plays_of(self.state, card)
            ]
        return self._moves_by_card[card]
