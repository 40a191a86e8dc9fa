"""The rulebook in one language: its contents, and each topic as an article."""

from collections.abc import Collection

from ...content.rulebook import as_played, rulebook
from ...engine.events import EVENTS
from ...engine.variants import HOUSE_RULES
from ...text.words import Words
from .articles import Article, Passage, Section, with_pictures
from .examples import worked_example
from .labels import variant_label
from .listings import frequent_questions, listing
from .topic_pictures import topic_pictures

_PLAIN_PREFIXES = {"bullet": "- ", "term": "- ", "entry": "  > ", "outcome": "    "}


def contents(words: Words) -> tuple[Section, ...]:
    return tuple(
        Section(chapter.title[words.language], _with_titles(chapter.topics, words))
        for chapter in rulebook().chapters
    )


def title(topic_id: str, words: Words) -> str:
    own_title = rulebook().topics[topic_id].title
    # The topic of an event or a house rule goes by that rule's name.
    return own_title[words.language] if own_title else words.title(topic_id)


def article(topic_id: str, words: Words, house_rules: Collection[str] = frozenset()) -> Article:
    """Return the topic as a table with these house rules plays it.

    Raises `KeyError` for an id that `contents` does not list.
    """
    topic = rulebook().topics[topic_id]
    passages = _house_rule_notices(topic_id, words, house_rules)
    if topic_id in house_rules:
        passages.append(Passage("in-force", variant_label("in_force", topic_id, words)))
    elif topic_id in EVENTS or topic_id in HOUSE_RULES:
        passages.append(Passage("text", words.text(topic_id)))
    for paragraph in as_played(topic.paragraphs, house_rules):
        passages.append(Passage(paragraph.kind, words.prose(paragraph.text), paragraph.link))
    passages = with_pictures(passages, topic_pictures(topic_id, words, house_rules))

    passages += listing(topic_id, words, house_rules)
    for example in as_played(topic.examples, house_rules):
        passages += worked_example(example, words, house_rules)
    passages += frequent_questions(topic_id, words, house_rules)
    links = _with_titles(topic.see, words)
    return Article(topic_id, title(topic_id, words), tuple(passages), links)


def plain_text(article: Article) -> str:
    """Return the passages, one to a line and not wrapped, without the title."""
    lines: list[str] = []
    for passage in article.passages:
        if passage.kind == "heading" and lines:
            lines.append("")
        lines.append(_PLAIN_PREFIXES.get(passage.kind, "") + passage.text)
    return "\n".join(lines)


def _with_titles(topic_ids: Collection[str], words: Words) -> tuple[tuple[str, str], ...]:
    return tuple((topic_id, title(topic_id, words)) for topic_id in topic_ids)


def _house_rule_notices(topic_id: str, words: Words, house_rules: Collection[str]) -> list[Passage]:
    """Return a notice of each of the table's house rules that bears on this topic."""
    notices = []
    for rule in HOUSE_RULES:
        bears_on_topic = topic_id == "house-rules" or topic_id in rulebook().topics[rule].bears_on
        if rule in house_rules and bears_on_topic:
            notices.append(Passage("in-force", variant_label("in_force", rule, words), link=rule))
    return notices
