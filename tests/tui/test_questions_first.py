"""Odd values are questioned, and nothing is offered for a moment that has passed."""

import datetime

from rose_companion.engine.entries import Move
from tests.support.games import by_days, opening
from tests.support.phones import sharing_of
from tools.driving.laptop import laptop

NEXT_YEAR = f"{datetime.date.today().year + 1}-12-31"


async def test_a_new_games_date_in_the_future_is_questioned_once(home):
    async with laptop() as table:
        await table.choose("New game")
        await table.enter("Ann", "Ben")
        await table.choose("Only the result")
        await table.enter("30", "", "31", "")
        table.page.go_to_control("date")
        await table.type(NEXT_YEAR)
        await table.choose("Save the result")
        assert f"{NEXT_YEAR} is in the future." in table.prose
        assert not list(home.rglob("*.rose"))
        await table.choose("Save the result")
        assert "Ann wins!" in table.screen and list(home.rglob("*.rose"))


async def test_the_history_marks_a_conflict(path):
    async with laptop(path, [*by_days(), "convert now", "event moved-monk"]) as table:
        await table.press("f3")
        assert "! William met Adso today" in table.text_of("MoveList")


async def test_plays_for_a_turn_that_has_passed_never_reach_the_prompt(path):
    async with laptop(path, [*opening(), "tiles church red4"]) as table:
        game = table.session
        await table.command("What can I do")
        sharing_of(game).enter([Move("adso", "pigsty")])
        await table.press("enter")
        assert "Which figure does Ben move?" in table.screen and game.prompt.text == ""


async def test_who_is_who_follows_the_game(path):
    async with laptop(path, [*opening(), "tiles church red6"]) as table:
        game = table.session
        await table.command("Who is who")
        before = table.text_of("#beliefs")
        sharing_of(game).enter([Move("red", "church", 1)])
        await table.until(lambda: table.text_of("#beliefs") != before)
