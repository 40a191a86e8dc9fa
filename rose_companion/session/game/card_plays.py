"""What can I do? Every legal play of a card, with what it would do."""

import math
from typing import NamedTuple

from ...advisor.consequences import Consequences, consequences
from ...engine.cards import Card, plays_of
from ...engine.entries import Move
from ...engine.state import State
from ...prompt.preview import dusk_of
from ...text.narration import describe_step
from ...text.words import Words
from ..advice.availability import cards_in_play
from .game import Game


class ForeseenMove(NamedTuple):
    move: Move
    # It is None if the move depends on tiles that nobody has entered.
    consequences: Consequences | None

    def describe(self, words: Words) -> str:
        """Return sentences on what this move would do, or on why that is not known."""
        if self.consequences is None:
            return words.say("The tiles there have not been entered.")
        sentences = []
        if self.consequences.ends_day:
            sentences.append(words.say("It ends the day, and you take the event card."))
        sentences.append(describe_step(self.consequences.steps[0], words, with_day_end=False))
        return words.sentences(sentences)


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
        counts = {foreseen.move.spend for foreseen in self._moves_of(card)}
        counts.add(0)
        return sorted(counts)

    def ranked(self, card: Card, monk: str, spend: int = 0) -> list[ForeseenMove]:
        """Return the card's moves, the best for this monk first and the unforeseeable last."""

        def harm_to_monk(foreseen: ForeseenMove) -> tuple[float, float]:
            outcome = foreseen.consequences
            if outcome is None:
                return math.inf, math.inf
            return outcome.clues[monk], outcome.suspicion[monk]

        moves = [foreseen for foreseen in self._moves_of(card) if foreseen.move.spend == spend]
        return sorted(moves, key=harm_to_monk)

    def board_after(self, foreseen: ForeseenMove) -> State:
        """Return the board after a move, or as it is now if the move needs unknown tiles."""
        if foreseen.consequences is None:
            return self.state
        return dusk_of(foreseen.consequences.steps[-1])

    def _moves_of(self, card: Card) -> list[ForeseenMove]:
        if card not in self._moves_by_card:
            self._moves_by_card[card] = [
                ForeseenMove(move, consequences(self.state, [move]))
                for move in plays_of(self.state, card)
            ]
        return self._moves_by_card[card]
