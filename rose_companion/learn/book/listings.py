"""The lists that some topics gather from elsewhere in data/."""

from collections.abc import Collection, Iterable, Iterator

from ...content.components import components
from ...content.facts import facts
from ...content.rulebook import as_played, rulebook
from ...engine.events import EVENTS
from ...engine.variants import HOUSE_RULES
from ...text.words import Words
from .answers import Circumstances, answer_of
from .articles import Passage
from .labels import label, variant_label


def listing(topic_id: str, words: Words, house_rules: Collection[str]) -> list[Passage]:
    """Return the list that belongs to this topic. Most topics have none."""
    match topic_id:
        case "events":
            return _variants(EVENTS, words)
        case "house-rules":
            return _variants(HOUSE_RULES, words)
        case "buildings":
            return _buildings(words)
        case "glossary":
            return _terms(words, house_rules) + _figures(words)
    return []


def frequent_questions(
    topic_id: str, words: Words, house_rules: Collection[str]
) -> Iterator[Passage]:
    """Yield a topic's frequent questions and their answers. The FAQ has those of every topic."""
    table = Circumstances(frozenset(house_rules))
    is_faq = topic_id == "faq"
    for fact in facts().values():
        if fact.is_frequent and (is_faq or fact.topic == topic_id):
            link = fact.topic if is_faq else ""
            yield Passage("heading", words.prose(fact.question), link)
            yield Passage("text", answer_of(fact, words, table), link)


def _variants(variants: Iterable[str], words: Words) -> list[Passage]:
    return [
        Passage("bullet", variant_label("card", variant, words), link=variant)
        for variant in variants
    ]


def _buildings(words: Words) -> list[Passage]:
    passages = []
    for building, key in words.building_keys.items():
        translation = components().buildings[building].name[words.other.language]
        names = label("pair", words, name=words.building(building), other=translation)
        passages.append(Passage("term", label("keyed", words, pair=names, key=key)))
    return passages


def _terms(words: Words, house_rules: Collection[str]) -> list[Passage]:
    passages = []
    for term in as_played(rulebook().terms, house_rules):
        translation = term.name[words.other.language]
        names = label("pair", words, name=term.name[words.language], other=translation)
        text = label("term", words, pair=names, meaning=words.prose(term.meaning))
        passages.append(Passage("term", text, link=term.topic))
    return passages


def _figures(words: Words) -> list[Passage]:
    passages = []
    for figure, component in components().figures.items():
        names = label("pair", words, name=words.figure(figure), other=words.other.figure(figure))
        passages.append(Passage("term", label("keyed", words, pair=names, key=component.key)))
    return passages
