"""The rulebook's text in both languages, indexed for BM25."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from .articles import Article
from .search_terms import Lexicon, keyed

# Worked examples name every colour and building, and so say little about their topic.
_UNSEARCHED = ("entry", "outcome", "in-force")
_TITLE_WEIGHT = 3
_K1, _B = 1.2, 0.6

Mark = tuple[int, int]


class Index:
    def __init__(self, lexicon: Lexicon, articles: Mapping[str, Sequence[Article]]) -> None:
        """`articles` has each topic once in each language."""
        self._lexicon = lexicon
        self._keyed: dict[str, tuple[tuple[str, int, int], ...]] = {}
        self.spellings: set[str] = set()
        counts = {topic: self._count(versions) for topic, versions in articles.items()}
        usual = sum(count.total() for count in counts.values()) / len(counts)
        spread = Counter(key for count in counts.values() for key in count)
        self._rarity = {
            key: math.log(1 + (len(counts) - n + 0.5) / (n + 0.5)) for key, n in spread.items()
        }
        self._weights: dict[str, dict[str, float]] = {key: {} for key in spread}
        for topic, count in counts.items():
            damping = _K1 * (1 - _B + _B * count.total() / usual)
            for key, n in count.items():
                self._weights[key][topic] = self._rarity[key] * n * (_K1 + 1) / (n + damping)

    def __contains__(self, key: str) -> bool:
        return key in self._weights

    def scores(self, keys: Iterable[str]) -> dict[str, float]:
        scores: dict[str, float] = {}
        for key in sorted(keys):  # Sums in a fixed order, so that near ties always fall one way.
            for topic, weight in self._weights.get(key, {}).items():
                scores[topic] = scores.get(topic, 0) + weight
        return scores

    def best_passage(self, versions: Sequence[Article], keys: frozenset[str]) -> int:
        """Judged in both languages, since the query may be in the one that is not shown."""
        passages = versions[0].passages
        # A house rule's wording is not indexed, and may have words that the index lacks.
        known = {key for key in keys if key in self}
        titled = {key for article in versions for key, _, _ in self._keys(article.title)}
        shown = [at for at, p in enumerate(passages) if p.kind not in (*_UNSEARCHED, "heading")]

        def fit(at: int) -> float:
            # An answer is also found by the question that heads it.
            first = at - 1 if at and passages[at - 1].kind == "heading" else at
            texts = [p.text for article in versions for p in article.passages[first : at + 1]]
            held = {key for text in texts for key, _, _ in self._keys(text) if key in known}
            # The title's words chose the topic; the query's other words choose the passage.
            total = sum(self._rarity[key] * (0.2 if key in titled else 1) for key in sorted(held))
            # The opening passage states the rule, so a later one must fit clearly better.
            return total * (1 if at == shown[0] else 0.8)

        return max(shown, key=fit)

    def marks(self, text: str, keys: frozenset[str]) -> tuple[Mark, ...]:
        marks: list[Mark] = []
        for start, end in sorted((s, e) for key, s, e in self._keys(text) if key in keys):
            if marks and start <= marks[-1][1]:
                marks[-1] = (marks[-1][0], max(end, marks[-1][1]))
            else:
                marks.append((start, end))
        return tuple(marks)

    def _count(self, versions: Sequence[Article]) -> Counter[str]:
        count: Counter[str] = Counter()
        for article in versions:
            texts = [p.text for p in article.passages if p.kind not in _UNSEARCHED]
            for text in [article.title] * _TITLE_WEIGHT + texts:
                count.update(key for key, _, _ in self._keys(text))
                self.spellings.update(re.findall(r"[a-z]{2,}", text.lower()))
        return count

    def _keys(self, text: str) -> tuple[tuple[str, int, int], ...]:
        if text not in self._keyed:
            self._keyed[text] = tuple(keyed(list(self._lexicon.terms(text))))
        return self._keyed[text]
