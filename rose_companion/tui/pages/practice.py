"""A practice game: the game screen, with the player's monk and cards above the board."""

from functools import partial

from ...session.practice.practice_game import HandView, PracticeGame
from ...text.cards import card_name
from ..kit.lines import Line, Span, fit, flow, indent, on
from ..kit.page import margins
from ..panels.scene import robe
from .game import GamePage


class PracticePage(GamePage[PracticeGame]):
    @property
    def text(self) -> str | None:
        return self.prompt.text if self.session.is_asked else None

    def banners(self, width: int) -> list[Line]:
        hand = self.session.hand()
        return super().banners(width) + (self._hand(hand, width) if hand else [])

    def _hand(self, hand: HandView, width: int) -> list[Line]:
        (margin, inner), words = margins(width), self.words
        pieces = [[Span(words.say("Your monk") + " "), *robe(hand.monk, words), Span("  ")]]
        pieces += [[Span(words.say("Hand"))]] if hand.cards else []
        for card in hand.cards:
            left, right, style = (
                ("[", "]", "selected") if card in hand.marked else (" ", " ", "box bold")
            )
            text = left + card_name(card, words) + right
            pieces.append([Span(" "), Span(text, style, partial(self.session.hold_up, card))])
        return [on("lesson", fit(line, width)) for line in indent(flow(pieces, inner), margin)]
