"""How sums, changes and chances are written."""

from collections.abc import Iterable

from .words import Words


def format_sum(before: int, terms: Iterable[int], after: int, words: Words) -> str:
    terms = tuple(terms)
    sum_ = str(before) + "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in terms)
    if before + sum(terms) != after:
        return words.say("{sum} stops at {after}", sum=sum_, after=after)
    return f"{sum_} = {after}"


def percent(chance: float) -> str:
    """0% and 100% are kept for what is certain."""
    rounded = f"{chance:.0%}"
    if rounded == "0%" and chance > 0:
        return "<1%"
    if rounded == "100%" and chance < 1:
        return ">99%"
    return rounded


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"
