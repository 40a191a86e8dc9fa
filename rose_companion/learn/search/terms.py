"""Cuts text in either language into terms, each with the concepts that it stands for."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from ...content.synonyms import Synonyms

_HAN = "\u3400-\u9fff"
# An English word, a number, a Han character, or the sign of a number.
_UNIT = re.compile(
    rf"\b(?:x2|2x|\d(?:st|nd|rd|th))\b|[a-z]+(?:'[a-z]+)?|[0-9]+|[{_HAN}]|(?<![a-z0-9])[+−-](?=\d)"
)
_WIDE_TO_PLAIN = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
# Their stems would be other words.
_LOOKALIKES = ("note", "evening", "ruling", "missing", "opening", "wine", "mine")
_WEAKER = 0.6
_NEAR = 0.5
_IN_ORDER = 0.3

Phrase = tuple[str, ...]


class SearchTerm(NamedTuple):
    # English stems, or Han characters.
    units: Phrase
    concepts: frozenset[str]
    start: int
    end: int


def is_han(unit: str) -> bool:
    return unit >= "\u3400"


def has_han(text: str) -> bool:
    return bool(re.search(f"[{_HAN}]", text))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Crude, but the same for the book, the lexicon and the query."""
    if word == "-":
        return "−"
    word = word.removesuffix("'s").replace("'", "")
    if word.removesuffix("s") in _LOOKALIKES:
        return word.removesuffix("s")
    if len(word) <= 3:
        return word
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            return word[:-1] if word[-1] == word[-2] and word[-1] not in "lsd" else word
    if word in ("used", "using", "tied"):
        return word[:2] + "e"
    return word.removesuffix("e") if len(word) > 3 else word


class Lexicon:
    def __init__(self, synonyms: Synonyms) -> None:
        self._folding = {**_WIDE_TO_PLAIN, ord("’"): "'", ord("İ"): "i", **synonyms.folding}
        # A filler is a phrase with no concept.
        self.phrases: dict[Phrase, frozenset[str]] = {
            self.units(word): frozenset() for word in synonyms.fillers
        }
        # Single English words as they are spelt, for mending and completing what is typed.
        self.spellings = {word for word in synonyms.fillers if word.isascii()}
        for concept, words in synonyms.concepts.items():
            for word in words:
                phrase = self.units(word) or (word,)
                self.phrases[phrase] = self.phrases.get(phrase, frozenset()) | {concept}
                if word.isascii() and word.isalpha():
                    self.spellings.add(word)
        self._longest: dict[str, int] = {}
        for phrase in self.phrases:
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def fold(self, text: str) -> str:
        """Keeps the length, so that a place in the result is the same place in the text."""
        return text.translate(self._folding).lower()

    def units(self, text: str) -> Phrase:
        return tuple(map(stem, _UNIT.findall(self.fold(text))))

    def terms(self, text: str) -> Iterator[SearchTerm]:
        """The longest phrase at each place. Fillers are left out; an unknown unit stands alone."""
        found = list(_UNIT.finditer(self.fold(text)))
        units = tuple(stem(match[0]) for match in found)
        at = 0
        while at < len(units):
            size = self._size(units, at)
            # In 同時間板塊 the word that starts second is the longer, and the one meant.
            if size == 2 and is_han(units[at]) and self._size(units, at + 1) > 2:
                size = 1
            phrase = units[at : at + size]
            concepts = self.phrases.get(phrase)
            if concepts is None or concepts:
                end = found[at + size - 1].end()
                yield SearchTerm(phrase, concepts or frozenset(), found[at].start(), end)
            at += size

    def _size(self, units: Phrase, at: int) -> int:
        for size in range(min(self._longest.get(units[at], 1), len(units) - at), 1, -1):
            if units[at : at + size] in self.phrases:
                return size
        return 1


def features_of_term(term: SearchTerm) -> list[str]:
    """Those of a text's features that come from this term alone."""
    pairs = map(" ".join, pairwise(term.units))
    return [*term.units, *pairs, *(f"#{concept}" for concept in sorted(term.concepts))]


def features_of(units: Phrase, terms: Sequence[SearchTerm]) -> dict[str, float]:
    """Each unit and pair of units; each concept; and each two concepts that are near each other,
    both in their order (`a>b`) and in any (`a&b`).

    Their strengths have a length of 1, so a long question is no surer than a short one.
    """
    strengths = {unit: _WEAKER if is_han(unit) else 1.0 for unit in units}
    strengths |= dict.fromkeys(map(" ".join, pairwise(units)), _WEAKER)
    known = [sorted(term.concepts) for term in terms if term.concepts]
    for at, concepts in enumerate(known):
        strengths |= {f"#{concept}": 1.0 for concept in concepts}
        for later in known[at + 1 : at + 3]:
            for pair in product(concepts, later):
                strengths[">".join(pair)] = _IN_ORDER
                strengths["&".join(sorted(pair))] = _NEAR
    # "Red goes to a red 4" and "Red goes to a blue 4" have different answers.
    if len(hues := [term.units[0] for term in terms if "hue" in term.concepts]) > 1:
        strengths["#same-hue" if hues[0] in hues[1:] else "#other-hues"] = 1.0
    length = math.hypot(*strengths.values())
    return {feature: strength / length for feature, strength in strengths.items()}
