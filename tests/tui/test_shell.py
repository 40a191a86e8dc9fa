"""Keys in order, double clicks, the palette, themes and the language switch."""

import re

import pytest

from rose_companion.learn.book import book
from rose_companion.storage.settings import SettingsFile
from rose_companion.text.words import Words
from rose_companion.tui.palette import Everything
from rose_companion.tui.screens.game.menu_items import GameItems
from rose_companion.tui.screens.menus import SWITCHES
from rose_companion.tui.widgets.controls import translate_label
from tests.support.games import opening
from tests.support.sessions import entries
from tools.driving.laptop import laptop

GAME = [*opening(), "tiles library red4 blue2"]


async def test_keys_typed_ahead_reach_the_screens_that_they_were_meant_for(path):
    by_ways = (
        ["escape", "escape"],
        ["f1", *"tie", "escape"],
        ["f3", *"red", "up", "escape"],
        ["f4", "enter", *"r l3", "escape"],
        ["f3", "ctrl+p", *"back", "enter"],
        ["ctrl+p", *"table view", "enter", "f5"],
        ["ctrl+p", *"settings", "enter", "down", "enter", "escape", "escape"],
    )
    async with laptop(path, GAME) as table:
        lines = [f"set held A {count}" for count in range(1, len(by_ways) + 1)]
        runs = zip(by_ways, lines, strict=True)
        await table.press(*(key for keys, line in runs for key in (*keys, *line, "enter")))
    assert entries(path)[-len(lines) :] == lines


async def test_a_dialogs_result_takes_effect_before_the_keys_typed_ahead(path):
    drop_a_new_game = ["ctrl+p", *"new game", "enter", "Z", "escape", "right", "enter"]
    leave_a_lesson = ["ctrl+p", *"tutorial", "enter", "enter", "ctrl+n", "escape", "escape"]
    # Picking from the list moves the focus on, so Up must find the picker again.
    pick_a_theme = ["ctrl+p", *"settings", "enter", "down", "enter", "down", "enter"]
    pick_the_next_theme = ["up", "right", "escape"]
    keys = [*drop_a_new_game, *leave_a_lesson, *pick_a_theme, *pick_the_next_theme]
    async with laptop(path, GAME) as table:
        await table.press(*keys, *"rl3", "enter")
        assert (table.app.theme, table.saved["hour"]) == ("contrast", 3)


async def test_a_whole_set_up_can_be_typed_ahead_from_home():
    async with laptop() as table:
        await table.enter("", "Ann", "Ben", "", "", "", "clgbtvkd", "r4b2w3g5", "event moved-monk")
        assert table.saved["tiles"]["library"] == ["grey5", "white3"]
        assert "Ann to play" in table.screen


async def test_a_double_click_answers_one_question(path):
    async with laptop(path, [*GAME, "end day"]) as table:
        await table.click_at(*table.find("White", row="Skip the reveal"), times=2)
        assert table.prompt.text == "white " and "does Ben reveal?" in table.screen
        await table.click("White", row="g Grey")
        assert table.prompt.text == "white white "


async def test_a_double_click_does_not_reach_the_screen_that_it_opens(path):
    async with laptop(path, GAME) as table:
        await table.press("f4")
        await table.click_at(*table.find("What should I do?"), times=2)
        assert table.page.query_one("#secret").value == "" and table.app.focused.id == "secret"


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_the_palette_finds_every_action_setting_and_rule(path, lang):
    async with laptop(path, GAME, lang=lang) as table:
        words, palette = table.page.words, Everything(table.page)
        menu = GameItems(table.page)
        items = [*menu.essentials(), *(item for group in menu.groups() for item in group.items)]
        wanted = [(item.label, words) for item in items]
        wanted += [(label, each) for label in SWITCHES.values() for each in (words, words.other)]
        queries = [
            (translate_label(label, each).plain, translate_label(label, words).plain)
            for label, each in wanted
        ]
        topics = (topic for section in book.contents(words) for topic, _ in section.topics)
        queries += [(book.title(t, words.other), book.title(t, words)) for t in topics]
        with table.app._context():
            for query, label in queries:
                hits = [hit.text async for hit in palette.search(query)]
                assert any(label in text for text in hits[:-1]), query


async def test_the_palette_speaks_chinese_and_hands_a_question_to_the_rulebook(path):
    async with laptop(path, GAME, lang="zh-TW") as table:
        await table.press("ctrl+p")
        assert "搜尋任何功能" in table.screen
        await table.type("同分的時候怎麼辦")
        await table.until(lambda: "查規則書：同分" in table.screen)
        await table.press("enter")
        assert book.title("day-end", Words("zh-TW")) in table.rows[2]


async def test_the_palette_does_not_open_over_a_secret(path):
    async with laptop(path, GAME) as table:
        await table.press("f4", "enter", "ctrl+p", *"orange")
        assert "orange" not in table.screen and "look away" in table.screen


async def test_a_theme_is_chosen_and_remembered():
    async with laptop() as table:
        await table.command("theme light")
        assert table.app.theme == SettingsFile().now.theme == "light"
        await table.choose("Settings")
        await table.press("down", "right")
    async with laptop() as table:
        assert table.app.theme == "contrast"


async def test_the_language_switches_in_a_form_and_behind_a_dialog_and_loses_nothing():
    async with laptop() as table:
        await table.press("enter", *"Zoe", "escape", "f2")
        assert not re.search("[a-z]{4}", table.screen.replace("English", "")), table.screen
        await table.press("enter")
        assert "Zoe" in table.screen and "返回" in table.rows[-1]


async def test_the_palette_reaches_the_game_from_a_screen_that_covers_it(path):
    async with laptop(path, [*GAME, "rl3"]) as table:
        await table.press("f3")
        await table.command("undo")
        assert table.saved["hour"] == 0 and "Undone" in table.screen
        await table.command("past games")
        assert table.page.query_one("#delete").disabled
