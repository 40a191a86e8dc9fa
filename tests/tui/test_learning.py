"""The rulebook's screens and the coach, through the real app."""

import re

import pytest
from rich.cells import cell_len

from rose_companion.content.lessons import coach_lines
from rose_companion.engine.events import EVENTS
from rose_companion.learn.book import book
from rose_companion.learn.search.search import search
from rose_companion.text.words import Words
from tests.support.games import opening
from tools.driving.laptop import laptop

GAME = [*opening("library-clues"), "tiles library red4 blue2"]
TOPICS = [topic for section in book.contents(Words("en")) for topic, _ in section.topics]


def title(topic):
    return book.article(topic, Words("en")).title


@pytest.mark.parametrize(
    ("before", "typed", "topic"),
    [
        ([], "", "library-clues"),
        ([], "rg3", "monk-move"),
        ([], "mg", "william"),
        ([], "rl3s1", "time"),
        (["end day"], "", "reveal"),
        (["set day 7"], "", "verdict"),
    ],
)
async def test_f1_opens_the_rule_in_hand_and_esc_loses_nothing(path, before, typed, topic):
    async with laptop(path, [*GAME, *before]) as table:
        await table.type(typed)
        await table.settle(with_footer=True)
        screen = table.screen
        await table.press("f1")
        assert title(topic) in table.rows[2]
        await table.press("escape")
        await table.settle(with_footer=True)
        assert (table.screen, table.prompt.text) == (screen, typed)


async def test_a_sentence_of_the_log_and_a_refusal_lead_to_their_rules(path):
    async with laptop(path, [*GAME, "rl3"]) as table:
        await table.click("Takes the red 4")
        assert title("monk-move") in table.rows[2]
        await table.press("escape", "f3", "f1")
        assert title("library-clues") in table.screen
        await table.press("escape", "escape", *"bl3s1")
        await table.click("cannot spend")
        assert title("time") in table.rows[2]


async def test_a_house_rule_shows_where_it_applies(path):
    async with laptop(path, [*GAME, "rule ties-skip", "set day 2", "end day"]) as table:
        await table.press("f1")
        assert "✓ This table plays the house rule Ties skip" in table.text_of("ArticlePane")


async def test_search_answers_with_the_games_house_rule(path):
    async with laptop(path, [*GAME, "rule ties-skip"]) as table:
        await table.press("f1", "f1", *"ties")
        assert "get 5, 4, 4, 2, 1, 0." in answer_shown(table)
        await table.press("f1", *"what does being guessed cost")
        assert "With 3 players" in answer_shown(table)


def answer_shown(table):
    return " ".join(
        " ".join(r.split("┃")[1].strip("│▁▂▃▄▅▆▇ ") for r in table.rows if "┃" in r).split()
    )


async def test_a_vague_question_is_answered_only_once_one_of_the_nearest_is_chosen():
    async with laptop() as table:
        await table.press("f1", *"what about red")
        assert "not sure" in table.text_of("ArticlePane") and not answer_shown(table)
        assert nearest_question("what about red")[:40] in table.text_of("ArticlePane")
        await table.press("down")
        assert answer_shown(table).startswith(nearest_question("what about red"))


def nearest_question(query):
    return search(query, Words("en")).hits[0].question


async def test_the_palette_offers_the_nearest_questions_when_the_rulebook_is_not_sure():
    async with laptop() as table:
        await table.press("ctrl+p", *"what about red")
        await table.until(lambda: "not sure" in table.text_of("CommandList"))
        await table.press("down", "enter")
        assert answer_shown(table).startswith(nearest_question("what about red"))


async def test_search_answers_while_typing_and_says_when_it_cannot():
    async with laptop() as table:
        await table.press("f1", *"what if two monks tie")
        assert answer_shown(table).startswith("What if monks tie on suspicion? Monks who tie")
        await table.press("enter", "tab")
        assert book.article("day-end", Words("zh-TW")).title in table.rows[2]
        await table.press("right", "enter")
        assert title("day-end") not in table.rows[2]
        await table.press("escape")
        assert title("day-end") in table.rows[2]
        await table.type("pizza")
        assert "no answer" in table.text_of("ArticlePane")


async def test_the_player_aid_is_saved_without_overwriting(home):
    async with laptop() as table:
        await table.press("f1", "ctrl+s")
        await table.click("Player aid to print")
    assert len(list((home / "exports").glob("*.html"))) == 2


async def test_every_topic_reads_whole_at_80x24_in_chinese():
    async with laptop(lang="zh-TW") as table:
        await table.press("f1")
        for topic in TOPICS:
            rows = [row.plain for row in table.page.query_one("ArticleText").drawn]
            text = re.sub(r"\s", "", "".join(rows))
            for passage in book.article(topic, table.page.words).passages:
                assert re.sub(r"\s", "", passage.text) in text
            width = table.page.query_one("ArticleText").size.width
            assert all(cell_len(row) <= width and "*" not in row for row in rows)
            assert not any(row.strip().startswith(tuple("，。、：；！？）」")) for row in rows)
            await table.press("down")


async def test_the_contents_stand_beside_the_text_and_a_link_is_underlined():
    async with laptop() as table:
        await table.command("all 14 events")
        assert "A turn" in table.text_of("Contents")
        x, y = table.find("Card twice", row="▪")
        assert table.app.screen.get_style_at(x, y).underline
        assert not table.app.screen.get_style_at(x + 14, y).underline
        await table.click_at(x, y)
        assert "Card twice" in table.rows[2]


def test_the_coach_has_one_short_line_for_every_event():
    assert set(EVENTS) <= set(coach_lines()) <= set(TOPICS)
    assert all(cell_len(text) <= 70 for line in coach_lines().values() for text in line.values())


async def test_a_first_start_offers_the_tutorial_in_both_languages_but_enter_starts_a_game():
    async with laptop() as table:
        assert "Start with the tutorial" in table.screen and "教學" in table.screen
        await table.press("enter")
        assert "Who starts" in table.screen
        await table.press("escape")
        await table.press("f2")
        assert "新遊戲" in table.screen and "Start with" not in table.screen


async def test_the_coachs_line_is_shown(path):
    async with laptop(path, opening(event=None)) as table:
        await table.enter("event church-discard")
        assert "Coach:" in table.screen
