"""Asks a player for the monk and the cards that advice needs, as one line under a mask."""

from ...engine.cards import HAND_SIZE
from ...engine.pieces import LIBRARY
from ...text.words import Words, message
from ..advice.advising import Advising
from ..advice.availability import cards_wanted
from .assistant import advise_in_secret, read_secret
from .game import Game

_QUESTION_BY_CARD_COUNT = {
    0: message("Type your monk, then Enter."),
    1: message("{player}, type your monk and the card just played, as in “r {library}3”."),
    HAND_SIZE: message("{player}, type your monk and your cards, as in “r {library}3 bb2 m”."),
}


class SecretQuestion:
    def __init__(self, game: Game, kept_cards: str = "") -> None:
        """With `kept_cards`, as they were typed before, only the monk is asked for."""
        self._game = game
        self._state = game.state
        self._kept_cards = kept_cards
        # How many cards are asked for, after the monk.
        self.card_count = 0
        if not kept_cards:
            self.card_count = cards_wanted(self._state, self._state.turn) or 0

    def text(self, words: Words) -> str:
        return words.say(
            _QUESTION_BY_CARD_COUNT[self.card_count],
            player=words.names(self._state)[self._state.turn],
            library=words.building_keys[LIBRARY],
        )

    def progress_marks(self, typed: str, words: Words) -> str:
        """Return a tick for the monk and each card that is typed, and a dash for each to come.

        Text that cannot be read gets a cross. Nothing shows what was typed.
        """
        secret = read_secret(typed, words)
        if secret is None:
            return "✗"
        monk, hand = secret
        ticks = ["✓"] * len(hand.cards)
        if monk:
            ticks.append("✓")
        missing = 1 + self.card_count - len(ticks)
        return " ".join(ticks + ["-"] * missing)

    def with_kept_cards(self, typed: str) -> str:
        """Return the whole secret: what was typed now, and any cards from before."""
        return f"{typed} {self._kept_cards}".strip()

    def advise(self, seat: str, typed: str) -> Advising:
        """Return the request for advice. Raise `Declined` if the secret cannot be used."""
        return advise_in_secret(self._game, seat, self.with_kept_cards(typed))
