"""A table that plays a house rule reads, and finds, that rule and not the default."""

import pytest

from rose_companion.content.files import LANGUAGES
from rose_companion.content.rulebook import rulebook
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.learn.book import article, plain_text
from rose_companion.learn.search import search
from rose_companion.text.words import Words

EN, ZH = BOTH = tuple(map(Words, LANGUAGES))
# What the book says by default, and is false under each house rule.
OVERRIDDEN = {
    "any-figure": [
        *("moves any monk to", "moves a second monk", "costs 0 hours.", "5 hours, and he"),
        "建築物牌可以任選一位修道士",
        *("tries to move Adso", "任選一位修道士移到", "把任一位修道士移到", "把另一位修道士"),
        *("移動阿德索不花時間，", "移動威廉要 5 小時，他", "想用建築物牌移動"),
    ],
    "one-direction": [
        *("for each monk separately", "suspicion and lowers Red's", "grey+ red-"),
        *("up or down for each monk.", "誰加誰減"),
        *("由你分別決定", "黑色的嫌疑值，減少紅色", "灰色的線索值，減少紅色"),
    ],
    "ties-skip": [
        *("and no number is skipped", "the next gets 4", "Blue 5 + 3 = 8"),
        *("線索值，名次不跳號", "次高的 4 點", "tie get the same. So", "同分的就得到一樣多"),
    ],
    "carry-time": [
        *("Hours past 24 are lost", "the time back to 0", "starts at hour 0"),
        *("24 的時數不保留", "時間歸 0", "新的一天從 0 點開始"),
    ],
}
QUESTIONS = {
    "any-figure": ["who can a building card move", "建築物牌可以移動誰", "建築牌能動威廉嗎"],
    "one-direction": [
        *("can william raise one monk and lower another", "up or down for each monk"),
        *("威廉可以一加一減嗎", "阿德索可以分別決定嗎"),
    ],
    "ties-skip": ["ties", "do tied monks skip", "day end tie", "平手", "嫌疑值一樣高怎麼算"],
    "carry-time": ["hours past 24", "does the time reset", "超過24小時", "時間要歸零嗎"],
}


def whole_book(house_rules):
    pages = (article(topic, words, house_rules) for words in BOTH for topic in rulebook().topics)
    return "\n".join(map(plain_text, pages))


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_the_book_drops_a_default_only_under_the_rule_that_overrides_it(rule):
    with_it, with_the_others = whole_book({rule}), whole_book(HOUSE_RULES.keys() - {rule})
    assert [said for said in OVERRIDDEN[rule] if said in with_it] == []
    assert [said for said in OVERRIDDEN[rule] if said not in with_the_others] == []


@pytest.mark.parametrize("words", BOTH)
@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_a_question_about_the_matter_leads_with_this_tables_rule(rule, words):
    for question in QUESTIONS[rule]:
        hits = search(question, words, house_rules={rule})
        assert words.text(rule) in hits[0].passage, question
        assert not any(said in hit.passage for hit in hits for said in OVERRIDDEN[rule])
        assert search(question, words)[0].passage != hits[0].passage


@pytest.mark.parametrize(
    "question", ["tie for the win", "最後同分誰贏", "who takes the event card", "move a monk"]
)
def test_a_question_about_something_else_keeps_its_answer(question):
    assert search(question, EN, house_rules=HOUSE_RULES)[0] == search(question, EN)[0]


@pytest.mark.parametrize(("words", "mark"), [(EN, "tie"), (ZH, "同分")])
def test_the_marks_fit_the_tables_wording(words, mark):
    hit = next(h for h in search("ties", words, house_rules={"ties-skip"}) if h.id == "day-end")
    assert "4, 4, 2" in hit.passage.replace("、", ", ")
    assert hit.passage[slice(*hit.marks[0])] == mark


def test_a_word_that_only_a_house_rules_wording_has_can_be_searched():
    assert "26" in search("day ends at 26 hours carry", EN, house_rules={"carry-time"})[1].passage


def test_an_example_is_worked_out_under_the_tables_rules():
    assert "The next day starts at 1:00" in plain_text(article("day-end", EN, {"carry-time"}))
    assert "Not allowed" not in plain_text(article("cards", EN, {"any-figure"}))
