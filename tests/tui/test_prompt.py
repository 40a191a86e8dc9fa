"""Entering a move: what is offered, previewed and asked for."""

from tests.support.games import opening
from tests.support.laptop import laptop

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


async def test_the_picker_has_both_languages_and_no_played_event(path):
    async with laptop(path, [*opening("no-time-tiles"), "end day", "skip"]) as table:
        assert "A monk moved into an empty building loses 1 clue." in table.screen
        assert "修道士移到沒有人的建築物" in table.screen
        assert "No time tiles" not in table.screen
        await table.press("tab")
        assert "Suspicion" in table.screen


async def test_the_days_end_shows_the_ranking_and_the_card_then_asks_for_the_reveal(path):
    async with laptop(path, [*LIBRARY, "set hour 22"]) as table:
        await table.enter("rl3")
        assert "Day 1 is over" in table.screen
        assert table.rows[8].split()[:2] == ["Red", "6"]
        assert table.rows[8].split()[3:5] == ["+4", "5›9"]
        assert "Ann takes the event card." in table.screen
        assert "Ann is not:" in table.screen


async def test_anything_that_shows_an_answer_can_be_clicked(path):
    async with laptop(path, [*opening("beside-william"), "tiles kitchen blue6"]) as table:
        await table.click("Red", row="t Stable")
        await table.click("blue6", row="k Kitchen")
        await table.type("1")
        await table.click("Grey", row="g  Grey")
        await table.press("enter")
        assert last_lines(path) == ["red kitchen 1 give grey"]


async def test_a_long_preview_leaves_the_board_whole(path):
    crowd = "place white gate, grey gate, blue gate, red gate, orange gate"
    async with laptop(path, [*opening("william-allocates"), crowd, "set hour 21"]) as table:
        await table.type("mg+-+-+-wg")
        assert "Pigsty" in table.screen and "This ends the day" in table.screen
