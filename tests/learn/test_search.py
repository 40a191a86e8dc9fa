from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rose_companion.content.files import LANGUAGES, ContentError, load
from rose_companion.content.synonyms import read_synonyms, synonyms
from rose_companion.learn.book import article, contents
from rose_companion.learn.search import search
from rose_companion.learn.search_terms import Lexicon
from rose_companion.text.words import Words

EN, ZH = map(Words, LANGUAGES)


def questions(name):
    return yaml.safe_load((Path(__file__).parent / "questions" / f"{name}.yaml").read_bytes())


def topics(words):
    return dict(topic for section in contents(words) for topic in section.topics)


def ids(query, words=EN):
    return [match.id for match in search(query, words)]


def marked(match):
    return [match.passage[start:end] for start, end in match.marks]


@pytest.mark.parametrize("words", [EN, ZH])
@pytest.mark.parametrize(
    ("query", "topic"),
    [
        ("what if two monks tie", "day-end"),
        ("時間超過24怎麼辦", "day-end"),
        ("时间超过２４怎么办", "day-end"),
        ("day end 平手", "day-end"),
        ("wiliam", "william"),
        ("ＷＩＬＬＩＡＭ", "william"),
        ("埃森", "adso"),
        ("顯示卡", "reveal"),
        ("will", "william"),
        ("verd", "verdict"),
        ("what happens in the libr", "library-clues"),
        ("圖書", "library-clues"),
        ("阿", "adso"),
    ],
)
def test_the_topic_comes_first(query, topic, words):
    assert ids(query, words)[0] == topic


@pytest.mark.parametrize(
    ("other", "usual"), [("板塊", "瓷磚"), ("瓦片", "瓷磚"), ("线索", "線索"), ("僧侶", "修道士")]
)
def test_another_spelling_finds_and_marks_the_usual_one(other, usual):
    assert ids(other)[0] in ids(usual)[:2]
    assert any(usual in mark for mark in marked(search(other, ZH)[0]))


def test_the_tuning_set():
    found = {q: (ids(q), right) for q, right in questions("tuning").items()}
    assert [q for q, (got, right) in found.items() if not {*got[:3]} & {*right}] == []
    assert sum(got[0] in right for got, right in found.values()) >= 0.95 * len(found)


def test_a_query_with_no_answer_finds_nothing():
    assert [q for q in [*questions("unanswerable"), "", "  ", "?!", "🌹"] if ids(q)] == []


def test_each_topic_is_found_by_its_id_and_titles():
    names = [
        (t, name) for words in (EN, ZH) for t, title in topics(words).items() for name in (t, title)
    ]
    assert [name for topic, name in names if ids(name)[:1] != [topic]] == []


def test_each_topic_has_cues():
    assert set(synonyms().cues) == set(topics(EN))


def test_the_answer_is_marked_in_the_language_of_the_app():
    english, chinese = search("平手", EN)[0], search("tie", ZH)[0]
    assert (english.title, chinese.title) == (topics(EN)["day-end"], topics(ZH)["day-end"])
    assert marked(english)[0].lower().startswith("tie")
    assert "同分" in marked(chinese)


def test_a_building_is_found_by_the_name_that_the_table_gave_it():
    assert ids("aedificium") == []
    assert ids("aedificium", Words("en", {"library": "Aedificium"}))[0] == "library-clues"


def test_the_passage_is_the_one_about_the_rest_of_the_query():
    assert "tie" in search("day end 平手", EN)[0].passage.lower()


def test_the_limit():
    assert search("william", EN, limit=2) == search("william", EN)[:2]
    assert search("william", EN, limit=0) == []


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.text() | st.sampled_from(["tile", " ", "威", "線索", "-2", "İ", "'", "susp"])))
def test_any_text_gives_sound_matches(pieces):
    for match in search("".join(pieces), ZH):
        edges = [edge for mark in match.marks for edge in mark]
        assert edges == sorted(set(edges))
        assert all(0 <= edge <= len(match.passage) for edge in edges)


def test_no_test_question_is_in_the_book_or_the_synonyms():
    lexicon = Lexicon(synonyms())
    pages = [article(topic, words) for words in (EN, ZH) for topic in topics(words)]
    book = "\n".join(" ".join(lexicon.units(p.text)) for page in pages for p in page.passages)
    asked = [lexicon.units(q) for name in ("tuning", "held-out") for q in questions(name)]
    # A count, so that a failure shows no held-out question. The shortest are bare keywords,
    # and digits are the book's own rows of awards: the book is bound to have those.
    whole = [q for q in asked if len(q) > 5 and not "".join(q).isdigit()]
    copied = sum(q in lexicon.phrases for q in asked) + sum(" ".join(q) in book for q in whole)
    assert copied == 0


@pytest.mark.parametrize("cue", [{"monk unheard-of": 5}, {"monk": "high"}, ["monk"]])
def test_a_bad_cue_is_named(cue):
    with pytest.raises(ContentError, match=r"cues\.goal"):
        read_synonyms({**load("search.yaml"), "cues": {"goal": cue}})
