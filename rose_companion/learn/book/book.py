"""The rulebook in one language: its contents, and each topic with its examples worked out."""

from collections.abc import Collection, Iterable, Iterator

from ...content.components import components
from ...content.facts import facts
from ...content.files import ContentError
from ...content.rulebook import Example, as_played, rulebook
from ...engine.events import EVENTS
from ...engine.pieces import SEATS
from ...engine.refusals import Refusal
from ...engine.variants import HOUSE_RULES
from ...record.document import Document, replay_lines
from ...record.parse.lexicon import lexicon
from ...record.parse.reader import read_from
from ...record.parse.scanner import Scanner
from ...text.narration import describe_step, narrate
from ...text.problems import explain_problem
from ...text.words import Words
from .answers import Circumstances, answer_of
from .articles import Article, Passage, Section
from .example_pictures import example_pictures
from .pictures import Picture
from .topic_pictures import pictures_of

_PLAIN_PREFIXES = {"bullet": "- ", "term": "- ", "entry": "  > ", "outcome": "    "}


def contents(words: Words) -> tuple[Section, ...]:
    return tuple(
        Section(chapter.title[words.language], _titled(chapter.topics, words))
        for chapter in rulebook().chapters
    )


def title(topic_id: str, words: Words) -> str:
    own = rulebook().topics[topic_id].title
    return own[words.language] if own else words.title(topic_id)


def article(topic_id: str, words: Words, house_rules: Collection[str] = frozenset()) -> Article:
    """The topic as a table with these house rules plays it.

    Raises `KeyError` for an id that `contents` does not list.
    """
    topic = rulebook().topics[topic_id]
    passages = list(_in_force(topic_id, words, house_rules))
    if topic_id in house_rules:
        passages.append(Passage("in-force", _variant("in_force", topic_id, words)))
    elif topic_id in EVENTS or topic_id in HOUSE_RULES:
        passages.append(Passage("text", words.text(topic_id)))
    paragraphs = as_played(topic.paragraphs, house_rules)
    passages += (Passage(p.kind, words.prose(p.text), p.link) for p in paragraphs)
    passages = _illustrated(passages, pictures_of(topic_id, words, house_rules))
    passages += _listing(topic_id, words, house_rules)
    switched_on = tuple(f"rule {rule}" for rule in HOUSE_RULES if rule in house_rules)
    for example in as_played(topic.examples, house_rules):
        passages += _worked(example._replace(given=switched_on + example.given), words)
    passages += _questions(topic_id, words, house_rules)
    return Article(topic_id, title(topic_id, words), tuple(passages), _titled(topic.see, words))


def plain_text(article: Article) -> str:
    """The passages, one a line and not wrapped, without the title."""
    lines: list[str] = []
    for passage in article.passages:
        if passage.kind == "heading" and lines:
            lines.append("")
        lines.append(_PLAIN_PREFIXES.get(passage.kind, "") + passage.text)
    return "\n".join(lines)


def replay(example: Example, words: Words) -> Document:
    """The example's whole record. Raises `ContentError` unless it ends as the book says."""
    book = rulebook()
    seats = zip(SEATS, book.players, strict=False)
    seated = (f"player {seat} {name[words.language]}" for seat, name in seats)
    document = replay_lines((*seated, *book.opening, *example.given, *example.shown))
    refused_last = len(document.unread) == 1 and isinstance(document.problem, Refusal)
    if not (refused_last if example.ends_refused else document.problem is None):
        raise ContentError(f"rulebook: the example {example.shown}", repr(document.problem))
    return document


def _titled(ids: Collection[str], words: Words) -> tuple[tuple[str, str], ...]:
    return tuple((topic_id, title(topic_id, words)) for topic_id in ids)


def _illustrated(passages: list[Passage], pictures: Iterable[Picture]) -> list[Passage]:
    return [*passages[:-1], *(last._replace(pictures=tuple(pictures)) for last in passages[-1:])]


def _label(label: str, words: Words, /, **values: str) -> str:
    return rulebook().labels[label][words.language].format(**values)


def _variant(label: str, variant: str, words: Words) -> str:
    return _label(label, words, title=words.title(variant), text=words.text(variant))


def _in_force(topic_id: str, words: Words, house_rules: Collection[str]) -> Iterator[Passage]:
    for rule in HOUSE_RULES:
        announced_in = ("house-rules", *rulebook().topics[rule].bears_on)
        if rule in house_rules and topic_id in announced_in:
            yield Passage("in-force", _variant("in_force", rule, words), rule)


def _questions(topic_id: str, words: Words, house_rules: Collection[str]) -> Iterator[Passage]:
    table = Circumstances(frozenset(house_rules))
    for fact in facts().values():
        if fact.is_frequent and topic_id in (fact.topic, "faq"):
            link = fact.topic if topic_id == "faq" else ""
            yield Passage("heading", words.prose(fact.question), link)
            yield Passage("text", answer_of(fact, words, table), link)


def _listing(topic_id: str, words: Words, house_rules: Collection[str]) -> Iterator[Passage]:
    """What a topic gathers from elsewhere in data/."""
    other = words.other

    def pair(name: str, other_name: str) -> str:
        return _label("pair", words, name=name, other=other_name)

    match topic_id:
        case "events" | "house-rules":
            for variant in EVENTS if topic_id == "events" else HOUSE_RULES:
                yield Passage("bullet", _variant("card", variant, words), variant)
        case "buildings":
            for building, key in words.building_keys.items():
                names = pair(
                    words.building(building), components().buildings[building].name[other.language]
                )
                yield Passage("term", _label("keyed", words, pair=names, key=key))
        case "glossary":
            for term in as_played(rulebook().terms, house_rules):
                names = pair(term.name[words.language], term.name[other.language])
                text = _label("term", words, pair=names, meaning=words.prose(term.meaning))
                yield Passage("term", text, term.topic)
            for figure, known in components().figures.items():
                names = pair(words.figure(figure), other.figure(figure))
                yield Passage("term", _label("keyed", words, pair=names, key=known.key))


def _worked(example: Example, words: Words) -> list[Passage]:
    document = replay(example, words)
    steps = dict(zip(document.step_lines, document.steps, strict=True))
    first = len(document.lines) - len(example.shown)
    passages = [
        Passage("heading", _label("example", words)),
        Passage("text", words.prose(example.scene)),
    ]
    for index, line in enumerate(example.shown, first):
        passages.append(Passage("entry", _spelt(line, words)))
        if step := steps.get(index):
            # Final scores read best one player to a line.
            scores = [sentence.text for sentence in narrate(step, words) if step.after.result]
            passages += (
                Passage("outcome", text) for text in scores or [describe_step(step, words)]
            )
        elif document.problem:
            reason = explain_problem(document.problem, document.state, words)
            passages.append(Passage("outcome", _label("refused", words, reason=reason)))
    shown = [step for index, step in steps.items() if index >= first]
    return _illustrated(passages, example_pictures(shown, words))


def _spelt(line: str, words: Words) -> str:
    """A record line as the reader would type it."""
    scanner = Scanner(line, lexicon(), {})
    read_from(scanner)
    for token in sorted(scanner.tokens.values(), reverse=True):
        line = line[: token.start] + words.spelling(token.kind, token.item) + line[token.end :]
    return line
