"""Holding generated sentences to their numbers."""

import re
from collections import Counter


def sentences_in(english):
    return re.split(r"(?<=[.!]) ", english) if english else []


def check_each(english, claims):
    """Each sentence must match a pattern of `claims`, whose function must find its groups true."""
    for sentence in sentences_in(english):
        matches = [(re.fullmatch(pattern, sentence), test) for pattern, test in claims.items()]
        verdicts = [test(*match.groups()) for match, test in matches if match]
        assert verdicts, f"nothing checks: {sentence}"
        assert all(verdicts), sentence


def numbers_in(text):
    """With their signs. Chinese may put them in another order."""
    return Counter(re.findall(r"[+−±<>]?\d+(?:\.\d)?%?", text))


def is_about(shown, chance):
    """Whether a percentage is this chance, rounded. 0% and 100% must be certain."""
    if shown in ("0%", "100%"):
        return abs(chance - int(shown[:-1]) / 100) < 1e-12
    if shown == "<1%":
        return 0 < chance < 0.01
    if shown == ">99%":
        return 0.99 < chance < 1
    return abs(int(shown[:-1]) - 100 * chance) <= 0.5 + 1e-9


def as_number(shown):
    return int(shown.replace("−", "-").replace("±", ""))
