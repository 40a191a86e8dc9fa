"""A building's own name stands in every sentence, spaced as each language wants."""

import re

import pytest

from rose_companion.content.lessons import coach_lines, lessons
from rose_companion.engine.events import EVENTS
from rose_companion.learn.book import book
from rose_companion.learn.search.search import search
from rose_companion.text.narration import describe_step
from rose_companion.text.words import Words
from tests.support.games import position, step

NAMES = {"library": "Aedificium", "church": "大殿"}
MOVE = step(position("tiles library red4"), "red library 3")


@pytest.mark.parametrize(("lang", "ours"), [("en", "library|church"), ("zh-TW", "圖書館|教堂")])
def test_no_text_keeps_the_old_name_or_lets_the_new_one_touch_a_han_character(lang, ours):
    words = Words(lang, NAMES)
    topics = [topic for section in book.contents(words) for topic, _ in section.topics]
    texts = [describe_step(MOVE, words), *map(words.title, EVENTS), *map(words.text, EVENTS)]
    texts += [words.prose(line) for line in coach_lines().values()]
    texts += [words.prose(each.say) for lesson in lessons() for each in lesson.steps]
    texts += [
        p.text for topic in topics for p in book.article(topic, words).passages if p.kind != "entry"
    ]
    texts += [found.question + found.answer for found in search("Aedificium", words).hits]
    assert [text for text in texts if re.search(ours, text, re.I)] == []
    assert [text for text in texts if re.search("[一-鿿]Aedificium|Aedificium[一-鿿]", text)] == []


def test_only_a_latin_name_is_set_off_by_spaces_in_chinese():
    words = Words("zh-TW", NAMES)
    assert words.text("library-clues") == "修道士移到 Aedificium，線索值加 2。"
    assert words.title("library-clues") == "Aedificium 線索"
    assert words.text("church-discard").startswith("修道士移到大殿，")
    assert describe_step(MOVE, words).startswith("Ann：紅色移到 Aedificium。")


def test_an_event_is_still_spelt_as_the_reader_knows_it():
    assert Words("zh-TW", NAMES).spelling("event", "library-clues") == "圖書館線索"
