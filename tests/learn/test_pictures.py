"""The rulebook's pictures: what they show, and how the terminal draws them."""

import pytest

from rose_companion.content.files import LANGUAGES
from rose_companion.content.rulebook import Example, rulebook
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.learn.book import book
from rose_companion.learn.book.example_pictures import example_pictures
from rose_companion.learn.book.examples import replay
from rose_companion.learn.book.pictures import BeforeAndAfter
from rose_companion.text.words import Words
from rose_companion.tui.ascii_look import _PLAIN
from rose_companion.tui.paint.pictures import NARROWEST, picture_lines

EN = Words("en")
DUSK = ("event church-discard", "set hour 22", "set suspicion white 15", "set suspicion grey 15")


def pictures(topic, words=EN, house_rules=()):
    passages = book.article(topic, words, house_rules).passages
    return [picture for passage in passages for picture in passage.pictures]


def rows(picture):
    """As the terminal has them, without the frames and bars."""
    bare = (
        row.plain.translate(dict.fromkeys(map(ord, "╭╮╰╯├┤─│▰▱▪"), " "))
        for row in picture_lines(picture, 62)
    )
    return [" ".join(row.split()) for row in bare if row.strip()]


def drawn(given, *shown):
    steps = replay(Example({}, given, shown, False), EN).steps[-len(shown) :]
    return [rows(picture) for picture in example_pictures(steps, EN)]


def test_a_move_shows_only_what_it_touches_and_marks_the_changes():
    assert drawn(("event church-discard", "tiles gate red4 blue2"), "red gate 3") == [
        [
            "Before ▶ After",
            "Stable Stable",
            "«Red»",
            "Gate Gate",
            "Black «(red 4)» (blue 2) Black «Red» (blue 2)",
            "Time 0 Time 3 «+3»",
            "Suspicion Suspicion",
            "Red 10 Red 6 «−4»",
            "Time tiles in hand Time tiles in hand",
            "Ann 0 Ann 1 «+1»",
        ]
    ]


def test_of_two_equal_tiles_only_the_taken_one_is_marked():
    (board,) = drawn(("event church-discard", "tiles pigsty red4 red4"), "red pigsty 3")
    assert "(red 4) «(red 4)» «Red» (red 4)" in board


def test_a_days_last_move_is_shown_before_its_conversion():
    board, chart = drawn((*DUSK, "tiles pigsty red3 grey4"), "blue pigsty 3")
    assert {"Time 22 Time 25 «+3»", "Blue 10 Blue 17 «+7»"} <= set(board)
    assert "Clues Clues" not in board
    assert chart[2:6] == [
        "Blue 17 «+5» 5 + 5 = 10",
        "White 15 «+4» 5 + 4 = 9",
        "Grey 15 «+4» 5 + 4 = 9",
        "Black 10 «+3» 5 + 3 = 8",
    ]


def test_a_meeting_that_ends_the_day_has_two_conversions():
    _, first, second = drawn(("event william-meets-adso", "set hour 22"), "william dormitory")
    assert "White 10 «+5» 5 + 5 = 10" in first and "event card" not in " ".join(first)
    assert "White 10 «+5» 10 + 5 = 15" in second and "Ann takes the event" in " ".join(second)


def test_they_follow_the_house_rules_and_the_tables_names():
    _, chart = drawn(("rule ties-skip", "rule carry-time", *DUSK), "william pigsty")
    assert "Black 10 «+3» 5 + 3 = 8" in chart
    assert " ".join(chart).endswith("The time marker goes to 3.")
    words = Words("en", {"library": "Bibliotheca"})
    assert [pictures("cards", words, rules)[0].cards[0].meaning for rules in ((), HOUSE_RULES)] == [
        "Move any monk to the Bibliotheca.",
        "Move any monk, William or Adso to the Bibliotheca.",
    ]


@pytest.mark.parametrize("house_rules", [(), HOUSE_RULES], ids=["plain", "house"])
def test_every_worked_example_ends_with_the_board_before_and_after(house_rules):
    for topic, written in rulebook().topics.items():
        passages = book.article(topic, EN, house_rules).passages
        boards = [p for p in passages if p.pictures and isinstance(p.pictures[0], BeforeAndAfter)]
        assert [p.kind for p in boards] == ["outcome"] * len(written.examples), topic


def test_the_topics_have_their_own_pictures():
    assert {"Red (red 6) Red", "William"} <= set(rows(pictures("components")[0]))
    for topic in ("setup", "reveal"):
        assert "1 R 2 3 R 4 5 R 6" in rows(pictures(topic)[0])
    assert [row[2].text for row in pictures("day-end")[0].rows] == [f"+{n}" for n in "543210"]
    assert [card.hours for card in pictures("cards")[0].cards][-1] == ("5 h", "0 h")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("house_rules", [(), HOUSE_RULES], ids=["plain", "house"])
def test_each_fits_a_small_terminal_whole_and_has_an_ascii_look(language, house_rules):
    words = Words(language)
    for topic in rulebook().topics:
        for picture in pictures(topic, words, house_rules):
            lines = picture_lines(picture, NARROWEST)
            assert max(line.cell_length for line in lines) <= NARROWEST, topic
            text = "".join(line.plain for line in lines)
            assert "⋯" not in text, topic
            assert all(c.isascii() or c >= "\u3000" for c in text.translate(_PLAIN)), topic
            assert not isinstance(picture, BeforeAndAfter) or "«" in text, topic
