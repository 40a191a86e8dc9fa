"""Reads a query as it was meant: typos mended, and the last word completed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...record.parse.typos import is_within_typos
from .terms import Lexicon, SearchTerm, features_of, is_han, stem

# Far more than a question needs, and what keeps a pasted page cheap.
LONGEST_QUERY = 200
_MOST_MENDED = 6
_MOST_COMPLETIONS = 6
_SHORT_NAMES = ("adso", "monk", "clue", "tile", "card")
_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")


class ParsedQuery(NamedTuple):
    """One way to understand a query."""

    text: str
    terms: list[SearchTerm]
    features: dict[str, float]
    trust: float


class Reader:
    def __init__(
        self,
        lexicon: Lexicon,
        of_the_game: frozenset[str],
        book: Iterable[str],
        known_stems: Iterable[str],
    ) -> None:
        """A slip may be mended into a word of the `book`. A known stem is no slip."""
        self._lexicon = lexicon
        self._of_the_game = of_the_game
        spellings = {*lexicon.spellings, *book}
        self._stems = {*known_stems, *map(stem, spellings)}
        self._stems.update(unit for phrase in lexicon.phrases for unit in phrase)
        han = ("".join(phrase) for phrase in lexicon.phrases if is_han(phrase[0]))
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted({*spellings, *han}, key=self._likelihood):
            self._by_initial.setdefault(word[0], []).append(word)

    def readings(self, query: str) -> list[ParsedQuery]:
        text = self._lexicon.fold(query)
        last = re.search(r"[a-z]+$", text)
        if not last:
            whole = self._read(self._mended(text), 1)
            return [whole, *self._completed_han(whole)]
        head, word = self._mended(text[: last.start()]), last[0]
        if stem(word) not in self._stems:
            endings = self._completions(word)
            if not endings:
                return [self._read(head + self._mend(word, unfinished=True), 1)]
            return [self._read(head + ending, 0.85**n) for n, ending in enumerate(endings)]
        # "will" is a word, but on its own it is more likely half of "william".
        whole = self._read(head + word, 1)
        endings = [] if whole.terms else self._completions(word)
        return [whole, *(self._read(head + w, 0.9) for w in endings if not head.strip())]

    def _read(self, text: str, trust: float) -> ParsedQuery:
        terms = list(self._lexicon.terms(text))
        return ParsedQuery(text, terms, features_of(self._lexicon.units(text), terms), trust)

    def _concepts(self, word: str) -> frozenset[str]:
        units = tuple(word) if is_han(word) else (stem(word),)
        return self._lexicon.phrases.get(units, frozenset())

    def _likelihood(self, word: str) -> tuple[bool, bool, int, str]:
        concepts = self._concepts(word)
        return not concepts & self._of_the_game, not concepts, len(word), word

    def _completions(self, start: str) -> list[str]:
        """One word for each meaning."""
        found: dict[object, str] = {}
        for word in self._by_initial.get(start[0], ()):
            if word.startswith(start) and word != start:
                found.setdefault(self._concepts(word) or stem(word), word)
        return list(found.values())[:_MOST_COMPLETIONS]

    def _completed_han(self, whole: ParsedQuery) -> Iterable[ParsedQuery]:
        last = whole.terms[-1] if whole.terms else None
        if not last or last.concepts or last.end < len(whole.text) or not is_han(last.units[0]):
            return ()
        # After other words, one character is too little to go on.
        for size in (3, 2, 1) if len(whole.terms) == 1 else (3, 2):
            if endings := self._completions(whole.text[-size:]):
                return (self._read(whole.text[:-size] + ending, 0.9) for ending in endings)
        return ()

    def _mended(self, text: str) -> str:
        unknown = [word for word in _WORD.findall(text) if stem(word) not in self._stems]
        mended = {word: self._mend(word) for word in unknown[:_MOST_MENDED]}
        return _WORD.sub(lambda match: mended.get(match[0], match[0]), text)

    def _mend(self, word: str, unfinished: bool = False) -> str:
        if not 3 <= len(word) <= 24:
            return word
        candidates = self._by_initial.get(word[0], ())
        for slips in (1, 2) if len(word) >= 7 else (1,):
            for known in candidates:
                # A short word is one slip from too many others.
                loose = len(word) > 4 or sorted(word) == sorted(known)
                if not loose and len(known) > len(word):
                    loose = bool(self._concepts(known))
                elif not loose and len(word) == 4:
                    loose = known in _SHORT_NAMES
                if loose and is_within_typos(word, known, slips):
                    return known
        for cut in range(3, len(word) - 2):  # A missed space.
            first, second = self._concepts(word[:cut]), self._concepts(word[cut:])
            if first and second and (first | second) & self._of_the_game - {"landmark"}:
                return f"{word[:cut]} {word[cut:]}"
        if unfinished and len(word) > 4:
            for known in candidates:
                starts = (known[: len(word)], known[: len(word) + 1])
                if self._concepts(known) and any(
                    is_within_typos(word, start, 1) for start in starts
                ):
                    return known
        return word
