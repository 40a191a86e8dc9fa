"""The book is whole in both languages, and its examples show what the engine does."""

import re
import unicodedata

import pytest

from rose_companion.content.facts import facts
from rose_companion.content.files import LANGUAGES, ROOT, ContentError
from rose_companion.content.rulebook import as_played, rulebook
from rose_companion.engine.events import EVENTS
from rose_companion.engine.refusals import RULE_OF_PHASE
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.learn.book import book
from rose_companion.learn.book.articles import Article, Passage
from rose_companion.learn.book.examples import replay
from rose_companion.record.parse.reader import read_line
from rose_companion.text.words import Words
from tests.support.games import RULE_IDS
from tools.driving.games import random_game
from tools.tips import comparisons

EN, ZH = map(Words, LANGUAGES)
TOPICS = [topic for section in book.contents(EN) for topic, _ in section.topics]
WITH_AN_EXAMPLE = RULE_IDS - {"components"}
# No effect cites these topics, so their examples show the rules that they introduce.
SHOWN_THROUGH = {"goal": {"monk-move", "day-end"}, "house-rules": {"any-figure", "cards"}}
RULINGS = {
    *("turn", "monk-move", "adso", "william", "time", "day-end", "verdict", "no-time-tiles"),
    *("empty-building", "card-twice", "beside-william", "hours-as-suspicion"),
    *("william-allocates", "most-suspicious", "william-meets-adso", "reveal"),
}


def texts(topic, kind, words=EN):
    return [p.text for p in book.article(topic, words).passages if p.kind == kind]


def links(topic):
    return [p.link for p in book.article(topic, EN).passages if p.link]


def test_every_rule_has_a_topic():
    extras = {"overview", "events", "buildings", "glossary", "faq", "sources"}
    extras |= {"teach", "play-well"}
    assert sorted(TOPICS) == sorted(RULE_IDS | extras)


def test_every_rule_that_an_effect_or_a_refusal_cites_is_a_topic():
    source = "".join(p.read_text("utf-8") for p in (ROOT / "rose_companion/engine").glob("*.py"))
    cited = set(re.findall(r'(?:Reason\.\w+,\s+|rule=|rule: str = )"([\w-]+)"', source))
    assert {"components", "cards", "moved-monk"} <= cited
    for seed in range(6):
        steps = random_game(seed, house_rules=HOUSE_RULES if seed % 2 else ())
        cited |= {effect.rule for step in steps for effect in step.effects}
    assert cited | set(RULE_OF_PHASE.values()) <= set(TOPICS)


@pytest.mark.parametrize("topic", TOPICS)
def test_the_languages_stand_side_by_side(topic):
    english, chinese = (book.article(topic, words, HOUSE_RULES) for words in (EN, ZH))
    assert [(p.kind, p.link) for p in english.passages] == [
        (p.kind, p.link) for p in chinese.passages
    ]
    assert english.links
    assert {*links(topic), *dict(english.links)} <= set(TOPICS) - {topic}
    assert all(re.search("[一-鿿]", p.text) for p in chinese.passages)
    for passage in (*english.passages, *chinese.passages):
        assert passage.text == passage.text.strip()
        assert not re.search(r"[*`{}<>\n]", passage.text)


def test_the_written_text_has_no_glyph_of_ambiguous_width_or_narrow_chinese_punctuation():
    for topic in rulebook().topics.values():
        paragraphs = (*topic.paragraphs, *as_played(topic.paragraphs, HOUSE_RULES))
        examples = (*topic.examples, *as_played(topic.examples, HOUSE_RULES))
        for text in (*(p.text for p in paragraphs), *(e.scene for e in examples)):
            assert "A" not in map(unicodedata.east_asian_width, "".join(text.values()))
            assert not re.search("[,.:;?!()]", text["zh-TW"])


def test_rulings_say_that_they_are_our_reading():
    assert {topic for topic in TOPICS if texts(topic, "ruling")} == RULINGS
    for topic in RULINGS:
        assert all(text.startswith("Our reading") for text in texts(topic, "ruling"))
        assert all(text.startswith("我們的解讀") for text in texts(topic, "ruling", ZH))


@pytest.mark.parametrize("topic", sorted(WITH_AN_EXAMPLE - {"any-figure"}))
def test_each_example_shows_its_own_rule_at_work(topic):
    (example,) = rulebook().topics[topic].examples
    document = replay(example, EN)
    accepted = len(example.shown) - example.ends_refused
    shown = document.steps[len(document.steps) - accepted :]
    cited = {effect.rule for step in shown for effect in step.effects}
    if document.problem:
        cited.add(document.problem.rule)
    if topic == "card-twice":  # It allows a move rather than changing a number.
        assert shown[-1].entry.again
    else:
        assert SHOWN_THROUGH.get(topic, {topic}) <= cited


