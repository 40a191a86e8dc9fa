"""Mends the typos in a query, and completes a half-typed word."""

import re
from collections.abc import Iterable

from ...record.parse.typos import is_within_typos
from .terms import Thesaurus, is_han, stem

_ENGLISH_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")
_MOST_MENDED = 6
_MOST_COMPLETIONS = 6
# Lengths of a typed word, in letters.
_SHORTEST_MENDED = 3
_LONGEST_MENDED = 24
_LONGEST_SHORT_WORD = 4
_TWO_TYPOS_FROM = 7
# Short words that are asked about so often that any typo in them is mended.
_SHORT_NAMES = ("adso", "monk", "clue", "tile", "card")


class Speller:
    def __init__(
        self,
        thesaurus: Thesaurus,
        game_concepts: frozenset[str],
        book_words: Iterable[str],
        known_stems: Iterable[str],
    ) -> None:
        """A typo is mended into a word of the thesaurus or the book. A known stem is no typo."""
        self._thesaurus = thesaurus
        self._game_concepts = game_concepts
        words = thesaurus.spellings | set(book_words)
        self._known_stems = set(known_stems) | {stem(word) for word in words}
        for phrase in thesaurus.concepts_by_phrase:
            self._known_stems.update(phrase)
            if is_han(phrase[0]):
                words.add("".join(phrase))
        # Each list has the likeliest words first.
        self._words_by_initial: dict[str, list[str]] = {}
        for word in sorted(words, key=self._likeliest_first):
            self._words_by_initial.setdefault(word[0], []).append(word)

    def knows(self, word: str) -> bool:
        return stem(word) in self._known_stems

    def completions(self, start: str) -> list[str]:
        """Return the likeliest longer words that start like this, one for each meaning."""
        word_by_meaning: dict[frozenset[str] | str, str] = {}
        for word in self._words_with_initial_of(start):
            if word.startswith(start) and word != start:
                meaning = self._concepts(word) or stem(word)
                word_by_meaning.setdefault(meaning, word)
        return list(word_by_meaning.values())[:_MOST_COMPLETIONS]

    def mend_text(self, text: str) -> str:
        """Return the text with its first few unknown English words mended, where they can be."""
        unknown = [word for word in _ENGLISH_WORD.findall(text) if not self.knows(word)]
        mended = {word: self.mend_word(word) for word in unknown[:_MOST_MENDED]}
        return _ENGLISH_WORD.sub(lambda match: mended.get(match[0], match[0]), text)

    def mend_word(self, word: str, may_be_unfinished: bool = False) -> str:
        """Return what an unknown word was probably meant to be, or else the word itself."""
        if not _SHORTEST_MENDED <= len(word) <= _LONGEST_MENDED:
            return word
        mended = self._mend_typos(word) or self._mend_missed_space(word)
        if not mended and may_be_unfinished:
            mended = self._complete_despite_typo(word)
        return mended or word

    def _mend_typos(self, word: str) -> str | None:
        most_typos = 2 if len(word) >= _TWO_TYPOS_FROM else 1
        for typos in range(1, most_typos + 1):
            for known in self._words_with_initial_of(word):
                if self._may_be_meant(word, known) and is_within_typos(word, known, typos):
                    return known
        return None

    def _may_be_meant(self, typed: str, known: str) -> bool:
        """A short word is one typo from too many others, so only the likeliest typos count."""
        if len(typed) > _LONGEST_SHORT_WORD:
            return True
        if sorted(typed) == sorted(known):  # Letters were swapped.
            return True
        if len(typed) < len(known):  # A letter was left out.
            return bool(self._concepts(known))
        return len(typed) == _LONGEST_SHORT_WORD and known in _SHORT_NAMES

    def _mend_missed_space(self, word: str) -> str | None:
        """Split the word into two that both have a concept, at least one of them the game's."""
        # The names of buildings are everyday words, which are parts of many longer ones.
        telling_concepts = self._game_concepts - {"landmark"}
        for cut in range(_SHORTEST_MENDED, len(word) - _SHORTEST_MENDED + 1):
            first = self._concepts(word[:cut])
            second = self._concepts(word[cut:])
            if first and second and telling_concepts & (first | second):
                return f"{word[:cut]} {word[cut:]}"
        return None

    def _complete_despite_typo(self, word: str) -> str | None:
        if len(word) <= _LONGEST_SHORT_WORD:
            return None
        for known in self._words_with_initial_of(word):
            if not self._concepts(known):
                continue
            # The typo may be a letter left out, so a start that is one longer is also tried.
            for length in (len(word), len(word) + 1):
                if is_within_typos(word, known[:length], 1):
                    return known
        return None

    def _words_with_initial_of(self, word: str) -> list[str]:
        return self._words_by_initial.get(word[0], [])

    def _concepts(self, word: str) -> frozenset[str]:
        phrase = tuple(word) if is_han(word) else (stem(word),)
        return self._thesaurus.concepts_of(phrase)

    def _likeliest_first(self, word: str) -> tuple[int, int, str]:
        """Sort the game's words first, then others with a concept, and the shorter ones first."""
        concepts = self._concepts(word)
        if concepts & self._game_concepts:
            rank = 0
        elif concepts:
            rank = 1
        else:
            rank = 2
        return rank, len(word), word
