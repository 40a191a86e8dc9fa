"""What can I do, who is who, and what should I do, through the real app."""

import re

import pytest

from rose_companion.engine.entries import Guess
from rose_companion.engine.pieces import BUILDINGS
from rose_companion.tui.screens.picker import Picker
from tests.support.games import opening
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop

GAME = [*opening("moved-monk"), "tiles library red4 blue2"]
ALL_TILES_KNOWN = [*opening("moved-monk"), *(f"tiles {name} red4 blue2" for name in BUILDINGS)]


async def thought(table):
    await table.until(lambda: "The best" in table.screen)


async def test_every_play_of_a_card_is_listed_and_sorted_for_any_monk(path):
    async with laptop(path, GAME) as table:
        await table.press("f4", "down", "enter", "l", "3", "r")
        assert "1/5" in table.rows[0]
        effects = {row.split()[0]: row.split()[8] for row in table.rows[5:10]}
        assert (effects["Red"], effects["White"]) == ("−4/0", "0/−1")
        assert list(effects).index("White") < list(effects).index("Red")
        await table.click("White", row="▾Red")
        assert "White to the Library" in table.rows[9]
        await table.press("m")
        assert "1/" in table.rows[0] and "William to the" in table.screen
        await table.press("shift+tab", "B", "3", "b", "enter", "enter")
        assert path.read_text("utf-8").endswith("blue library 3\n")


async def test_who_is_who_is_hidden_until_asked_for_and_suggests_guesses_at_the_verdict(path):
    steps = random_game(5)
    verdict = next(i for i, step in enumerate(steps) if isinstance(step.entry, Guess))
    async with laptop(path, record_of(steps[:verdict])) as table:
        assert "%" not in table.screen
        await table.press("f4", "up", "enter")
        assert table.text_of("BeliefBars").count("✗") == 3
        assert "Ann guesses: Ben is" in table.screen
        assert sum(map(int, re.findall(r"(\d+)% to win", table.screen))) == pytest.approx(
            100, abs=3
        )
        assert "The moves that gave most away" in table.screen


async def test_a_table_can_turn_assistance_off_for_the_game(path):
    async with laptop(path, GAME) as table:
        await table.press("escape")
        await table.choose("More for this game")
        await table.choose("Turn the assistant off")
    async with laptop(path) as table:
        await table.press("f4")
        assert "Assistant" not in table.screen
    assert "#: assist off\n" in path.read_text("utf-8")


@pytest.mark.parametrize("secret", ["orange library 3, blue 2, william", "ol3bb2m"])
async def test_the_secret_is_masked_wiped_by_one_key_and_never_written(path, home, secret):
    async with laptop(path, ALL_TILES_KNOWN) as table:
        game, record = table.screen, path.read_bytes()
        await table.press("f4", "enter", *secret)
        assert secret[:3] not in table.text_of("#secret")
        assert "✓ ✓ ✓ ✓" in table.screen
        await table.press("enter")
        await thought(table)
        assert "%" in table.screen and "your monk" in table.prose.lower()
        await table.press("escape")
        assert (table.screen, len(table.app.screen_stack)) == (game, 2)
    assert path.read_bytes() == record
    written = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file())
    assert b"orange" not in written and b"bb2" not in written


async def test_a_secret_can_be_picked_by_mouse_and_a_play_goes_to_the_prompt(path):
    async with laptop(path, GAME) as table:
        await table.press("f4", "enter")
        await table.click("r Red", row="w White")
        await table.click("l Library")
        await table.click("3", row="  0  ")
        await table.click("Advise me")
        await thought(table)
        await table.press("enter", "enter")
        assert table.saved["hour"] == 3


async def test_a_slip_in_the_secret_is_not_repeated_on_screen(path):
    async with laptop(path, GAME) as table:
        await table.press("f4", "enter")
        await table.enter("red libary 3")
        assert "then up to three cards" in table.screen and "libary" not in table.screen


async def test_esc_cancels_a_search(path):
    async with laptop(path, GAME) as table:
        await table.press("f4", "enter", *"r m", "enter")
        search = table.page.advising._search
        await table.press("escape")
        assert search.is_done and "Which figure" in table.screen


async def test_each_play_but_the_best_says_how_far_behind_it_is(path):
    async with laptop(path, GAME) as table:
        await table.press("f4", "enter", *"r l3 m", "enter")
        await thought(table)
        assert table.screen.count("behind") == 2


async def test_a_hand_is_read_back_and_can_be_changed(path):
    async with laptop(path, GAME) as table:
        await table.press("f4", "enter", *"r i1 k4 w3", "enter")
        assert "Your cards are Infirmary 1 h, Kitchen 4 h and Workshop 3 h." in table.screen
        await table.press(*["backspace"] * 6, *"kk4 ww3", "enter")
        assert "Your cards are Infirmary 1 h, Black 4 h and White 3 h." in table.screen