@pytest.mark.parametrize("variant", [*EVENTS, *HOUSE_RULES])
def test_without_its_event_or_house_rule_an_example_goes_otherwise(variant):
    (example,) = rulebook().topics[variant].examples
    idle = "library-clues" if variant == "church-discard" else "church-discard"
    given = [line.replace(variant, idle) for line in example.given if line != f"rule {variant}"]

    def ending(example):
        try:
            state = replay(example, EN).state
        except ContentError:
            return None
        return state.suspicion, state.clues, state.time, state.players

    assert ending(example) != ending(example._replace(given=tuple(given)))


@pytest.mark.parametrize("topic", sorted(WITH_AN_EXAMPLE))
def test_an_entry_in_chinese_can_be_typed_as_shown(topic):
    entries = [[read_line(line, {}) for line in texts(topic, "entry", w)] for w in (EN, ZH)]
    assert entries[0] == entries[1] != []


def test_outcomes_show_the_arithmetic_or_the_refusal():
    assert "10 + 5 + 2 = 17" in texts("monk-move", "outcome")[1]
    assert "22 + 2 − 1 = 23" in texts("time", "outcome", ZH)[0]
    assert texts("verdict", "outcome")[-1] == "Ben wins!"
    assert texts("turn", "outcome")[-1].startswith("Not allowed. Red is in the Library already.")


@pytest.mark.parametrize(
    "change",
    [{"ends_refused": True}, {"shown": ("red stable 1",)}, {"given": ("nonsense",)}],
)
def test_an_example_that_ends_otherwise_than_written_is_an_error(change):
    with pytest.raises(ContentError):
        replay(rulebook().topics["adso"].examples[0]._replace(**change), EN)


def test_a_house_rule_is_announced_only_where_it_applies_and_while_it_is_on():
    def announced(rule):
        firsts = {topic: book.article(topic, EN, {rule}).passages[0] for topic in TOPICS}
        assert firsts[rule].kind == "in-force"
        return {t for t, first in firsts.items() if (first.kind, first.link) == ("in-force", rule)}

    assert announced("carry-time") == {"time", "day-end", "house-rules"}
    assert "cards" in announced("any-figure")
    assert {"adso", "william"} <= announced("one-direction")
    assert "day-end" in announced("ties-skip")
    assert not any(texts(topic, "in-force") for topic in TOPICS)


def test_the_lists_lead_to_every_event_and_house_rule():
    assert links("events") == list(EVENTS)
    assert links("house-rules") == list(HOUSE_RULES)


def test_the_advice_has_a_line_for_each_event_under_its_title():
    for words in (EN, ZH):
        lines = [p for p in book.article("play-well", words).passages if p.link in EVENTS]
        assert [line.link for line in lines] == list(EVENTS)
        assert [line.text for line in lines if words.title(line.link) not in line.text] == []


def test_the_benchmark_of_the_advice_compares_two_players_on_the_same_deals(capsys):
    comparisons.main(["guess-helped", "card-twice", "--games", "3", "--event-games", "3"])
    guessing, event = capsys.readouterr().out.splitlines()
    # Only the guesses differ, so the rivals see the same moves.
    assert guessing.endswith("unmasked +0 ±0")
    assert event.startswith("card-twice: lead") and "±0.00" not in event


def test_each_frequent_question_also_stands_in_its_topic():
    gathered = [p for p in book.article("faq", ZH).passages if p.link]
    assert len(gathered) == 2 * sum(fact.is_frequent for fact in facts().values())
    for passage in gathered:
        assert passage.text in texts(passage.link, passage.kind, ZH)


def test_terms_and_buildings_come_in_both_languages():
    assert any(text.startswith("嫌疑值（Suspicion）") for text in texts("glossary", "term", ZH))
    assert len(texts("buildings", "term")) == 14


def test_a_tables_own_building_names_are_used():
    words = Words("en", {"library": "Biblio{theca}"})
    assert "Biblio{theca} (圖書館), key l" in texts("buildings", "term", words)
    assert texts("library-clues", "entry", words) == ["red Biblio{theca} 3"]


def test_plain_text_sets_off_lists_headings_and_examples():
    kinds = ("text", "bullet", "heading", "entry", "outcome")
    article = Article("id", "Title", tuple(Passage(kind, kind) for kind in kinds), ())
    assert book.plain_text(article) == "text\n- bullet\n\nheading\n  > entry\n    outcome"
