"""The steps from the names to the first event."""

import re

from rose_companion.engine.pieces import BUILDINGS, MONKS
from tests.support.games import opening
from tools.driving.laptop import laptop
from tools.driving.typists import click_on


async def test_each_of_the_28_tiles_takes_one_click_in_the_building_that_is_asked_about(path):
    async with laptop(path, opening(None)) as table:
        for number, building in enumerate(BUILDINGS):
            for value in (2, 6):
                assert f"in the {table.page.words.building(building)}?" in table.screen
                await click_on(table, f"TileColour:{MONKS[number % 6]}", f"TileValue:{value}")
            assert table.saved["tiles"][building] == [f"{MONKS[number % 6]}{n}" for n in (2, 6)]
        assert "Which event card" in table.screen


async def test_a_typed_building_is_not_asked_about_as_if_it_were_the_next(path):
    async with laptop(path, opening(None)) as table:
        await table.type("r4b2")
        assert "Enter to save these tiles" in table.screen and "Which tiles" not in table.screen


async def test_random_places_are_named_in_chinese(path):
    async with laptop(path, opening(None)[:3], lang="zh-TW") as table:
        await table.press("enter", "enter")
        assert table.prompt.text.startswith("放置 白色 ") and not re.search(
            "[a-z]", table.prompt.text
        )
        await table.press("enter")
        assert None not in table.saved["figures"].values()


async def test_back_leads_from_the_first_event_to_the_names_and_nothing_is_lost(home):
    async with laptop() as table:
        await table.enter("", "Ann", "Ben", "", "")
        await table.click("[ ]", row="three action cards")
        await table.press("escape")
        assert "Ann" in table.screen
        await table.click("Ties skip")
        await table.click("Every move")
        assert table.screen.count("[✓]") == 1
        await table.enter("", "clgbtvkd", "r4b2")
        await table.click("Skip the tiles")
        before = table.saved
        for asked in (
            "Which tiles lie in the Library?",
            "Keep them as they are",
            "Set up the board",
        ):
            await table.click("‹ Back")
            assert asked in table.screen
        await table.press("escape")
        await table.click("Player 3")
        await table.enter("Cy", "", "", "")
        after = table.saved
    assert [player["name"] for player in after["players"].values()] == ["Ann", "Ben", "Cy"]
    assert {**after, "players": None} == {**before, "players": None}
    assert after["house_rules"] == ["ties-skip"] and len(list((home / "games").iterdir())) == 1


async def test_f1_helps_at_each_step_and_keeps_what_is_typed():
    async with laptop() as table:
        await table.press("enter", *"Ann", "f1")
        assert "Set-up" in table.rows[2]
        await table.press("escape")
        await table.click("Ties skip")
        await table.press("f1")
        assert "Ties skip" in table.rows[2]
        await table.press("escape")
        assert table.page.form.seating.names == {"A": "Ann"}


async def test_back_saves_whole_buildings_and_asks_before_it_drops_half_of_one(path):
    async with laptop(path, opening(None)) as table:
        await table.press(*"r4b2w3g5", "ctrl+b")
        before = table.saved
        assert before["tiles"]["library"] == ["grey5", "white3"]
        await table.press("enter", *"r4", "ctrl+b")
        assert "Go back and finish" in table.screen and table.saved == before


async def test_after_back_the_figures_can_be_placed_anew_and_a_building_filled_again(path):
    tiles = [f"tiles {building} red2 red3" for building in BUILDINGS]
    async with laptop(path, [*opening(None), *tiles]) as table:
        await table.press("ctrl+b", *"lb4x", "enter", "ctrl+b", "ctrl+b", *"phdkvwit", "enter")
        assert (table.saved["tiles"]["library"], table.saved["figures"]["white"]) == (
            ["blue4"],
            "pigsty",
        )
        assert "Which event card" in table.screen


async def test_players_who_have_played_skip_the_checklist_and_one_key_brings_it_back(path):
    async with laptop(path, [*opening(None)[:3], "result A 1, B 2, C 3"]) as table:
        await table.click("Rematch")
        await table.choose("Each day's scores")
        assert "the checklist was skipped" in table.prose and table.session.state.is_by_days
        await table.press("ctrl+b")
        assert "Set up the board" in table.screen
        await table.enter("")
        assert "each monk's suspicion" in table.prose


async def test_the_notice_of_a_skipped_checklist_hides_no_building(path):
    async with laptop(path, [*opening(None)[:3], "result A 1, B 2, C 3"]) as table:
        await table.click("Rematch")
        await table.choose("Every move")
        await table.until(lambda: "p Pigsty" in table.screen)
        assert "the checklist was skipped" in table.prose


async def test_pasted_names_fill_one_seat_after_another():
    async with laptop() as table:
        await table.enter("", "Ann")
        await table.paste("Ben\n\n小美\n")
        await table.choose("Every move")
        assert "Ann (A), Ben (B), 小美 (C)" in table.text_of("Frame")
