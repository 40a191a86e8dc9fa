"""The rulebook's text and worked examples, from data/rulebook/."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import Any, Literal, NamedTuple, TypeVar

from ..engine.events import EVENTS
from ..engine.variants import HOUSE_RULES
from . import files
from .files import LANGUAGES, ContentError, Translated

T = TypeVar("T")
ParagraphKind = Literal["text", "bullet", "heading", "ruling"]

_KINDS: tuple[ParagraphKind, ...] = ("text", "bullet", "heading", "ruling")
_TOPIC_FILES = ("rules.yaml", "guides.yaml", "events.yaml", "house-rules.yaml", "reference.yaml")
_LABELS = ("example", "refused", "in_force", "card", "pair", "term", "keyed")


class Paragraph(NamedTuple):
    kind: ParagraphKind
    text: Translated
    link: str
    on_aid: bool
    under: Mapping[str, "Paragraph"] = {}


class Example(NamedTuple):
    """The record is the book's opening, then `given`, then `shown`."""

    scene: Translated
    given: tuple[str, ...]
    shown: tuple[str, ...]
    ends_refused: bool
    under: Mapping[str, "Example"] = {}


class Topic(NamedTuple):
    # Empty for an event or a house rule, which components() names.
    title: Translated
    paragraphs: tuple[Paragraph, ...]
    examples: tuple[Example, ...]
    see: tuple[str, ...]
    bears_on: tuple[str, ...]


class GlossaryEntry(NamedTuple):
    topic: str
    name: Translated
    meaning: Translated
    under: Mapping[str, "GlossaryEntry"] = {}


# Each has `under`: by house rule, what stands in its place at a table that plays that rule.
Replaceable = TypeVar("Replaceable", Paragraph, Example, GlossaryEntry)


class Chapter(NamedTuple):
    title: Translated
    topics: tuple[str, ...]


class Rulebook(NamedTuple):
    chapters: tuple[Chapter, ...]
    # In the order of the chapters.
    topics: Mapping[str, Topic]
    terms: tuple[GlossaryEntry, ...]
    players: tuple[Translated, ...]
    opening: tuple[str, ...]
    labels: Mapping[str, Translated]


@cache
def rulebook() -> Rulebook:
    name = "rulebook/contents.yaml"
    found = files.mapping(files.load(name), name, ("sections", "players", "opening", "labels"))
    chapters = _each(found["sections"], f"{name}: sections", _chapter)
    ids = [topic for chapter in chapters for topic in chapter.topics]
    if len(set(ids)) < len(ids):
        raise ContentError(f"{name}: sections", "a topic is listed twice")
    if missing := [variant for variant in (*EVENTS, *HOUSE_RULES) if variant not in ids]:
        raise ContentError(f"{name}: sections", f"missing {missing}")
    labels = files.mapping(found["labels"], f"{name}: labels", _LABELS)
    return Rulebook(
        chapters,
        _topics(ids),
        _glossary(ids),
        _each(found["players"], f"{name}: players", files.translated),
        files.texts(found["opening"], f"{name}: opening"),
        {key: files.translated(labels[key], f"{name}: labels.{key}") for key in _LABELS},
    )


def as_played(items: Iterable[Replaceable], house_rules: Collection[str]) -> Iterator[Replaceable]:
    """Each item as it reads at a table with these house rules."""
    for item in items:
        yield next((item.under[rule] for rule in item.under if rule in house_rules), item)


def _each(value: object, where: str, read: Callable[[object, str], T]) -> tuple[T, ...]:
    if not isinstance(value, list):
        raise ContentError(where, "expected a list")
    return tuple(read(item, f"{where}[{index}]") for index, item in enumerate(value))


