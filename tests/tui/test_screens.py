"""Setting up, the look of the game screen, language, undo and saving."""

import errno
import os
import re

import pytest

from rose_companion.engine.pieces import BUILDINGS, FIGURES
from rose_companion.storage.settings import SettingsFile
from tests.support.games import opening
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop

LIBRARY = [*opening("moved-monk"), "tiles library red4 blue2"]
LONG_NAMES = [start * 10 for start in ("歐陽小美", "司馬阿明", "諸葛大雄", "上官靜香", "東方胖虎")]
HAN = re.compile("[\u4e00-\u9fff]")


async def test_the_starter_sits_at_a_and_house_rules_are_recorded():
    async with laptop() as table:
        await table.enter("", "Ann", "Ben", "Cy")
        await table.click("Ann", row="Who starts")
        await table.click("Ben")
        await table.click("Ties skip")
        await table.click("Every move")
        assert "Ben (A), Cy (B), Ann (C)" in table.text_of("ChecklistStep Frame")
        await table.press("enter", "enter", "enter")
        saved = table.saved
    assert [player["name"] for player in saved["players"].values()] == ["Ben", "Cy", "Ann"]
    assert saved["house_rules"] == ["ties-skip"]
    assert len(set(saved["figures"].values()) - {None}) == 8


async def test_names_that_cannot_be_used_are_explained_and_kept():
    async with laptop() as table:
        await table.enter("", "Ann")
        await table.click("Every move")
        assert "Enter at least two names." in table.screen
        await table.enter("ann", "", "")
        assert "Another player is called ann." in table.screen
        assert table.app.focused.value == "ann"


async def test_set_up_tiles_take_four_keys_a_building_and_the_rest_can_be_skipped(path):
    async with laptop(path, opening(event=None)) as table:
        await table.enter("r4b2w3g5")
        await table.click("Skip the tiles")
        assert "Which event card is turned up for day 1?" in table.screen
        tiles = table.saved["tiles"]
    assert (tiles["church"], tiles["library"]) == (["blue2", "red4"], ["grey5", "white3"])
    assert tiles["gate"] is None


async def test_home_continues_the_last_game(path):
    async with laptop(path, LIBRARY) as table:
        await table.enter("rl3")
    async with laptop() as table:
        assert "Day 1, 3:00, Ben to play." in table.screen
        await table.choose("Continue the last game")
        assert "Set the table up again" in table.screen and "Red to the Library" in table.prose
        await table.press("enter")
        assert "10›6" in table.screen


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_everything_fits_80x24_with_long_names_and_a_crowd(path, lang):
    steps = random_game(3, 5, names=LONG_NAMES)
    day_six = next(i for i, step in enumerate(steps) if step.after.day == 6 and step.after.event)
    crowd = "place " + ", ".join(f"{figure} scriptorium" for figure in FIGURES)
    record = record_of(steps[: day_six + 1]) + f"{crowd}\ntiles scriptorium orange6 orange5\n"
    async with laptop(path, record, lang=lang) as table:
        screen, words = table.screen, table.page.words
        assert not table.page.query_one("LiveBoard").max_scroll_y
        assert all(name[:4] in screen for name in LONG_NAMES)
        assert all(words.building(building) in screen for building in BUILDINGS)
        row = next(row for row in table.rows if words.building("scriptorium") in row)
        assert ("wgkbroma" if lang == "en" else "白灰黑藍紅橘威阿") in row.replace(" ", "")
        assert ("o6 o5" if lang == "en" else "橘6 橘5") in " ".join(row.split())


async def test_a_small_terminal_scrolls_and_keeps_the_prompt(path):
    async with laptop(path, LIBRARY, size=(44, 14)) as table:
        assert "Pigsty" not in table.screen
        await table.press("r", "up")
        assert "▸p Pigsty" in table.screen
        assert "Ann ›" in table.screen


