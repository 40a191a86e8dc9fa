"""The known word that a mistyped one is really near, if there is any."""

from collections.abc import Iterable

# A word this long is still plain to see with two slips in it.
_LONG_WORD = 9


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """Chinese has no spaces, so the mistyped word may be only the start."""
    found = [
        (slips, abs(len(word) - len(typed)), word)
        for word in known
        if (slips := _slips_from(typed, word)) is not None
    ]
    return min(found, key=lambda near: near[:2])[2] if found else None


def _slips_from(typed: str, word: str) -> int | None:
    if typed == word or min(len(typed), len(word)) < (3 if typed.isascii() else 2):
        return None
    starts = [typed]
    if not word.isascii() and len(word) > 2:
        starts.append(typed[: len(word)])
    most = 2 if len(word) >= _LONG_WORD else 1
    within = (n for n in range(1, most + 1) if any(_is_within(s, word, n) for s in starts))
    return next(within, None)


def _is_within(typed: str, word: str, slips: int) -> bool:
    """A slip is a character wrong, missing or extra, or two the wrong way round."""
    while typed and word and typed[0] == word[0]:
        typed, word = typed[1:], word[1:]
    if typed == word:
        return True
    if slips < max(1, abs(len(typed) - len(word))):
        return False
    rests = [(typed[1:], word[1:]), (typed[1:], word), (typed, word[1:])]
    if typed[:2] == word[1::-1]:
        rests.append((typed[2:], word[2:]))
    return any(_is_within(*rest, slips - 1) for rest in rests)
