"""Simulated opponents that share none of the advisor's judgement.

Fit the advisor against `FITTING` only, and measure it against `HELD_OUT`. The split is the sorted
names shuffled by `random.Random(0)`, with the last six held out: the first seed that holds out
at least four styles that bluff.
"""

from .styles import STYLES

__all__ = ["FITTING", "HELD_OUT"]

FITTING = {
    "butterfly": STYLES["butterfly"],
    "casual": STYLES["casual"],
    "drafter": STYLES["drafter"],
    "ghost": STYLES["ghost"],
    "martyr": STYLES["martyr"],
    "patron": STYLES["patron"],
    "plain": STYLES["plain"],
    "puppeteer": STYLES["puppeteer"],
    "sleeper": STYLES["sleeper"],
    "sprinter": STYLES["sprinter"],
}

HELD_OUT = {
    "accountant": STYLES["accountant"],
    "gambler": STYLES["gambler"],
    "leveller": STYLES["leveller"],
    "owl": STYLES["owl"],
    "shepherd": STYLES["shepherd"],
    "timekeeper": STYLES["timekeeper"],
}
