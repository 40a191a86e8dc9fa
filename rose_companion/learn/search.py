"""Finds the topics of the rulebook that answer a query in either language.

A topic scores for the cues of data/search.yaml that the query meets, for being named, and by
BM25 over its text, which settles near ties and finds what no cue foresaw. One index serves
every table: house rules only add cues, and change the text that a hit is taken from.
"""

from collections.abc import Collection
from functools import cache

from ..content.files import LANGUAGES
from ..content.synonyms import Cue, synonyms
from ..engine.events import EVENTS
from ..engine.variants import HOUSE_RULES
from ..text.words import Words
from .articles import Article, SearchHit
from .book import article, contents
from .search_index import Index
from .search_query import LONGEST_QUERY, ParsedQuery, Reader
from .search_terms import Lexicon, is_han

# These repeat what other topics say, so their text counts for little.
_DIGESTS = ("faq", "glossary", "overview", "events")
_DIGEST_SHARE = 0.4
# All on the scale of a cue's weight.
_TEXT_WEIGHT = 4.0
_NAMED_WEIGHT = 12.0
_MENTIONED_WEIGHT = 7.0
_BEGUN_WEIGHT = 2.0
_CONVINCING_CUE = 6.0
_FURTHER_CUES_SHARE = 0.08
# The BM25 score that earns half of the text's weight.
_HALF_TEXT = 8.0
# A topic with less than this share of the best score is left out.
_CUT_OFF = 0.35


def search(
    query: str, words: Words, limit: int = 8, *, house_rules: Collection[str] = frozenset()
) -> list[SearchHit]:
    """Best first, in the language of `words`, and true at a table with these house rules.

    Empty when the book has no answer.
    """
    query = query.lstrip()[:LONGEST_QUERY]
    if not query:
        return []
    for building, name in words.building_names.items():
        if len(name) > 2 or is_han(name):
            query = query.lower().replace(name.lower(), f" {building} ")
    hits = _finder().find(query, words.language, limit, frozenset(house_rules))
    return [_renamed(hit, words) for hit in hits]


def _renamed(hit: SearchHit, words: Words) -> SearchHit:
    """The index has our names for the buildings, and its marks fit only those."""
    passage = words.renamed(hit.passage)
    marks = hit.marks if passage == hit.passage else ()
    return SearchHit(hit.id, words.renamed(hit.title), passage, marks)


def warm_up() -> None:
    """Builds the index, so that the first query need not. Any thread may call it."""
    _finder()


class _Finder:
    def __init__(self) -> None:
        self._synonyms = synonyms()
        self._lexicon = Lexicon(self._synonyms)
        articles = {
            topic: _versions(topic, frozenset())
            for section in contents(Words(LANGUAGES[0]))
            for topic, _ in section.topics
        }
        self._names = {
            topic: {self._spaced(name) for name in (topic, *(a.title for a in versions))}
            for topic, versions in articles.items()
        }
        self._index = Index(self._lexicon, articles)
        self._reader = Reader(self._lexicon, self._synonyms.of_the_game, self._index.spellings)

    def find(
        self, query: str, language: str, limit: int, house_rules: frozenset[str]
    ) -> list[SearchHit]:
        best: dict[str, tuple[float, ParsedQuery]] = {}
        for reading in self._reader.readings(query):
            for topic, score in self._scores(reading, house_rules).items():
                if topic not in best or score > best[topic][0]:
                    best[topic] = score, reading
        ranked = sorted(best, key=lambda topic: -best[topic][0])
        return [
            self._match(topic, best[topic][1], language, house_rules)
            for topic in ranked[: max(limit, 0)]
            if best[topic][0] >= _CUT_OFF * best[ranked[0]][0]
        ]

    def _scores(self, reading: ParsedQuery, house_rules: frozenset[str]) -> dict[str, float]:
        spaced = self._spaced(reading.text)
        cued = {
            topic: _cue_score(self._synonyms.cues.get(topic, ()), reading.features)
            + max(_name_score(topic, name, spaced) for name in names)
            for topic, names in self._names.items()
        }
        if not self._on_topic(reading, max(cued.values())):
            return {}
        for rule in house_rules:
            in_force = _cue_score(self._synonyms.cues_in_force[rule], reading.features)
            cued[rule] = max(cued[rule], in_force)
        texts = self._index.scores(reading.keys)
        scores = {}
        for topic, score in cued.items():
            text = texts.get(topic, 0) * (_DIGEST_SHARE if topic in _DIGESTS else 1)
            if total := score + _TEXT_WEIGHT * text / (text + _HALF_TEXT):
                scores[topic] = total * reading.trust
        return scores

    def _on_topic(self, reading: ParsedQuery, best_cue: float) -> bool:
        """Everyday words such as "today" or "win" are not enough among words the book lacks."""
        if reading.features & self._synonyms.of_the_game:
            return True
        paired = {c for key in reading.keys if is_han(key) and key in self._index for c in key}
        known = strange = 0.0
        for term in reading.terms:
            word = "".join(term.units)
            size = len(word) / 2 if is_han(word) else 1
            if term.concepts or word in paired or word in self._index:
                known += min(size, 1)
            else:
                strange += size
        if best_cue >= _CONVINCING_CUE:
            return known >= strange or best_cue >= _NAMED_WEIGHT
        return known > 3 * strange or (best_cue > 0 and not reading.terms)

    def _match(
        self, topic: str, reading: ParsedQuery, language: str, house_rules: frozenset[str]
    ) -> SearchHit:
        versions = _versions(topic, house_rules)
        shown = versions[LANGUAGES.index(language)]
        # A house rule's page opens by saying that it is on. The rest compares it with the default.
        at = 0 if topic in house_rules else self._index.best_passage(versions, reading.keys)
        passage = shown.passages[at].text
        return SearchHit(topic, shown.title, passage, self._index.marks(passage, reading.keys))

    def _spaced(self, text: str) -> str:
        return "".join(f" {unit}" for unit in self._lexicon.units(text)) + " "


@cache
def _finder() -> _Finder:
    return _Finder()


@cache
def _versions(topic: str, house_rules: frozenset[str]) -> tuple[Article, ...]:
    """In each language, with our names for the buildings."""
    return tuple(article(topic, Words(language), house_rules) for language in LANGUAGES)


def _cue_score(cues: tuple[Cue, ...], features: frozenset[str]) -> float:
    met = [
        cue.weight
        for cue in cues
        if cue.bars.isdisjoint(features) and not any(map(features.isdisjoint, cue.needs))
    ]
    return max(met) + _FURTHER_CUES_SHARE * (sum(met) - max(met)) if met else 0


def _name_score(topic: str, name: str, query: str) -> float:
    """`name` and `query` are units with a space on each side."""
    if name == query:
        return _NAMED_WEIGHT
    # Other titles, and short ones, are everyday phrases that mean nothing in passing.
    size = sum(1 if is_han(unit) else 1.5 for unit in name.split())
    if size >= 4 and name in query and (topic in EVENTS or topic in HOUSE_RULES):
        return _MENTIONED_WEIGHT
    return _BEGUN_WEIGHT if len(query) > 4 and name.startswith(query.rstrip()) else 0