@pytest.mark.parametrize("size", [(1, 1), (12, 4), (30, 8), (200, 70)])
async def test_any_terminal_size_can_take_a_move(path, size):
    async with laptop(path, [*LIBRARY, "set hour 23"], size=size) as table:
        await table.enter("rl3", "bro", "l", "set day 7", "identity A red, B white, C grey")
        assert table.saved["waiting_for"] == "over"


async def test_one_key_switches_the_log_and_the_half_typed_line(path):
    async with laptop(path, LIBRARY) as table:
        await table.enter("rl3")
        await table.type("blue library")
        await table.press("f2")
        assert "紅色 › 圖書館，3 小時" in table.prose
        assert "移動留線索" in table.screen
        assert not re.search("Library|Suspicion|Undo", table.screen)
        assert "藍色 圖書館" in table.text_of("PromptLine")
        await table.enter("2")
        assert table.saved["hour"] == 5
    assert SettingsFile().now.language == "zh-TW"


async def test_settings_show_both_languages_hide_tonight_and_go_ascii(path):
    async with laptop(path, [*LIBRARY, "rl3"], size=(100, 30)) as table:
        assert "+Clues" in table.screen
        await table.press("escape")
        await table.choose("Help, settings")
        await table.choose("Settings")
        for label in ("both languages", "would get", "ASCII"):
            await table.click(label)
        await table.press("escape")
        screen = table.screen
    assert "The moved monk gains 1 clue." in screen and "被移動的修道士" in screen
    assert "> Library, 3 h" in screen and "> 圖書館，3 小時" in screen
    assert "+Clues" not in screen and "+5" not in screen
    assert all(row.isascii() for row in screen.splitlines() if not HAN.search(row))


async def test_no_color_paints_no_colour_and_still_marks_changes(path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with laptop(path, [*LIBRARY, "rl3"]) as table:
        colours = {c for *_, run in table.cells() for c in (run.style.color, run.style.bgcolor)}
        assert all(colour is None or colour.is_default for colour in colours)
        assert "10›6" in table.screen and "› Red" in table.screen


async def test_a_renamed_building_is_shown_and_typed_but_recorded_by_its_id(path):
    async with laptop(path, LIBRARY) as table:
        await table.press("escape")
        await table.choose("Help, settings")
        await table.choose("Settings")
        await table.choose("Match the buildings")
        await table.enter("", "Gate")
        await table.click("Save")
        assert "cannot be another building's" in table.text_of("#notice")
        await table.press("ctrl+u", *"Aedificium")
        await table.click("Save")
        await table.press("escape")
        await table.enter("red aedificium 3")
        assert "› Aedificium, 3 h" in table.screen
    assert path.read_text("utf-8").endswith("red library 3\n")


async def test_undo_and_redo_cross_the_verdict_a_days_end_and_a_restart(path):
    async with laptop(path, [*LIBRARY, "set day 6", "set hour 23"]) as table:
        start = table.saved
        await table.enter("rl3", "identity A red, B white, C grey")
        end = table.saved
        await table.press("ctrl+z", "ctrl+z")
        assert table.saved == start
        assert "Undone: Ann: Red to the Library." in table.screen
    async with laptop(path) as table:
        await table.press("ctrl+y", "ctrl+y")
        assert table.saved == end
        await table.press("ctrl+y")
        assert "There is nothing to redo." in table.screen


async def test_a_failed_save_is_shown_until_one_succeeds(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "full")

    async with laptop(path, LIBRARY) as table:
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            await table.enter("rl3", "ap")
            assert "NOT SAVED" in table.screen and "The disk is full." in table.screen
            assert table.saved["hour"] == 0
        await table.enter("mw")
        assert "NOT SAVED" not in table.screen
        assert table.saved["hour"] == 8


async def test_a_finished_game_becomes_the_last_game_only_once_it_is_changed(path):
    async with laptop(path, record_of(random_game(1))) as table:
        table.app.tick()
        assert SettingsFile().now.last_game == ""
        await table.press("ctrl+z")
        table.app.tick()
        assert SettingsFile().now.last_game == str(path.resolve())
