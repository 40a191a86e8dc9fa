"""How sums, changes and chances are written."""

from collections.abc import Sequence

from .words import Words


def format_sum(before: int, terms: Sequence[int], after: int, words: Words) -> str:
    """Return a sum such as "10 + 3 − 2 = 11". If the track cut it short, say where it stopped."""
    arithmetic = str(before)
    for term in terms:
        sign = "−" if term < 0 else "+"
        arithmetic += f" {sign} {abs(term)}"
    if before + sum(terms) != after:
        return words.say("{sum} stops at {after}", sum=arithmetic, after=after)
    return f"{arithmetic} = {after}"


def percent(chance: float) -> str:
    """Return a chance in whole percent. Only what is certain gets 0% or 100%."""
    rounded = f"{chance:.0%}"
    if rounded == "0%" and chance > 0:
        return "<1%"
    if rounded == "100%" and chance < 1:
        return ">99%"
    return rounded


def signed(change: int, zero: str = "±0") -> str:
    """Return a change with its plus or minus sign, or `zero` if there is no change."""
    if change == 0:
        return zero
    return f"{change:+}".replace("-", "−")
