"""Sampled futures: hands, tiles and the rivals' styles, and the rest of the day played in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple, TypeVar

from ..content.mix import Mix
from ..engine.cards import HAND_SIZE, Card
from ..engine.pieces import BUILDINGS, TILES_IN_A_BUILDING
from .acts import first_use_of
from .board import EACH_MONK, Board, Pile, pile_of
from .habits import aims_in
from .outlook import Guise, Outlook, evenly
from .policy import choose
from .styles import FAMILY, Aims, Manner

T = TypeVar("T")

# Sampled futures take their deals from a list this long.
_DEALS = 256
# A day of cards with no hours could go on for ever.
_MOST_TURNS = 16
_STYLES = [[style for style in FAMILY.values() if style.manner == manner] for manner in Manner]


class Future(NamedTuple):
    """Everything unknown. Plays are compared in the same futures, so that luck cancels out."""

    monks: tuple[int, ...]
    # None for a player who moves at random.
    aims: list[Aims | None]
    # By seat, the cards to come: a rival's begin with their hand.
    cards: list[list[Card]]
    piles: list[Pile]
    luck: float


def shuffled(items: Sequence[T], rng: Random) -> list[T]:
    # Only `random()` is promised to stay the same across Python versions.
    return sorted(items, key=lambda _: rng.random())


def futures(hand: Sequence[Card], outlook: Outlook, mix: Mix, rng: Random) -> Iterator[Future]:
    inference, own_aims = outlook.inference, outlook.aims()
    seats = list(inference.state.players)
    deck = list((Counter(mix.cards) - Counter(hand)).elements())
    on_board = Counter(tile for tiles in inference.state.tiles.values() for tile in tiles or ())
    supply = pile_of(tuple((Counter(mix.tiles) - on_board).elements()) or mix.tiles)
    deals = evenly(outlook.deals, _DEALS)

    def aims(seat: int, own: int) -> Aims | None:
        luck, manners = rng.random(), accumulate(inference.impressions[seat].manners[own])
        styles = _STYLES[min(sum(luck > share for share in manners), len(Manner) - 1)]
        return aims_in(styles[int(rng.random() * len(styles))], inference, seats[seat], own, rng)

    while True:
        for monks in shuffled(deals, rng):
            cards, tiles = shuffled(deck, rng), shuffled(supply, rng) * 2 * len(BUILDINGS)
            yield Future(
                monks,
                [
                    own_aims if seat == outlook.me else aims(seat, own)
                    for seat, own in enumerate(monks)
                ],
                [cards[seat :: len(monks)] * _MOST_TURNS for seat in range(len(monks))],
                [tuple(tiles.pop() for _ in range(TILES_IN_A_BUILDING)) for _ in BUILDINGS],
                rng.random(),
            )


def play_day(
    board: Board, guise: Guise, kept: Sequence[Card], future: Future, outlook: Outlook
) -> float:
    """Until the day's event card is taken. Returns the merit of that for the advised player."""
    day, helped = outlook.inference.board.day, guise.helped
    hands = [list(kept) if seat == outlook.me else [] for seat in range(len(future.monks))]
    draws = list(map(iter, future.cards))
    for turn in range(_MOST_TURNS):
        if board.day > day:
            break
        seat, hand = board.turn, hands[board.turn]
        hand += islice(draws[seat], HAND_SIZE - len(hand))
        before = board.standing(board.suspicion, board.clues) if seat == outlook.me else None
        _take_turn(board, hand, future, future.luck * 7**turn % 1)
        after = board.finish_turn()
        if before:
            helped = [helped[monk] + before[monk] - after[monk] for monk in EACH_MONK]
    return outlook.merit(board, guise._replace(helped=helped), deal=future.monks)


def _take_turn(board: Board, hand: list[Card], future: Future, luck: float) -> None:
    cards, first = hand, None
    for _ in range(1 + board.hooks.second_use):
        if None in board.piles:
            pairs = zip(board.piles, future.piles, strict=True)
            board.piles = [drawn if pile is None else pile for pile, drawn in pairs]
        if not (chosen := choose(board, cards, future.aims[board.turn], luck, first)):
            return
        card, act = chosen
        board.use(act)
        if first is None:
            hand.remove(card)
        cards, first = [card], first_use_of(act, card)
