"""The three levels of keeping score, a quick sum, and what helps during an evening."""

import json
import re

import pytest

from rose_companion.record.details import details_of
from rose_companion.session.companion import Companion
from rose_companion.storage.folders import games_folder
from rose_companion.storage.loading import load
from tests.support.games import by_days, opening
from tests.support.sessions import entries
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop

SCORES = "20 15 15 13 12 11"


def saved_games():
    return [load(path) for path in sorted(games_folder().glob("*.rose"))]


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_a_game_by_days_takes_at_most_25_keys_a_day_with_its_reveal(lang):
    async with laptop(lang=lang) as table:
        await table.enter("", "Ann", "Ben", "Cy", "Dee", "")
        await table.press("down", "enter", "enter")
        for reveal in ("gwww", "", "kkkk", "", "oooo", ""):
            start = table.keys_pressed
            await table.enter(f"{SCORES} b")
            assert table.screen.count("+4") == 2
            await table.enter(*filter(None, [reveal]))
            assert table.keys_pressed - start <= 25
        await table.enter("wgbr", "", "", "", "", "")
        assert table.saved["result"]["scores"] == {"A": 35, "B": 29 + 12, "C": 23, "D": 17}


async def test_a_day_by_arrows_alone_and_a_slip_mended_in_the_middle_of_the_line(path):
    async with laptop(path, by_days()) as table:
        await table.press("enter", "right", "right", *["enter"] * 6, "right", "enter", "enter")
        assert (table.saved["clues"]["white"], table.saved["players"]["B"]["cards"]) == (10, 1)
        await table.press(*"1 2 3 4 50 6 a", *["left"] * 4, "backspace", "enter")
        assert (table.saved["clues"]["red"], table.saved["clues"]["orange"]) == (9 + 4, 9 + 5)


async def test_last_months_result_is_kept_through_a_bad_number_and_can_be_changed():
    async with laptop() as table:
        await table.enter("", "Ann", "Ben", "")
        await table.choose("Only the result")
        await table.enter("3x", "w27")
        await table.press("tab")
        await table.enter("20 Nov 2026", "[/]Club", "Close.", "")
        assert "“3x” is not a whole number" in table.screen and saved_games() == []
        await table.press("backspace", "1")
        await table.click("Save the result")
        assert "Ben wins!" in table.screen
        await table.click("Change these scores")
        await table.press("backspace", "backspace", "9")
        await table.click("Save the result")
        assert "Ann wins!" in table.screen
    (game,) = saved_games()
    assert details_of(game) == ("2026-11-20", "[/]Club", "Close.")
    assert game.state.result.scores == (("A", 9, "white"), ("B", 27, None))


async def test_an_old_game_is_kept_with_only_its_winners_and_gets_its_scores_later():
    async with laptop() as table:
        await table.enter("", "Ann", "Ben", "Cy", "")
        await table.choose("Only the result")
        await table.press("up", "space")
        await table.click("Save the result")
        assert "Tick the player who won." in table.screen
        await table.press("space", "down", "down", "space")
        await table.click("Save the result")
        assert "Ann and Cy share the win!" in table.screen
        await table.press("f6")
        assert "The scores are not known." in table.screen
        await table.click("Change the result")
        await table.press("space", "down")
        await table.enter("31", "27", "40")
        await table.click("Save the result")
        assert table.saved["result"] == {"scores": {"A": 31, "B": 27, "C": 40}, "winners": ["B"]}


async def test_a_result_that_is_undone_waits_to_be_given_again(path):
    async with laptop(path, [*opening(None)[:3], "result A 31, B 27, C 40"]) as table:
        await table.press("ctrl+z")
        assert "Undone: Ben wins!" in table.screen and "Figures" not in table.screen
        await table.press("enter", "enter", "enter", "ctrl+u", *"50", *["enter"] * 5)
        assert table.saved["result"]["scores"] == {"A": 31, "B": 50, "C": 40}


async def test_changing_the_last_scores_counts_only_once_it_is_applied(path):
    async with laptop(path, by_days()) as table:
        await table.enter(f"{SCORES} b")
        before = path.read_bytes()
        await table.click("Change these scores")
        await table.press("escape", "escape")
        assert path.read_bytes() == before and "Day 1 is over" in table.screen
        await table.click("Change these scores")
        await table.press("backspace", "c", "enter", "enter")
        assert [player["cards"] for player in table.saved["players"].values()] == [0, 0, 1]


async def test_a_switch_of_level_asks_before_it_drops_typed_scores(path):
    async with laptop(path, by_days()) as table:
        await table.type(SCORES)
        await table.command("Switch to every move")
        await table.choose("Go back")
        assert (table.prompt.text, table.saved["tracking"]) == (SCORES, "days")


async def test_no_word_of_a_ledger_is_cut_when_a_long_one_follows_a_short_one(path):
    async with laptop(path, record_of(random_game(2)[:62])) as table:
        await table.press("f6", "w")
        direct = table.screen
        await table.press("left")
        await table.press("right")
        assert table.screen == direct


async def test_a_quick_sum_gives_a_days_conversion_and_is_not_the_game_to_continue():
    async with laptop() as table:
        await table.choose("Quick sum")
        await table.enter("2")
        assert "add r8" in table.screen
        await table.enter(f"{SCORES} r8 a")
        assert "5 + 5" in table.screen and "8 + 2" in table.screen
        assert "Quick sum: not saved" in table.screen
        await table.command("Home")
        assert "Continue" not in table.screen and saved_games() == []