async def test_tiles_that_decide_are_entered_without_typing_the_secret_again(path):
    async with laptop(path, GAME) as table:
        await table.press("f4", "enter", *"r k4", "enter")
        await table.until(lambda: "Enter the tiles in: Kitchen." in table.screen)
        assert "%" not in table.screen
        await table.press("t")
        assert "Which tiles lie in the Kitchen?" in table.screen
        await table.press("escape")
        assert "cannot tell which play is best" in table.screen
        await table.press("t")
        await table.enter("g6b6")
        await thought(table)
        assert "%" in table.screen and "Enter the tiles" not in table.screen
        await table.press("enter", "enter")
        assert table.saved["hour"] == 4


async def test_for_a_monk_card_the_player_chooses_which_tiles_to_enter(path):
    async with laptop(path, opening()) as table:
        await table.press("f4", "enter", *"r rr2", "enter")
        await table.until(lambda: "can reach 13 unknown buildings" in table.screen)
        assert "%" not in table.screen
        await table.press("t")
        await table.enter("k r6b2")
        await table.until(lambda: "Red to the Kitchen" in table.screen)
        assert path.read_text("utf-8").splitlines()[-1].startswith("tiles kitchen")


async def test_the_monk_is_shown_only_on_request_and_can_be_changed_alone(path):
    async with laptop(path, GAME) as table:
        await table.press("f4", "enter", *"ol3m", "enter")
        await thought(table)
        assert "Press m to check" in table.screen and "is for Orange" not in table.screen
        await table.press("m")
        assert "This advice is for Orange." in table.screen
        await table.press("m")
        assert "is for Orange" not in table.screen
        await table.press("m", "c", "b", "enter")
        await thought(table)
        assert "Your cards are Library 3 h and William/Adso." in table.screen
        assert "is for Blue" not in table.screen
        await table.press("m")
        assert "This advice is for Blue." in table.screen


async def test_a_changed_monk_is_still_for_the_same_player_at_a_reveal(path):
    async with laptop(path, [*GAME, "end day"]) as table:
        await table.press("f4", "enter")
        table.page.query_one(Picker).pick("C")
        await table.press("r", "enter", "m", "c", "b", "enter")
        await thought(table)
        assert table.page.advising.secret[:2] == ("C", "blue")


async def test_a_second_use_asks_which_of_two_cards_was_played(path):
    async with laptop(path, [*GAME, "set event card-twice", "rl3"]) as table:
        await table.press("f4", "enter", *"r l3 rr3", "enter")
        assert "Which card was just played" in table.screen
        await table.press("ctrl+u", *"r l3", "enter")
        assert "Your card is Library 3 h." in table.screen


# With Ann as Red, Ben can only be Blue or Orange, and Mei only Blue or Black.
SHOWN = ["set revealed B white grey black", "set revealed C white grey orange"]


async def test_who_is_who_guesses_no_revealed_colour_and_warns_of_ones_own(path):
    shown = [f"set revealed {seat} white grey black" for seat in "ABC"]
    async with laptop(path, [*GAME, *shown, "set day 7"]) as table:
        await table.press("f4", "up", "enter")
        guessed = re.findall(r"guesses: \w+ is (\w+), \w+ is (\w+)", table.screen)
        assert [len({*pair} & {"Red", "Blue", "Orange"}) for pair in guessed] == [2, 2, 2]
        assert "never guess your own colour" in table.screen


async def test_only_guesses_that_the_reveals_allow_are_offered(path):
    async with laptop(path, [*GAME, *SHOWN, "set day 7"]) as table:
        await table.press("f4", "enter", "r", "enter")
        await thought(table)
        offered = re.findall(r"Ben is (\w+), \w+ is (\w+)", table.screen)
        assert sorted(offered) == [("Blue", "Black"), ("Orange", "Black"), ("Orange", "Blue")]


@pytest.mark.parametrize(("seat", "others"), [("A", ["b", "b"]), ("B", ["b", "enter", "b"])])
async def test_a_chosen_reveal_waits_in_the_prompt(path, seat, others):
    async with laptop(path, [*GAME, "end day"]) as table:
        await table.press("f4", "enter")
        table.page.query_one(Picker).pick(seat)
        await table.press("r", "enter")
        await thought(table)
        await table.press("down", "enter", *others, "enter")
        assert table.session.state.players[seat].revealed == ("grey",)


async def test_chosen_guesses_go_to_the_prompt(path):
    shown = ["set revealed B white grey black", "set revealed C white grey orange"]
    shown += ["set clues blue 30"]
    async with laptop(path, [*GAME, *shown, "set day 7"]) as table:
        await table.press("f4", "enter", "r", "enter")
        await thought(table)
        await table.press("enter", "enter")
        assert table.session.state.guesses == {"A": {"B": "orange", "C": "black"}}


async def test_a_large_terminal_shows_the_board_after_the_chosen_play(path):
    record = [*opening(), "tiles library red4 blue2"]
    async with laptop(path, record, size=(120, 36)) as table:
        await table.press("f4", "down", "enter", "l")
        await table.click("Red", row="The play")
        assert "10›6" in table.text_of("MonkCards")
        await table.press("escape", "f4", "enter", *"r l3", "enter")
        await table.until(lambda: "After this play" in table.screen)
        assert "›" in table.text_of("Glance MonkRows")
    assert path.read_text("utf-8").splitlines() == record
