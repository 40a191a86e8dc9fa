"""Entering a move: what is offered, previewed and asked for."""

import pytest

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


@pytest.mark.parametrize(
    ("event", "before", "typed", "written"),
    [
        ("moved-monk", [], "rl3r4b2", ["tiles library red4 blue2", "red library 3"]),
        ("moved-monk", [], "rl3x", ["tiles library none", "red library 3"]),
        ("moved-monk", [], "rl3r4r6t6", ["red library 3 take 6"]),
        ("moved-monk", ["set held A 2"], "rl3s2r4b2", ["red library 3 spend 2"]),
        ("moved-monk", ["place red library"], "ml+-", ["william library grey+ red-"]),
        ("moved-monk", ["place red library"], "al=", ["adso library grey+ red+"]),
        ("moved-monk", ["tiles library none"], "black l 0", ["black library 0"]),
        ("moved-monk", ["tiles library none"], "bl0", ["blue library 0"]),
        ("moved-monk", ["tiles library none"], "紅色圖書館３ # 好棋", ["red library 3  # 好棋"]),
        ("beside-william", ["tiles kitchen none"], "rk1wg", ["red kitchen 1 give white grey"]),
        ("william-allocates", [], "mg-o", ["william gate black- give orange"]),
        ("moved-monk", ["rule any-figure"], "mg2+", ["william gate 2 black+"]),
        ("card-twice", ["tiles library none", "rl3"], "bl", ["again blue library"]),
        ("card-twice", ["tiles library none", "rl3"], "", ["skip"]),
        ("card-twice", ["tiles library none", "rl3"], "bl2", ["skip", "blue library 2"]),
        ("card-twice", ["adso pigsty"], "mg+", ["again william gate black+"]),
        ("card-twice", ["adso pigsty"], "william gate +", ["skip", "william gate black+"]),
        ("moved-monk", ["end day"], "bro", ["reveal A blue, B red, C orange"]),
        ("moved-monk", ["end day"], "event card-twice", ["skip", "event card-twice"]),
        ("moved-monk", ["set day 2", "end day"], "l", ["event library-clues"]),
        ("moved-monk", ["tiles gate red4", "rg1"], "b3w2", ["tiles gate blue3 white2"]),
        ("moved-monk", ["tiles gate red4", "rg1"], "bg2k3k3", ["blue gate 2"]),
    ],
)
async def test_short_forms_are_written_as_whole_entries(path, event, before, typed, written):
    async with laptop(path, [*opening(event), *before]) as table:
        await table.enter(typed)
        assert last_lines(path, len(written)) == written


@pytest.mark.parametrize(
    ("event", "before", "typed", "question"),
    [
        ("moved-monk", [], "red gate 3", "Which tiles lay in the Gate before this move?"),
        ("moved-monk", [], "william gate", "Black: up or down?"),
        ("moved-monk", ["tiles gate red3 red6"], "rg1", "Which tile does Ann take?"),
        ("beside-william", ["tiles kitchen none"], "rk1", "Who gets the 2 clues?"),
        ("moved-monk", [], "red gate", "Hours on the card:"),
    ],
)
async def test_what_is_missing_is_asked_for(path, event, before, typed, question):
    async with laptop(path, [*opening(event), *before]) as table:
        await table.enter(typed)
        assert question in table.screen
        assert "✗" not in table.screen


@pytest.mark.parametrize("answer", ["r4b2", "red4 blue2", "tiles gate red4 blue2"])
async def test_the_move_is_made_once_its_tiles_are_given(path, answer):
    async with laptop(path, opening()) as table:
        await table.enter("red gate 3", answer)
        assert last_lines(path, 2) == ["tiles gate red4 blue2", "red gate 3"]


async def test_a_whole_entry_is_made_in_the_middle_of_a_question(path):
    async with laptop(path, opening()) as table:
        await table.enter("red gate 3", "set hour 4")
        assert last_lines(path) == ["set hour 4"]
        assert "Which tiles lay in the Gate" in table.screen
        await table.enter("adso pigsty")
        assert (last_lines(path), table.prompt.text) == (["adso pigsty"], "")


async def test_a_refused_line_says_why_and_can_be_mended_or_typed_over(path):
    async with laptop(path, LIBRARY) as table:
        await table.enter("rt3")
        assert "Red is in the Stable already." in table.screen
        await table.enter("red libary 3")
        assert "Did you mean “library”?" in table.screen
        await table.enter("rl9")
        await table.press("backspace", "3", "enter")
        assert last_lines(path) == ["red library 3"]


