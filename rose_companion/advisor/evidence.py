"""What one move says about its player: its likelihood for each style of play and each monk."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.cards import Card
from ..engine.effects import DayEnded
from ..engine.entries import Move
from ..engine.game import Step
from ..engine.pieces import CLUES_HANDED_OUT, MONKS
from .acts import act_of, acts_of
from .board import EACH_MONK, Act, Board

# How keenly a subtle and a greedy player prefer a move that gains one clue more.
_KEENNESS = (0.7, 5.0)
# How often either plays for a reason that is not modelled, such as the clock.
_LAPSE = 0.06
_OTHERS = len(MONKS) - 1

Row = tuple[float, ...]


class Evidence(NamedTuple):
    """By monk. The likelihoods are logarithms, relative to a player who moves at random."""

    subtle: Row
    greedy: Row
    # The clues that the move saved him, were the day to end there.
    helped: Row


def evidence_of(step: Step, mix: Mix) -> Evidence | None:
    if not isinstance(step.entry, Move):
        return None
    board = Board(step.before)
    before = board.standing(board.suspicion, board.clues)
    dusk = step.find(DayEnded)
    left = Board(dusk.dusk if dusk else step.after)
    after = left.standing(left.suspicion, left.clues)
    helped = tuple(old - new for old, new in zip(before, after, strict=True))

    move, made = step.entry, act_of(step.before, step.entry)
    hours = None if move.again else made.due
    shares, menus, could_be = [], [], []
    for target, share in _card_shares(mix.cards):
        card = Card(target, None if target is None else hours or 0)
        acts = acts_of(board, card, step.before.first_use)
        is_it = any(act[:2] == made[:2] for act in acts)
        if not move.again and (move.hours is None) != (target is None):
            is_it = False
        if is_it or not move.again:
            shares.append(share)
            menus.append(_menu(board, acts, before, may_pass=move.again))
            could_be.append(is_it)
    if not any(could_be):  # A card that the assumed mix lacks.
        return Evidence((0.0,) * len(MONKS), (0.0,) * len(MONKS), helped)

    def likelihood(chosen: float, sums: Sequence[float], picks_card: bool) -> float:
        # In the long run a mild player plays each card as often as it is drawn. A keen one picks,
        # and keeps the weaker cards, so one fresh card stands in for the other two of the hand.
        rivals = list(zip(shares, sums, strict=True)) if picks_card else []
        return chosen * sum(
            share * (sum([2 * odds / (own + other) for odds, other in rivals]) or 1 / own)
            for share, own, is_it in zip(shares, sums, could_be, strict=True)
            if is_it
        )

    at_random = likelihood(1.0, [len(menu) for menu in menus], picks_card=False)
    appeal = _appeal(tuple(-saved for saved in helped), 0)
    columns = zip(*(map(sum, zip(*menu, strict=True)) for menu in menus), strict=True)
    ratios = []
    for column, (chosen, sums) in enumerate(zip(appeal, columns, strict=True)):
        is_greedy = column >= len(MONKS)
        found = likelihood(min(chosen, max(sums)), sums, is_greedy and not move.again)
        ratios.append(log(_LAPSE + (1 - _LAPSE) * found / at_random))
    return Evidence(tuple(ratios[: len(MONKS)]), tuple(ratios[len(MONKS) :]), helped)


def _menu(board: Board, acts: list[Act], before: list[int], may_pass: bool) -> list[Row]:
    """The appeal of each thing that a card could have done."""
    menu = [
        _appeal(
            tuple(map(int.__sub__, board.standing_after(act), before)),
            CLUES_HANDED_OUT * board.hands_out_clues(act[0], act[1]),
        )
        for act in acts
        if act.figure not in EACH_MONK or board.piles[act.site] is not None
    ]
    if may_pass or not menu:
        menu.append(_appeal((0,) * len(MONKS), 0))
    return menu


@lru_cache(maxsize=1 << 13)
def _appeal(change: tuple[int, ...], handed_out: int) -> Row:
    """For each keenness, then each monk: the weight that his owner gives this change in clues."""
    total = sum(change) + handed_out
    gains = [(total - own) / _OTHERS - own for own in change]
    return tuple([exp(keenness * gain) for keenness in _KEENNESS for gain in gains])


@lru_cache(maxsize=4)
def _card_shares(cards: tuple[Card, ...]) -> tuple[tuple[str | None, float], ...]:
    counts = Counter(card.target for card in cards)
    return tuple((target, count / len(cards)) for target, count in counts.items())
