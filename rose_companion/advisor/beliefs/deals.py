"""The ways in which the monks may have been dealt, one to each seat."""

from collections.abc import Sequence

from ..simulator.board import MONK_INDEXES

# Each seat's monk, and the chance of that deal.
WeightedDeal = tuple[tuple[int, ...], float]


def weighted_deals(odds_by_seat: Sequence[Sequence[float]]) -> list[WeightedDeal]:
    """Return every deal of different monks, given each seat's odds of owning each monk."""
    deals: list[WeightedDeal] = [((), 1.0)]
    for odds in odds_by_seat:
        possible = [monk for monk in MONK_INDEXES if odds[monk] > 0]
        longer_deals = []
        for dealt, odds_so_far in deals:
            for monk in possible:
                if monk not in dealt:
                    longer_deals.append(((*dealt, monk), odds_so_far * odds[monk]))
        deals = longer_deals
    total = sum([weight for _, weight in deals])
    return [(monks, weight / total) for monks, weight in deals]


def ownership_chances(deals: Sequence[WeightedDeal]) -> list[list[float]]:
    """Return, by seat and monk, the chance that the seat owns the monk."""
    monks_of_first_deal, _ = deals[0]
    chances = [[0.0] * len(MONK_INDEXES) for _ in monks_of_first_deal]
    for monks, chance in deals:
        for seat, monk in enumerate(monks):
            chances[seat][monk] += chance
    return chances


def sample_deals(deals: Sequence[WeightedDeal], count: int) -> list[WeightedDeal]:
    """Return at most `count` deals that stand for them all. No random number is drawn.

    `count` picks are spaced evenly along the chances, and each deal is weighted by its picks.
    """
    sample = []
    picks_due = 0.0
    picks_made = 0
    for monks, chance in deals:
        picks_due += chance * count
        picks = round(picks_due) - picks_made
        if picks > 0:
            sample.append((monks, picks / count))
            picks_made += picks
    return sample
