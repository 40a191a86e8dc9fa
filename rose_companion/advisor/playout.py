"""Sampled futures: hands, tiles and events, and the next round of turns played in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import mul
from random import Random
from typing import NamedTuple, TypeVar

from ..content.mix import Mix
from ..engine.cards import HAND_SIZE, Card
from ..engine.events import EVENTS
from ..engine.pieces import BUILDINGS, DAY_HOURS, MONKS, TILES_IN_A_BUILDING
from ..engine.state import FirstUse, State
from ..engine.verdict import POINTS_FOR_A_CARD
from .acts import acts_of, first_use_of, spend_to_stay
from .board import EACH_MONK, WILLIAM_AT, Act, Board, Pile, pile_of
from .outlook import Outlook, evenly

T = TypeVar("T")

# What a player gains from one more clue for each monk.
Aims = Sequence[float]
GREEDY_AIMS = [
    [-1.0 if monk == own else 1 / (len(MONKS) - 1) for monk in EACH_MONK] for own in EACH_MONK
]
# Sampled futures take their deals from a list this long.
_DEALS = 256


class Future(NamedTuple):
    """Everything unknown. Plays are compared in the same futures, so that luck cancels out."""

    monks: tuple[int, ...]
    # None for a player who moves at random.
    aims: list[Aims | None]
    # The rivals' hands, and the one card that the advised player draws.
    hands: list[list[Card]]
    piles: list[Pile]
    event: str | None
    luck: list[float]


def shuffled(items: Sequence[T], rng: Random) -> list[T]:
    # Only `random()` is promised to stay the same across Python versions.
    return sorted(items, key=lambda _: rng.random())


def futures(
    state: State, hand: Sequence[Card], outlook: Outlook, mix: Mix, rng: Random
) -> Iterator[Future]:
    deck = list((Counter(mix.cards) - Counter(hand)).elements())
    on_board = Counter(tile for tiles in state.tiles.values() for tile in tiles or ())
    supply = pile_of(tuple((Counter(mix.tiles) - on_board).elements()) or mix.tiles)
    events = [e for e in EVENTS if e != state.event and e not in state.earlier_events]
    deals = evenly(outlook.deals, _DEALS)
    while True:
        for monks in shuffled(deals, rng):
            cards, tiles = shuffled(deck, rng), shuffled(supply, rng) * 2 * len(BUILDINGS)
            yield Future(
                monks,
                [
                    None if rng.random() < outlook.styles[seat][own][0] else GREEDY_AIMS[own]
                    for seat, own in enumerate(monks)
                ],
                [
                    [cards.pop() for _ in range(1 if seat == outlook.me else HAND_SIZE)]
                    for seat in range(len(monks))
                ],
                [tuple(tiles.pop() for _ in range(TILES_IN_A_BUILDING)) for _ in BUILDINGS],
                events[int(rng.random() * len(events))] if events else None,
                [rng.random() for _ in monks],
            )


def choose(
    board: Board, hand: Sequence[Card], aims: Aims | None, luck: float, first: FirstUse | None
) -> tuple[Card, Act] | None:
    """The use that serves these aims best were the day to end now, or with none any use."""
    if aims is None:
        options = [(card, act) for card in hand for act in acts_of(board, card, first)]
        if not options:
            return None
        card, act = options[int(luck * len(options))]
        if board.hands_out_clues(act.figure, act.site):
            act = act._replace(give=(int(luck * 1000) % len(MONKS),))
        return card, act

    best: list[tuple[Card, Act]] = []
    most = sum(map(mul, aims, board.standing(board.suspicion, board.clues))) if first else -1e9
    hands_out = board.hooks.rule_for("hands_out_clues") == board.event
    for card in hand:
        idle = set()
        for act in acts_of(board, card, first):
            if act[0] >= WILLIAM_AT and act[1] not in board.sites:
                if act[0] in idle:  # One empty building is as good as another.
                    continue
                idle.add(act[0])
            if hands_out and board.hands_out_clues(act[0], act[1]):
                targets = [monk for monk in EACH_MONK if aims[monk] == max(aims)]
                act = act._replace(give=(targets[int(luck * len(targets))],))
            gain = sum(map(mul, aims, board.standing_after(act)))
            if board.time + act[2] >= DAY_HOURS:
                if spend := spend_to_stay(board, act.due):
                    act = act._replace(spend=spend)
                elif board.time < DAY_HOURS:
                    gain -= POINTS_FOR_A_CARD
            if gain > most + 1e-9:
                best, most = [(card, act)], gain
            elif gain > most - 1e-9 and (best or not first):
                best.append((card, act))
    return best[int(luck * len(best))] if best else None


def finish(board: Board, before: Sequence[int], helped: Sequence[float]) -> list[float]:
    """Finish the turn, and add the help that it gave to its player's tally."""
    after = board.finish_turn()
    return [helped[monk] + before[monk] - after[monk] for monk in EACH_MONK]


def play_round(
    board: Board, helped: Sequence[float], kept: Sequence[Card], future: Future, outlook: Outlook
) -> float:
    """Every player's next turn, the advised one's last. Returns that player's chance after it."""
    for _ in future.monks:
        if board.is_over:
            break
        if board.event is None:
            board.turn_up(future.event)
        seat = board.turn
        hand, aims = future.hands[seat], future.aims[seat]
        if seat == outlook.me:
            hand, aims = [*kept, *hand], outlook.aims
        before = board.standing(board.suspicion, board.clues)
        first = None
        for _ in range(1 + board.hooks.second_use):
            if None in board.piles:
                board.piles = [
                    drawn if pile is None else pile
                    for pile, drawn in zip(board.piles, future.piles, strict=True)
                ]
            if not (chosen := choose(board, hand, aims, future.luck[seat], first)):
                break
            card, act = chosen
            board.use(act)
            hand, first = [card], first_use_of(act, card)
        tally = finish(board, before, helped)
        if seat == outlook.me:
            helped = tally
    return outlook.chance(board, helped, deal=future.monks)
