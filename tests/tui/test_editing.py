"""Putting mistakes right through the real app."""

import re

import pytest

from tests.support.games import opening
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop

DAY_ONE = [*opening(), "tiles library red4 blue2", "tiles gate white3 grey5"]


def entries(path):
    lines = path.read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith(("#:", "rose"))]


async def pick_in_history(table, text, action):
    await table.press("f3", *text)
    await table.click(action, row="Change")


async def test_day_two_is_fixed_from_day_four_and_no_total_is_stale(path):
    days = ["end day", "skip", "event moved-monk", "red gate 3  # oops", "end day"]
    days += ["event library-clues", "end day", "skip", "event no-time-tiles", "adso pigsty"]
    async with laptop(path, [*DAY_ONE, *days]) as table:
        before = table.saved
        await pick_in_history(table, "Red to the Gate", "Change")
        assert "It was: Ann: Red to the Gate." in table.screen
        await table.enter("rl3")
        assert "Did you make this mistake on the board too?" in table.screen
        await table.click("Yes")
        assert "Red's clues: 21 to 20." in table.screen
        assert "Ann takes 1 more time tile." in table.screen
        assert "Move Red to the Library." in table.screen
        assert table.saved == before
        await table.press("enter")
        assert "21›20" in table.screen
        assert (table.saved["day"], table.saved["clues"]["red"]) == (4, 20)
        assert "red library 3  # oops" in entries(path)
        await table.press("ctrl+z")
        assert table.saved == before


async def test_the_history_shows_the_board_as_it_stood(path):
    async with laptop(path, [*DAY_ONE, "rl3", "rg1", "bg1"]) as table:
        await table.press("f3")
        assert "Day 1" in table.screen and "3 04:00 小美 Blue › Gate, 1 h" in table.screen
        await table.press("up", "left")
        assert "10›6" in table.screen and "0›3:00" in table.screen


@pytest.mark.parametrize(
    ("repair", "keys", "ending"),
    [
        ("Keep what", [], ["set held A 1", "grey gate 2 spend 1"]),
        ("Change it", ["gg2"], ["adso pigsty", "grey gate 2"]),
        ("Drop it", [], ["adso workshop", "adso pigsty"]),
    ],
)
async def test_a_later_entry_that_no_longer_fits_is_repaired(path, repair, keys, ending):
    async with laptop(path, [*DAY_ONE, "rl3", "aw", "ap", "gg2 spend 1"]) as table:
        await pick_in_history(table, "Red to the Library", "Change")
        await table.enter("rg3")
        assert "Ann: Grey to the Gate." in table.screen
        assert "Ann cannot spend 1." in table.screen
        await table.click(repair)
        await table.enter(*keys, "")
        assert entries(path)[-2:] == ending
        assert table.saved["error"] is None


async def test_cancelling_an_edit_changes_nothing(path):
    async with laptop(path, [*DAY_ONE, "rl3", "aw", "ap", "gg2 spend 1"]) as table:
        text = path.read_bytes()
        await pick_in_history(table, "Red to the Library", "Delete")
        await table.click("Cancel the whole edit")
        assert "─ History ─" in table.screen
        assert path.read_bytes() == text


@pytest.mark.parametrize(
    ("value", "row", "picks", "line"),
    [
        ("10", "o Orange≡", ["12"], "set suspicion orange 12"),
        ("0:00", "Day 1", [" 3 "], "set hour 3"),
        ("0", "B Ben", [" 2 "], "set cards B 2"),
        ("r4", "l Library", ["Unknown", "Enter"], "tiles library unknown"),
        ("Church discard", "", ["Card twice"], "set event card-twice"),
        ("Ann to play", "", ["It is Ben's turn"], "set turn B"),
    ],
)
async def test_clicking_a_value_corrects_it(path, value, row, picks, line):
    async with laptop(path, DAY_ONE) as table:
        await table.click(value, row=row)
        for pick in picks:
            await table.click(pick)
        assert entries(path)[-1] == line
        assert "▪ Correction:" in table.screen


@pytest.mark.parametrize(
    ("item", "picks", "line"),
    [
        ("Correct a value", ["Clues", "Red", "7"], "set clues red 7"),
        ("Correct a value", ["Day", "3"], "set day 3"),
        ("Correct a value", ["Time tiles", "B Ben", " 2 "], "set held B 2"),
        ("Correct a value", ["Revealed", "B Ben", "Red", "That is", "Enter"], "set revealed B red"),
        ("Correct a value", ["Earlier events", "Footprints"], "set played moved-monk"),
        ("House rules", ["Ties skip", "On"], "rule ties-skip"),
        ("tiles are wrong", ["Pigsty", "Red", "4", "None", "Enter"], "tiles pigsty red4"),
        ("A figure is in", ["m William", "g Gate", "Enter"], "place william gate"),
        ("The day is over", ["Enter"], "end day"),
    ],
)
async def test_the_menu_makes_every_correction(path, item, picks, line):
    async with laptop(path, DAY_ONE) as table:
        await table.click("Menu")
        await table.click("The board is right")
        await table.click(item)
        for pick in picks:
            await table.click(pick)
        assert entries(path)[-1] == line


async def test_a_move_that_nobody_entered_is_put_in_its_place(path):
    async with laptop(path, [*DAY_ONE, "rl3"]) as table:
        await table.press("escape")
        await table.choose("The board is right")
        await table.choose("Not Ben's turn?")
        await table.click("Before “Ann: Red")
        await table.enter("ap")
        await table.click("Yes")
        assert "Ann gives back 1 time tile." in table.screen
        await table.press("enter")
        assert (table.saved["turn"], table.saved["players"]["B"]["held"]) == ("C", 1)


