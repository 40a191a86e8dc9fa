"""The rulebook's text and worked examples, from data/rulebook/."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from voluptuous import All, In, Invalid, Length, Schema

from ..engine.events import EVENTS
from ..engine.variants import HOUSE_RULES
from .files import LANGUAGES, ContentError, Translated
from .schemas import (
    LANGUAGE_KEYS,
    TEXTS,
    TRANSLATED,
    list_of,
    load_checked,
    mapping,
    text,
    translations_in,
)

ParagraphKind = Literal["text", "bullet", "heading", "ruling"]

_CONTENTS_FILE = "rulebook/contents.yaml"
_GLOSSARY_FILE = "rulebook/glossary.yaml"
_TOPIC_FILES = ("rules.yaml", "guides.yaml", "events.yaml", "house-rules.yaml", "reference.yaml")
_LABELS = ("example", "refused", "in_force", "card", "pair", "term", "keyed")


class Paragraph(NamedTuple):
    kind: ParagraphKind
    text: Translated
    # The id of the topic that it links to, or "".
    link: str
    # Whether it is also printed on the player aid.
    on_aid: bool
    under: Mapping[str, "Paragraph"] = {}


class Example(NamedTuple):
    """A worked example. Its record is the book's opening, then `given`, then `shown`."""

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
    # The ids of related topics.
    see: tuple[str, ...]
    # For a house rule, the ids of the topics that it changes.
    bears_on: tuple[str, ...]


class GlossaryEntry(NamedTuple):
    topic: str
    name: Translated
    meaning: Translated
    under: Mapping[str, "GlossaryEntry"] = {}


# Each of these has `under`, which maps a house rule to the item that replaces it under that rule.
Replaceable = TypeVar("Replaceable", Paragraph, Example, GlossaryEntry)


class Chapter(NamedTuple):
    title: Translated
    topics: tuple[str, ...]


class Rulebook(NamedTuple):
    chapters: tuple[Chapter, ...]
    # In the order of the chapters.
    topics: Mapping[str, Topic]
    terms: tuple[GlossaryEntry, ...]
    # The names of the players in the examples, and the lines that every example starts from.
    players: tuple[Translated, ...]
    opening: tuple[str, ...]
    labels: Mapping[str, Translated]


@cache
def rulebook() -> Rulebook:
    contents = load_checked(_CONTENTS_FILE, _contents_schema())
    topic_ids = _topic_ids(contents["sections"])
    link = In(topic_ids, msg="no topic has this id")
    return Rulebook(
        chapters=contents["sections"],
        topics=_load_topics(topic_ids, link),
        terms=_load_glossary(link),
        players=contents["players"],
        opening=contents["opening"],
        labels=contents["labels"],
    )


def as_played(items: Iterable[Replaceable], house_rules: Collection[str]) -> Iterator[Replaceable]:
    """Yield each item as it reads at a table with these house rules."""
    for item in items:
        replacements = [item.under[rule] for rule in item.under if rule in house_rules]
        yield replacements[0] if replacements else item


def _contents_schema() -> Schema:
    chapter = All(mapping({"title": TRANSLATED, "topics": TEXTS}), lambda fields: Chapter(**fields))
    return mapping(
        {
            "sections": All(list_of(chapter), _check_chapters),
            "players": list_of(TRANSLATED),
            "opening": TEXTS,
            "labels": mapping(dict.fromkeys(_LABELS, TRANSLATED)),
        }
    )


def _topic_ids(chapters: Iterable[Chapter]) -> list[str]:
    return [topic_id for chapter in chapters for topic_id in chapter.topics]


def _check_chapters(chapters: tuple[Chapter, ...]) -> tuple[Chapter, ...]:
    topic_ids = _topic_ids(chapters)
    if len(set(topic_ids)) < len(topic_ids):
        raise Invalid("a topic is listed twice")
    missing = [id_ for id_ in (*EVENTS, *HOUSE_RULES) if id_ not in topic_ids]
    if missing:
        raise Invalid(f"missing {missing}")
    return chapters


