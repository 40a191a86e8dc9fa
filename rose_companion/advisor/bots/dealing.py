"""The part of a game that the box does: monks, hands, tiles and events, from a seed."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from ...content.mix import Mix
from ...engine.cards import HAND_SIZE, Card
from ...engine.effects import TileReturned, TileTaken, TimePassed
from ...engine.entries import Entry, Move, Place, Tiles, TurnUp
from ...engine.events import EVENTS
from ...engine.game import Step
from ...engine.pieces import BUILDINGS, FIGURES, MONKS, TILES_IN_A_BUILDING, Tile
from ...engine.state import Phase, State
from ..counsel import Secret

T = TypeVar("T")


class Dealer:
    """Deals a game. The same seed and the same steps always give the same hands.

    Saved practice games rely on that, so the order of the random calls must never change.
    """

    def __init__(
        self, seats: Sequence[str], mix: Mix, seed: int, events: Iterable[str] = EVENTS
    ) -> None:
        self._rng = random.Random(seed)
        self.monks = dict(zip(seats, self._shuffled(MONKS), strict=False))
        self.events = self._shuffled(events)
        self._places = tuple(zip(FIGURES, self._shuffled(BUILDINGS), strict=False))
        self._supply = self._shuffled(mix.tiles)
        self._held: dict[str, list[Tile]] = {seat: [] for seat in seats}
        self._deck = self._shuffled(mix.cards)
        self._discards: list[Card] = []
        self.hands = {seat: self._draw_hand() for seat in seats}
        self.last_card: Card | None = None

    def secret(self, seat: str, state: State) -> Secret:
        is_second_use = state.phase == Phase.AGAIN and seat == state.turn
        if is_second_use and self.last_card is not None:
            return Secret(seat, self.monks[seat], (self.last_card,))
        return Secret(seat, self.monks[seat], tuple(self.hands[seat]))

    def due(self, state: State) -> Entry | None:
        """Return what the box does next, if anything: the figures, some tiles or the event."""
        if state.phase in (Phase.VERDICT, Phase.OVER):
            return None
        if state.unplaced:
            return Place(self._places)
        for building, tiles in state.tiles.items():
            if tiles is None:
                return Tiles(building, tuple(self._supply[:TILES_IN_A_BUILDING]))
        if state.phase == Phase.EVENT:
            return TurnUp(self.events[state.day - 1])
        return None

    def follow(self, step: Step, card: Card | None = None) -> None:
        """Keep up with the game. Call it for every step, and give the card of a first use.

        Raises `ValueError` or `IndexError` for a step that this deal could not have led to.
        """
        seat = step.before.turn
        if isinstance(step.entry, Tiles):
            for tile in step.entry.tiles or ():
                self._supply.remove(tile)
        if isinstance(step.entry, Move) and not step.entry.again:
            if card is None:
                raise ValueError("a move without its card")
            self._play_card(seat, card)
        for effect in step.effects:
            match effect:
                case TimePassed(spent=spent):
                    self._return_tiles(seat, spent)
                case TileReturned(seat=other):
                    self._return_tiles(other, 1)
                case TileTaken(tile=tile):
                    self._held[seat].append(tile)

    def _play_card(self, seat: str, card: Card) -> None:
        self.hands[seat].remove(card)
        self._discards.append(card)
        self.hands[seat].append(self._draw())
        self.last_card = card

    def _return_tiles(self, seat: str, count: int) -> None:
        for _ in range(count):
            position = int(self._rng.random() * (len(self._supply) + 1))
            self._supply.insert(position, self._held[seat].pop())

    def _draw_hand(self) -> list[Card]:
        return [self._draw() for _ in range(HAND_SIZE)]

    def _draw(self) -> Card:
        if not self._deck:
            self._deck = self._shuffled(self._discards)
            self._discards = []
        return self._deck.pop()

    def _shuffled(self, items: Iterable[T]) -> list[T]:
        # Only `random()` is promised to stay the same across Python versions.
        return sorted(items, key=lambda _: self._rng.random())
