"""A table that plays a house rule reads that rule and not the default."""

import pytest

from rose_companion.content.files import LANGUAGES
from rose_companion.content.rulebook import rulebook
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.learn.book.book import article, plain_text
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


def whole_book(house_rules):
    pages = (article(topic, words, house_rules) for words in BOTH for topic in rulebook().topics)
    return "\n".join(map(plain_text, pages))


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_the_book_drops_a_default_only_under_the_rule_that_overrides_it(rule):
    with_it, with_the_others = whole_book({rule}), whole_book(HOUSE_RULES.keys() - {rule})
    assert [said for said in OVERRIDDEN[rule] if said in with_it] == []
    assert [said for said in OVERRIDDEN[rule] if said not in with_the_others] == []


def test_an_example_is_worked_out_under_the_tables_rules():
    assert "The next day starts at 1:00" in plain_text(article("day-end", EN, {"carry-time"}))
    assert "Not allowed" not in plain_text(article("cards", EN, {"any-figure"}))