async def test_an_identity_that_contradicts_a_reveal_offers_to_fix_it(path):
    async with laptop(path, [*DAY_ONE, "end day", "reveal A red, B red, C red", "set day 7"]) as t:
        await t.enter("identity A red, B white, C grey")
        await t.click("Correct Ann's reveal")
        await t.click("Blue")
        await t.press("enter", "enter")
        assert "reveal A blue, B red, C red" in entries(path)
        assert t.saved["waiting_for"] == "over"


async def test_a_name_can_be_fixed_even_after_the_verdict(path):
    async with laptop(path, [*DAY_ONE, "set day 7", "identity A red, B white, C grey"]) as table:
        await table.press("escape")
        await table.choose("The board is right")
        await table.choose("Players' names")
        await table.enter("e", "", "", "")
        assert table.saved["players"]["A"]["name"] == "Anne"
        assert table.saved["waiting_for"] == "over"


async def test_the_other_ways_into_an_edit_are_on_the_screen(path):
    async with laptop(path, [*DAY_ONE, "set hour 20", "rl3", "aw", "rg1"]) as table:
        await table.click("The day is not over yet")
        await table.enter("22")
        await table.click("Yes")
        assert "gives back 1 event card." in table.screen
        await table.press("enter")
        await pick_in_history(table, "Church discard", "Change")
        await table.enter("t")
        await table.click("Do the same for all 2")
        await table.press("enter")
        await pick_in_history(table, "Red to the Gate", "Insert before")
        assert "Insert before: 小美: Red to the Gate." in table.screen
        await table.press("escape")
        await table.click("Delete", row="Change")
        await table.press("enter")
        assert "red gate 1" not in entries(path) and table.saved["event"] == "card-twice"


async def test_a_typing_slip_moves_no_pieces(path):
    async with laptop(path, [*DAY_ONE, "rg3", "aw"]) as table:
        await pick_in_history(table, "Red to the Gate", "Change")
        await table.enter("rl3")
        assert "Move Red" not in table.screen
        await table.click("No, it was only typed wrong")
        assert table.saved["figures"]["red"] == "library"
        assert "›" not in table.text_of("MonkRows") + table.text_of("Abbey")


async def test_editing_the_date_asks_for_a_date(path):
    async with laptop(path, ["date 2026-01-02 19:00", *DAY_ONE]) as table:
        await table.press("f3", "home", "enter", "enter")
        assert "On which date did the game begin?" in table.screen
        await table.enter("Ann")
        assert "date" in table.text_of("Notes")
        await table.enter("3 March 2026 8pm", "")
    assert entries(path)[:2] == ["date 2026-03-03 20:00", "player A Ann"]


async def test_the_history_jumps_to_each_day(path):
    async with laptop(path, record_of(random_game(1))) as table:
        await table.press("f3", "home", "pagedown", "pagedown")
        assert "Day 2 of 6" in table.rows[0] and " 0:00" in table.rows[0]
        await table.click("5", row="«")
        assert "Day 5 of 6" in table.rows[0] and table.text_of("MoveList").startswith("Day 5")
        await table.press("pageup")
        assert "Day 4 of 6" in table.rows[0]
        await table.click_at(*table.find("›", row="«"), times=2)
        assert table.page.items.index(table.page.item) == 2 + next(
            at
            for at, item in enumerate(table.page.items)
            if item.step.after.day == 4 and item.step.after.event
        )


@pytest.mark.parametrize(
    ("who", "text", "moves"),
    [
        ("Red", "", "Ann Ben"),
        ("Ben", "", "Ben"),
        ("Everyone", "GATE", "Ben 小美"),
        ("Red", "gate", "Ben"),
    ],
)
async def test_the_history_is_filtered_by_monk_player_and_text(path, who, text, moves):
    async with laptop(path, [*DAY_ONE, "rl3", "rg1", "bg1"], size=(120, 50)) as table:
        await table.press("f3")
        await table.click("Everyone")
        await table.choose(who)
        await table.type(text)
        assert re.findall(r"\d\d:00 (\S+)", table.text_of("MoveList")) == moves.split()
        await table.type("pizza")
        assert "No entry fits the filter." in table.screen and "Change" not in table.screen


async def test_the_whole_abbey_shows_under_a_line_that_needs_repair(path):
    async with laptop(path, [*opening(), "red libary 3"], size=(120, 36)) as table:
        await table.command("Repair the record")
        assert "Did you mean" in table.screen
        assert "Pigsty" in table.screen and "Scriptorium" in table.screen


@pytest.mark.parametrize(
    ("keys", "line", "clues"),
    [(["enter"], "event moved-monk", 6), (["down", "enter"], "set event moved-monk", 7)],
)
async def test_a_corrected_event_asks_since_when(path, keys, line, clues):
    async with laptop(path, [*opening("library-clues"), *DAY_ONE[-2:], "bl2", "rg1"]) as table:
        await table.enter("set event moved-monk")
        assert "Blue's clues: 7 to 6." in table.screen and "Red's clues: 5 to 6." in table.screen
        await table.press(*keys)
        assert line in entries(path) and table.saved["clues"]["blue"] == clues


async def test_the_repair_on_offer_asks_for_the_signs_again(path):
    async with laptop(path, [*DAY_ONE, "kl4", "adso library grey+ black-"]) as table:
        await pick_in_history(table, "Ann: Black", "Change")
        await table.enter("kb4x")
        assert "Keep what" not in table.screen
        await table.press("enter")
        assert "Grey: up or down?" in table.screen
        await table.enter("+", "")
        assert table.saved["figures"]["black"] == "baths"
        assert entries(path)[-1] == "adso library grey+"