async def test_a_quick_sum_gives_the_verdict_and_leaves_the_open_game_alone(path):
    async with laptop(path, opening(players=2)) as table:
        before = path.read_bytes()
        await table.command("Quick sum")
        await table.press("2", "right", "enter")
        await table.enter("10", *[""] * 8, "wr", "", "", "")
        assert "Player 2 wins!" in table.screen and "Rematch" not in table.screen
        assert table.app.companion.settings.last_game == str(path)
    assert path.read_bytes() == before


async def test_an_old_calculators_numbers_are_offered_beside_a_quick_sum(home):
    (home / "calculator.rose").write_text("\n".join([*by_days(), "set clues red 21", ""]), "utf-8")
    async with laptop() as table:
        await table.choose("Quick sum")
        await table.choose("Open the old calculator's numbers")
        assert table.session.state.clues["red"] == 21


async def test_a_click_beside_a_name_opens_the_ledger_and_enter_opens_a_rule(path):
    async with laptop(path, [*opening(), "tiles pigsty blue2 grey2", "red pigsty 3"]) as table:
        await table.click_at(10, table.find("10›14")[1])
        assert "Red's suspicion is 14" in table.screen and "10 + 2 + 2 = 14" in table.screen
        await table.press("enter")
        assert "Moving a monk" in table.screen
        await table.press("escape", "right", "right")
        assert "Ann's time tiles: 0" in table.screen


async def test_packing_away_writes_a_page_and_continue_takes_the_next_move_at_once(
    path, home, monkeypatch
):
    monkeypatch.setenv("PATH", "")  # So that the page is not opened.
    async with laptop(path, [*opening(), "william pigsty"]) as table:
        await table.command("Pack away")
        assert "a bag of their own" in table.prose and "Day 1, 5:00, Ben to play." in table.screen
        await table.press("enter")
    assert "Pigsty" in (home / "exports" / "game-board.html").read_text("utf-8")
    async with laptop() as table:
        await table.enter("", "mh")
        assert table.saved["figures"]["william"] == "chapter"


@pytest.mark.parametrize("how", ["click", "arrows"])
async def test_a_building_card_is_picked_building_first(path, how):
    async with laptop(path, [*opening(), "tiles pigsty none"]) as table:
        await (
            table.click("Pigsty", row="p Pigsty") if how == "click" else table.press("up", "enter")
        )
        await table.press("enter", "enter", "enter")
    assert entries(path)[-1] == "white pigsty 0"


async def test_set_up_offers_to_match_the_buildings():
    async with laptop() as table:
        await table.enter("", "Ann", "Ben", "", "")
        await table.click("Match the buildings")
        await table.press(*"Ecclesia", "tab", "l", "pagedown")
        await table.click("Save")
        assert "The key “l” is given to Library and Ecclesia." in table.prose
        await table.press("e")
        await table.click("Save")
        await table.click("Next")
        assert [row.split()[1] for row in table.rows[10:12]] == ["Library", "Ecclesia"]


async def test_the_turn_timer_is_off_until_it_is_asked_for(path):
    async with laptop(path, opening()) as table:
        assert "This turn" not in table.screen
        await table.command("how long this turn")
        assert re.search(r"This turn 0:\d\d +In all +Ann 0:\d\d +Ben 0:00", table.screen)


async def test_a_rematch_reseats_drops_adds_and_keeps_the_place_and_the_level(path):
    async with laptop(path, [*by_days(), "#: place Club", "result A 1, B 2, C 3"]) as table:
        await table.click("Rematch")
        await table.click("Remove", row="Ben")
        await table.type("Zed")
        await table.click("▴", row="Zed")
        await table.click("Ann", row="Who starts")
        await table.click("小美")
        await table.choose("Each day's scores")
        await table.press("enter")  # Zed is new, so the checklist is shown.
    (game,) = saved_games()
    assert list(game.state.names.values()) == ["小美", "Ann", "Zed"]
    assert game.state.is_by_days and details_of(game).place == "Club"


async def test_past_games_and_standings_are_filtered_and_a_note_is_added(home):
    games_folder().mkdir()
    for month, place in ((10, "[/]Club"), (11, "Home")):
        lines = [
            f"date 2026-{month}-05",
            f"#: place {place}",
            *opening(None)[:3],
            "result A 1, B 2, C 3",
        ]
        (games_folder() / f"{month}.rose").write_text("\n".join(lines), "utf-8")
    async with laptop() as table:
        await table.choose("Past games")
        await table.press("ctrl+f", "tab", "tab", "tab", "left")
        await table.click("Show these games")
        assert "[/]Club" in table.rows[4] and "2026-11" not in table.screen
        await table.click("Note")
        await table.enter("", "[b]A close one", "")
        assert "[b]A close one" in table.screen
        await table.command("Standings")
        await table.press("ctrl+f")
        await table.enter("2026-11", "", "")
        assert "Games counted: 1" in table.screen
        assert not table.app.companion.settings.last_game


async def test_the_export_asks_who_you_are_and_remembers(path, home):
    async with laptop(path, ["date 2026-03-01", *opening(), "result A 1, B 2, C 3"]) as table:
        await table.click("Export")
        await table.click("Ann", row="are you")
        await table.click("Ben")
        await table.choose("BG Stats")
    assert json.loads((home / "exports" / "game.bgsplay").read_bytes())["userInfo"]["meRefId"] == 2
    assert Companion().settings.me == "Ben"
