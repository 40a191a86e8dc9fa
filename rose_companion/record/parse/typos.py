"""Finds the known word that a mistyped one was meant to be."""

from collections.abc import Iterable

# A word this long is still recognisable with two typos in it.
_LONG_WORD = 9


def count_typos(typed: str, word: str, limit: int) -> int | None:
    """Return how many typos turn `word` into `typed`, or None if it takes more than `limit`.

    A typo is a character that is wrong, missing or extra, or two neighbours swapped.
    """
    if abs(len(typed) - len(word)) > limit:
        return None
    from rapidfuzz.distance import OSA  # Slow to import, and not needed for a first frame.

    typos = OSA.distance(typed, word, score_cutoff=limit)
    return typos if typos <= limit else None


def is_within_typos(typed: str, word: str, limit: int) -> bool:
    return count_typos(typed, word, limit) is not None


def nearest_word(typed: str, known_words: Iterable[str]) -> str | None:
    """Return the word with the fewest typos, then the closest length. None if none is near."""
    ranks = {}
    for word in known_words:
        typos = _typos_if_near(typed, word)
        if typos is not None:
            ranks[word] = (typos, abs(len(word) - len(typed)))
    return min(ranks, key=lambda word: ranks[word], default=None)


def _typos_if_near(typed: str, word: str) -> int | None:
    min_length = 3 if typed.isascii() else 2
    if typed == word or len(typed) < min_length or len(word) < min_length:
        return None
    limit = 2 if len(word) >= _LONG_WORD else 1
    candidates = [typed]
    if not word.isascii() and len(word) > 2:
        # Chinese has no spaces, so the mistyped word may be only the start of what was typed.
        candidates.append(typed[: len(word)])
    counts = [count_typos(candidate, word, limit) for candidate in candidates]
    # A start that is spelt right is no nearer than one typo, since more text follows it.
    return min((max(count, 1) for count in counts if count is not None), default=None)
