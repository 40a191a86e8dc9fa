"""The check against the board, through the real screen."""

import pytest

from tests.support.games import opening
from tools.driving.catching_up import keys_to_catch_up, on_the_table, stretches
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop


async def test_a_table_that_missed_three_moves_is_back_in_step_within_30_keys(path):
    steps = random_game(2)
    missed = stretches(steps)[0]
    board = missed[-1].after
    async with laptop(path, record_of(steps[: steps.index(missed[0])])) as table:
        await table.press("f7", *keys_to_catch_up(missed[0].before, board), "enter")
        assert on_the_table(table.session.state) == on_the_table(board)
        assert table.keys_pressed <= 30
        await table.press("f3")
        assert "Brought up to date here." in table.screen


@pytest.mark.parametrize(("lang", "last_row"), [("en", "Pigsty"), ("zh-TW", "豬圈")])
async def test_five_players_fit_a_small_terminal_and_the_mouse_is_enough(path, lang, last_row):
    async with laptop(path, [*opening(players=5), "set day 6"], lang=lang) as table:
        game = table.session
        await table.press("f7")
        assert "阿明" in table.screen
        await table.click("?", row=last_row)
        await table.click(game.words.figure("orange"), row=game.words.figure("white"))
        await table.click(" 4 ", row=" 6 ")
        await table.press("enter")
        assert game.state.tiles["pigsty"] == (("orange", 4),)
