"""Reads a query as it was meant. A half-typed last word gives several readings."""

import re
from typing import NamedTuple

from .features import features_of
from .spelling import Speller
from .terms import SearchTerm, Thesaurus, is_han

# Far more than a question needs, and what keeps a pasted page cheap.
LONGEST_QUERY = 200
# The trust in each completion of an unknown word, as a part of the trust in the one before.
_TRUST_IN_NEXT_COMPLETION = 0.85
# The trust in a completion of something that may be whole already.
_TRUST_IN_LONGER_WORD = 0.9
_LAST_ENGLISH_WORD = re.compile(r"[a-z]+$")


class ParsedQuery(NamedTuple):
    """One way to understand a query."""

    text: str
    terms: list[SearchTerm]
    features: dict[str, float]
    # How far to believe that this is what was meant, from 0 to 1.
    trust: float


class QueryParser:
    def __init__(self, thesaurus: Thesaurus, speller: Speller) -> None:
        self._thesaurus = thesaurus
        self._speller = speller

    def readings(self, query: str) -> list[ParsedQuery]:
        """Return the ways to understand a query, the likeliest first."""
        text = self._thesaurus.fold(query)
        match = _LAST_ENGLISH_WORD.search(text)
        if match is None:
            as_typed = self._parse(self._speller.mend_text(text))
            return [as_typed, *self._complete_chinese(as_typed)]
        head = self._speller.mend_text(text[: match.start()])
        last_word = match[0]
        if self._speller.knows(last_word):
            return self._readings_of_known_word(head, last_word)
        return self._readings_of_unknown_word(head, last_word)

    def _readings_of_known_word(self, head: str, last_word: str) -> list[ParsedQuery]:
        as_typed = self._parse(head + last_word)
        readings = [as_typed]
        # "will" is a word, but on its own it is more likely half of "william".
        is_a_lone_filler = not head.strip() and not as_typed.terms
        if is_a_lone_filler:
            for word in self._speller.completions(last_word):
                readings.append(self._parse(head + word, _TRUST_IN_LONGER_WORD))
        return readings

    def _readings_of_unknown_word(self, head: str, last_word: str) -> list[ParsedQuery]:
        completions = self._speller.completions(last_word)
        if not completions:
            mended = self._speller.mend_word(last_word, may_be_unfinished=True)
            return [self._parse(head + mended)]
        return [
            self._parse(head + word, trust=_TRUST_IN_NEXT_COMPLETION**place)
            for place, word in enumerate(completions)
        ]

    def _complete_chinese(self, as_typed: ParsedQuery) -> list[ParsedQuery]:
        """Return readings in which the last few characters are the start of a longer word."""
        if not _ends_in_unknown_han(as_typed):
            return []
        # After other words, one character is too little to go on.
        sizes = (3, 2, 1) if len(as_typed.terms) == 1 else (3, 2)
        for size in sizes:
            head = as_typed.text[:-size]
            completions = self._speller.completions(as_typed.text[-size:])
            if completions:
                return [self._parse(head + word, _TRUST_IN_LONGER_WORD) for word in completions]
        return []

    def _parse(self, text: str, trust: float = 1.0) -> ParsedQuery:
        terms = list(self._thesaurus.terms(text))
        features = features_of(self._thesaurus.units(text), terms)
        return ParsedQuery(text, terms, features, trust)


def _ends_in_unknown_han(query: ParsedQuery) -> bool:
    if not query.terms:
        return False
    last = query.terms[-1]
    return last.end == len(query.text) and is_han(last.units[0]) and not last.concepts