async def test_half_a_word_is_completed_and_is_no_error(path):
    async with laptop(path, LIBRARY) as table:
        await table.type("red lib")
        assert "✗" not in table.screen
        await table.enter("", "3")
        assert last_lines(path) == ["red library 3"]


async def test_backspace_takes_a_whole_pick_back(path):
    async with laptop(path, LIBRARY) as table:
        await table.press("enter", "enter")
        assert table.prompt.text == "white library "
        await table.press("backspace")
        assert "Where does White go?" in table.screen


async def test_the_preview_warns_of_the_days_end_and_names_the_tiles_that_avoid_it(path):
    async with laptop(path, [*LIBRARY, "set hour 22", "set held A 3"]) as table:
        await table.type("rl3")
        assert "This ends the day. Spending 2 time tiles (s2) would avoid it." in table.screen
        await table.type("s2")
        assert "ends the day" not in table.screen


async def test_taking_a_last_tile_asks_for_the_refill_which_can_wait(path):
    async with laptop(path, [*opening(), "tiles gate red4"]) as table:
        await table.enter("rg1")
        assert "Refill the Gate from the supply." in table.screen
        await table.click("Later")
        assert "Which figure does Ben move?" in table.screen


async def test_zhuyin_gets_a_hint(path):
    async with laptop(path, LIBRARY, lang="zh-TW") as table:
        await table.type("ㄐㄠ")
        assert "注音" in table.screen


async def test_a_paste_stops_at_a_line_that_needs_more_and_then_goes_on(path):
    async with laptop(path, opening()) as table:
        await table.paste("adso pigsty\nred gate 3\nwilliam workshop\n")
        assert "1 pasted line is waiting." in table.screen
        await table.enter(" r4b2")
        assert last_lines(path, 2) == ["red gate 3", "william workshop"]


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


async def test_guesses_entered_earlier_count_and_are_not_asked_again(path):
    record = [*opening(), "set day 7", "guess B: A white, C grey"]
    async with laptop(path, record) as table:
        await table.type("w")
        assert [option.label for option in table.prompt.offer.options] == ["Nobody else", "C 小美"]
        await table.enter("cr,o,")
        assert table.saved["result"] == {"scores": {"A": 17, "B": 5, "C": 5}, "winners": ["B", "C"]}


async def test_at_the_verdict_enter_after_a_monk_still_asks_who_guessed_him(path):
    async with laptop(path, [*opening(players=2), "set day 7"]) as table:
        await table.enter("red")
        assert "Who guessed that Ann is Red?" in table.screen
        await table.type("Ben white")
        await table.press("enter", "enter")
        assert "wins!" not in table.screen
        await table.press("ctrl+z")
        assert table.saved["day"] == 7 and "Who guessed that Ben is White?" in table.screen
        await table.press("enter", "enter")
        assert table.saved["result"]["scores"] == {"A": 17, "B": 5}


async def test_a_move_typed_over_an_unfinished_one_says_so(path):
    async with laptop(path, LIBRARY) as table:
        await table.enter("rs3", "rs3")
        assert table.prompt.text.strip() == "rs3"
        await table.enter("bl2")
        assert "The unfinished “rs3” was dropped." in table.screen


@pytest.mark.parametrize(
    ("record", "typed", "shown"),
    [
        (opening(event=None)[:-1], "place white gate, red gate", "a different building"),
        ([*opening("card-twice"), "mp"], "william workshop", "For a second use, start with"),
        ([*opening(), "set day 2", "end day"], "o", "An event comes here"),
        (opening(), "威廉 大門 減", "Black's clues: 5 − 3 = 2."),
        (LIBRARY, "藍 圖書館 三", "Time: 0 + 3 = 3."),
    ],
)
async def test_the_preview_speaks_of_the_matter_in_hand(path, record, typed, shown):
    async with laptop(path, record) as table:
        await table.type(typed)
        assert shown in table.prose


async def test_a_refill_outlasts_the_reveal(path):
    async with laptop(path, [*opening(), "tiles gate red4", "set hour 23"]) as table:
        await table.enter("rg1", "bro", "r4b2")
        assert last_lines(path) == ["tiles gate red4 blue2"]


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
