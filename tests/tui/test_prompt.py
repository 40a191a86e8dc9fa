"""Entering a move: what is offered, previewed and asked for."""

import re

import pytest
from textual import events

from rose_companion.engine.events import EVENTS
from tests.support.games import opening, suspicions
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop

LIBRARY = [*opening(), "tiles library red4 blue2"]


def last_lines(path, count=1):
    return path.read_text("utf-8").splitlines()[-count:]


async def test_a_plain_move_takes_four_keys_and_is_previewed_first(path):
    async with laptop(path, LIBRARY) as table:
        await table.type("rl3")
        assert "Takes the red 4: 10 − 4 = 6." in table.screen
        assert "10›6" in table.screen
        assert table.saved["hour"] == 0
        await table.press("enter")
        assert (table.keys_pressed, last_lines(path)) == (4, ["red library 3"])
        assert "Ben to play" in table.screen
        assert "10›6" in table.screen


async def test_backspace_takes_a_whole_pick_back(path):
    async with laptop(path, LIBRARY) as table:
        await table.press("enter", "enter")
        assert table.prompt.text == "white library "
        await table.press("backspace")
        assert "Where does White go?" in table.screen


async def test_all_14_events_fit_in_english_and_each_is_said_once(path):
    async with laptop(path, opening(None)) as table:
        await table.click("Skip the tiles")
        words = table.page.words
        assert all(table.screen.count(words.text(event)) == 1 for event in EVENTS)
        assert not any(words.other.text(event) in table.screen for event in EVENTS)
        await table.press("f2", "down")
        assert words.text("empty-building") in table.screen
        assert all(words.other.text(event) in table.screen for event in EVENTS)


async def test_the_picker_has_no_played_event(path):
    async with laptop(path, [*opening("no-time-tiles"), "end day", "skip"]) as table:
        assert "A monk moved into an empty building loses 1 clue." in table.screen
        assert "No time tiles" not in table.screen
        await table.press("tab")
        assert "Suspicion" in table.screen


async def test_the_days_end_shows_the_ranking_and_the_card_then_asks_for_the_reveal(path):
    async with laptop(path, [*LIBRARY, "set hour 22"]) as table:
        await table.enter("rl3")
        assert "Day 1 is over" in table.screen
        assert table.rows[4].split()[-2] == "Red" and "+4" in table.rows[3][-14:]
        assert "susp. 6" in table.screen and "5 + 4" in table.screen
        assert "Ann takes the event card." in table.screen
        assert "does Ann reveal?" in table.screen


async def test_anything_that_shows_an_answer_can_be_clicked(path):
    async with laptop(path, [*opening("beside-william"), "tiles kitchen blue6"]) as table:
        await table.click("Red", row="t Stable")
        await table.click("b6", row="k Kitchen")
        await table.type("1")
        await table.click("Grey", row="g Grey  ≡")
        await table.press("enter")
        assert last_lines(path) == ["red kitchen 1 give grey"]


async def test_a_long_preview_leaves_the_board_whole(path):
    crowd = "place white gate, grey gate, blue gate, red gate, orange gate"
    async with laptop(path, [*opening("william-allocates"), crowd, "set hour 21"]) as table:
        await table.type("mg+-+-+-wg")
        assert "Pigsty" in table.screen and "This ends the day" in table.screen


@pytest.mark.parametrize("hour", [0, 22])
async def test_when_william_meets_adso_the_table_is_told_what_to_move(path, hour):
    lines = [*opening("william-meets-adso"), *suspicions(1, 2, 3, 4, 5, 6), f"set hour {hour}"]
    async with laptop(path, lines) as table:
        await table.enter("md")
        assert table.rows[4].replace("│", "").replace("≡", "").split() == [
            "Orange",
            "Red",
            "Blue",
            "Black",
            "Grey",
            "White",
        ]
        assert "Move each clue marker" in table.screen and "back to 10" in table.text_of(
            "#board-changes"
        )
        if hour:
            assert "5 + 10" in table.screen and "twice" in table.text_of("#board-changes")
        else:
            assert "William meets Adso" in table.screen and "5 + 5" in table.screen
            await table.type("r")
            assert "Where does Red go?" in table.screen and "Pigsty" in table.screen


async def test_the_result_is_in_order_of_rank(path):
    async with laptop(path, record_of(random_game(2))) as table:
        scores = table.saved["result"]["scores"]
        ranked = sorted(scores, key=scores.get)
        names = [table.saved["players"][seat]["name"] for seat in ranked]
        assert ranked != list(scores)
        assert names == re.findall(r"\w+", table.rows[6])
        assert re.findall(r"\d(?:st|nd|rd|th)", table.rows[5]) == ["1st", "2nd", "3rd", "4th"]


async def test_the_table_view_has_the_tracks_the_hour_and_a_live_prompt(path):
    async with laptop(path, LIBRARY) as table:
        await table.press("f5")
        assert "Ann to play" in table.screen and "Church discard" in table.screen
        assert not re.search("Pigsty|Is not|Moves|onight", table.screen)
        await table.press("r")
        await table.click("Library")
        await table.enter("3")
        assert "10›6 ▾4" in table.screen and "Ben to play" in table.screen
        assert "Red's suspicion: 10 to 6. The clock: 0:00 to 3:00." in table.screen
        await table.press("f5")
        assert "Pigsty" in table.screen


async def test_the_log_lists_moves_under_day_headings_and_scrolls(path):
    async with laptop(path, record_of(random_game(2)[:60]), size=(120, 36)) as table:
        assert re.search(r"\d\d:00 \S+ \w+ › \w+, \d h", table.text_of("Log"))
        assert "Set-up" not in table.screen
        x, y = map(int, table.page.query_one("Log").region.center)
        for _ in range(120):
            table.app.post_message(
                events.MouseScrollUp(None, x, y, 0, 0, 0, False, False, False, x, y)
            )
        await table.settle()
        assert table.text_of("Log").startswith("Set-up")