def _load_topics(topic_ids: Collection[str], link: In) -> dict[str, Topic]:
    """Load the topics in the order of `topic_ids`. Each must be in exactly one of the files."""
    schemas_of_missing = _topic_schemas(topic_ids, link)
    topics = {}
    for file_name in _TOPIC_FILES:
        file_schema = mapping({}, optional=schemas_of_missing)
        for topic_id, fields in load_checked(f"rulebook/{file_name}", file_schema).items():
            topics[topic_id] = _build_topic(fields)
            del schemas_of_missing[topic_id]
    if schemas_of_missing:
        missing = list(schemas_of_missing)
        raise ContentError(f"{_CONTENTS_FILE}: sections", f"no file holds {missing}")
    return {topic_id: topics[topic_id] for topic_id in topic_ids}


def _topic_schemas(topic_ids: Collection[str], link: In) -> dict[str, Schema]:
    """Return the schema of each topic. Events and house rules have no title of their own."""
    paragraphs = _list_of_replaceable(
        _build_paragraph,
        required=LANGUAGE_KEYS,
        optional={"kind": In(get_args(ParagraphKind)), "link": link, "aid": bool},
    )
    examples = _list_of_replaceable(
        _build_example,
        required={"scene": TRANSLATED, "shown": list_of(text, min_length=1)},
        optional={"given": TEXTS, "refused": bool},
    )
    required = {"passages": paragraphs, "see": list_of(link)}
    optional = {"examples": examples}
    ordinary_topic = mapping({**required, "title": TRANSLATED}, optional)
    event_topic = mapping(required, optional)
    house_rule_topic = mapping({**required, "bears_on": list_of(link)}, optional)

    schemas = dict.fromkeys(topic_ids, ordinary_topic)
    schemas.update(dict.fromkeys(EVENTS, event_topic))
    schemas.update(dict.fromkeys(HOUSE_RULES, house_rule_topic))
    return schemas


def _load_glossary(link: In) -> tuple[GlossaryEntry, ...]:
    entries = _list_of_replaceable(
        lambda fields: GlossaryEntry(**fields),
        required={"topic": link, "name": TRANSLATED, "meaning": TRANSLATED},
        optional={},
    )
    glossary: tuple[GlossaryEntry, ...] = load_checked(_GLOSSARY_FILE, Schema(entries))
    return glossary


def _list_of_replaceable(
    build: Callable[[dict[str, Any]], Replaceable],
    required: Mapping[str, Any],
    optional: Mapping[str, Any],
) -> All:
    """Return the schema of a list of items, each made by `build` from these keys.

    An item may also have `under`, which names a house rule and gives the keys that differ while
    that rule is on.
    """

    def build_with_replacement(fields: dict[str, Any]) -> Replaceable:
        changes_by_rule = fields.pop("under", {})
        replacements = {rule: build(fields | changes) for rule, changes in changes_by_rule.items()}
        return build(fields)._replace(under=replacements)

    changed_keys = All(mapping({}, optional={**required, **optional}), _check_languages_together)
    # With two rules, a table that plays both would be told of only one.
    under = All(
        Schema({In(HOUSE_RULES, msg="no house rule has this id"): changed_keys}),
        Length(min=1, max=1, msg="expected one house rule"),
    )
    item = mapping(required, {**optional, "under": under})
    return list_of(All(item, build_with_replacement))


def _check_languages_together(changes: dict[str, Any]) -> dict[str, Any]:
    """Refuse a change of the text in only one language, since the other would keep the default."""
    missing = [language for language in LANGUAGES if language not in changes]
    if 0 < len(missing) < len(LANGUAGES):
        raise Invalid(f"missing {missing}")
    return changes


def _build_topic(fields: dict[str, Any]) -> Topic:
    return Topic(
        title=fields.get("title", {}),
        paragraphs=fields["passages"],
        examples=fields.get("examples", ()),
        see=fields["see"],
        bears_on=fields.get("bears_on", ()),
    )


def _build_paragraph(fields: dict[str, Any]) -> Paragraph:
    return Paragraph(
        kind=fields.get("kind", "text"),
        text=translations_in(fields),
        link=fields.get("link", ""),
        on_aid=fields.get("aid", False),
    )


def _build_example(fields: dict[str, Any]) -> Example:
    return Example(
        scene=fields["scene"],
        given=fields.get("given", ()),
        shown=fields["shown"],
        ends_refused=fields.get("refused", False),
    )