def _each_replaceable(
    value: object, where: str, read: Callable[[object, str], Replaceable]
) -> tuple[Replaceable, ...]:
    """An item's `under` names a house rule, and gives the keys that differ while it is on."""

    def with_replacement(item: Any, at: str) -> Replaceable:
        if not isinstance(item, dict) or "under" not in item:
            return read(item, at)
        usual = {key: item[key] for key in item if key != "under"}
        under = files.mapping(item["under"], f"{at}.under", (), HOUSE_RULES)
        # With two, a table that plays both would be told of only one.
        if len(under) != 1:
            raise ContentError(f"{at}.under", "expected one house rule")
        ((rule, changes),) = under.items()
        if not isinstance(changes, dict):
            raise ContentError(f"{at}.under.{rule}", "expected a mapping")
        if not changes.keys().isdisjoint(LANGUAGES):  # Else one language would keep the default.
            files.mapping(changes, f"{at}.under.{rule}", LANGUAGES, changes)
        return read(usual, at)._replace(under={rule: read(usual | changes, f"{at}.under.{rule}")})

    return _each(value, where, with_replacement)


def _flag(value: object, where: str) -> bool:
    if not isinstance(value, bool):
        raise ContentError(where, f"expected true or false, found {value!r}")
    return value


def _link(value: object, where: str, ids: Collection[str]) -> str:
    if (topic := files.text(value, where)) not in ids:
        raise ContentError(where, f"no topic is called {topic!r}")
    return topic


def _chapter(value: object, where: str) -> Chapter:
    found = files.mapping(value, where, ("title", "topics"))
    title = files.translated(found["title"], f"{where}.title")
    return Chapter(title, files.texts(found["topics"], f"{where}.topics"))


def _topics(ids: Collection[str]) -> dict[str, Topic]:
    topics: dict[str, Topic] = {}
    for name in (f"rulebook/{file}" for file in _TOPIC_FILES):
        unread = [topic for topic in ids if topic not in topics]
        for topic, value in files.mapping(files.load(name), name, (), unread).items():
            topics[topic] = _topic(topic, value, f"{name}: {topic}", ids)
    if missing := [topic for topic in ids if topic not in topics]:
        raise ContentError("rulebook/contents.yaml: sections", f"no file holds {missing}")
    return {topic: topics[topic] for topic in ids}


def _topic(topic: str, value: object, where: str, ids: Collection[str]) -> Topic:
    own_keys = ("bears_on",) if topic in HOUSE_RULES else () if topic in EVENTS else ("title",)
    found = files.mapping(value, where, ("passages", "see", *own_keys), ("examples",))

    def links(key: str) -> tuple[str, ...]:
        return _each(found.get(key, []), f"{where}.{key}", lambda item, at: _link(item, at, ids))

    return Topic(
        files.translated(found["title"], f"{where}.title") if "title" in found else {},
        _each_replaceable(found["passages"], f"{where}.passages", partial(_paragraph, ids=ids)),
        _each_replaceable(found.get("examples", []), f"{where}.examples", _example),
        links("see"),
        links("bears_on"),
    )


def _paragraph(value: object, where: str, ids: Collection[str]) -> Paragraph:
    found = files.mapping(value, where, LANGUAGES, ("kind", "link", "aid"))
    if (kind := found.get("kind", "text")) not in _KINDS:
        raise ContentError(f"{where}.kind", f"expected one of {_KINDS}, found {kind!r}")
    return Paragraph(
        kind,
        files.translated({language: found[language] for language in LANGUAGES}, where),
        _link(found["link"], f"{where}.link", ids) if "link" in found else "",
        _flag(found.get("aid", False), f"{where}.aid"),
    )


def _example(value: object, where: str) -> Example:
    found = files.mapping(value, where, ("scene", "shown"), ("given", "refused"))
    if not (shown := files.texts(found["shown"], f"{where}.shown")):
        raise ContentError(f"{where}.shown", "expected at least one line")
    return Example(
        files.translated(found["scene"], f"{where}.scene"),
        files.texts(found.get("given", []), f"{where}.given"),
        shown,
        _flag(found.get("refused", False), f"{where}.refused"),
    )


def _glossary(ids: Collection[str]) -> tuple[GlossaryEntry, ...]:
    def entry(value: object, where: str) -> GlossaryEntry:
        found = files.mapping(value, where, ("topic", "name", "meaning"))
        return GlossaryEntry(
            _link(found["topic"], f"{where}.topic", ids),
            files.translated(found["name"], f"{where}.name"),
            files.translated(found["meaning"], f"{where}.meaning"),
        )

    name = "rulebook/glossary.yaml"
    return _each_replaceable(files.load(name), name, entry)
