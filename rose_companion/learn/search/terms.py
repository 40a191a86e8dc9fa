"""Cuts text in either language into terms, each with the concepts that it stands for."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...content.synonyms import Synonyms

_HAN = "\u3400-\u9fff"
# A unit is the smallest piece that a text is cut into.
_UNIT = re.compile(
    r"\b(?:x2|2x|\d(?:st|nd|rd|th))\b"  # A word with a digit in it.
    r"|[a-z]+(?:'[a-z]+)?"  # An English word.
    r"|[0-9]+"
    rf"|[{_HAN}]"
    r"|(?<![a-z0-9])[+−-](?=\d)"  # The sign of a number.
)
# Full-width letters, digits and punctuation, which a Chinese keyboard gives, to their ASCII twins.
_WIDE_TO_PLAIN = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
# Their stems would be other words.
_NEVER_STEMMED = ("note", "evening", "ruling", "missing", "opening", "wine", "mine")
_IRREGULAR_STEMS = {"used": "use", "using": "use", "tied": "tie"}
_SHORTEST_STEM = 3

# Units in a row, with each English word as its stem.
Phrase = tuple[str, ...]


class SearchTerm(NamedTuple):
    """A phrase that the thesaurus knows, or a single unit that it does not."""

    units: Phrase
    concepts: frozenset[str]
    # The index in the text just after its last character.
    end: int


def is_han(unit: str) -> bool:
    return unit >= "\u3400"


def has_han(text: str) -> bool:
    return bool(re.search(f"[{_HAN}]", text))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Cut an English word's ending off. It is crude, but the same for the book and the query."""
    if word == "-":
        return "−"
    word = word.removesuffix("'s").replace("'", "")
    if word.removesuffix("s") in _NEVER_STEMMED:
        return word.removesuffix("s")
    if len(word) <= _SHORTEST_STEM:
        return word
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word.removesuffix("s")
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
            return _without_doubled_letter(word.removesuffix(ending))
    if word in _IRREGULAR_STEMS:
        return _IRREGULAR_STEMS[word]
    if len(word) > _SHORTEST_STEM:
        return word.removesuffix("e")
    return word


def _without_doubled_letter(word: str) -> str:
    """Make "stop" of "stopp", but leave "fill", "guess" and "add"."""
    if word[-1] == word[-2] and word[-1] not in "lsd":
        return word[:-1]
    return word


class Thesaurus:
    """The phrases of data/search.yaml, and the concepts that each stands for."""

    def __init__(self, synonyms: Synonyms) -> None:
        self._folding = {**_WIDE_TO_PLAIN, ord("’"): "'", ord("İ"): "i", **synonyms.folding}
        # A filler, such as "the", is a phrase with no concept.
        self.concepts_by_phrase: dict[Phrase, frozenset[str]] = {
            self.units(word): frozenset() for word in synonyms.fillers
        }
        # Single English words as they are spelt, for mending and completing what is typed.
        self.spellings = {word for word in synonyms.fillers if word.isascii()}
        for concept, words in synonyms.concepts.items():
            for word in words:
                self._add(word, concept)
        # For each unit, the length of the longest phrase that starts with it.
        self._longest_from: dict[str, int] = {}
        for phrase in self.concepts_by_phrase:
            first = phrase[0]
            self._longest_from[first] = max(len(phrase), self._longest_from.get(first, 0))

    def _add(self, word: str, concept: str) -> None:
        phrase = self.units(word) or (word,)
        self.concepts_by_phrase[phrase] = self.concepts_of(phrase) | {concept}
        if word.isascii() and word.isalpha():
            self.spellings.add(word)

    def concepts_of(self, phrase: Phrase) -> frozenset[str]:
        return self.concepts_by_phrase.get(phrase, frozenset())

    def fold(self, text: str) -> str:
        """Return the text in lower case, with one form of each character, and of equal length."""
        return text.translate(self._folding).lower()

    def units(self, text: str) -> Phrase:
        """Cut a text into its smallest pieces, such as word stems and Chinese characters."""
        return tuple(stem(unit) for unit in _UNIT.findall(self.fold(text)))

    def terms(self, text: str) -> Iterator[SearchTerm]:
        """Yield the longest known phrase at each place, or else one unit. Fillers are left out."""
        matches = list(_UNIT.finditer(self.fold(text)))
        units = tuple(stem(match[0]) for match in matches)
        start = 0
        while start < len(units):
            size = self._phrase_size(units, start)
            # In 同時間板塊 the word that starts second is the longer, and the one meant.
            if size == 2 and is_han(units[start]) and self._phrase_size(units, start + 1) > 2:
                size = 1
            stop = start + size
            phrase = units[start:stop]
            concepts = self.concepts_of(phrase)
            is_filler = phrase in self.concepts_by_phrase and not concepts
            if not is_filler:
                yield SearchTerm(phrase, concepts, end=matches[stop - 1].end())
            start = stop

    def _phrase_size(self, units: Phrase, start: int) -> int:
        """Return how many units the longest known phrase from `start` has, or else 1."""
        longest = min(self._longest_from.get(units[start], 1), len(units) - start)
        for size in range(longest, 1, -1):
            if units[start : start + size] in self.concepts_by_phrase:
                return size
        return 1
