"""The app's tick may come at any moment, also while a screen or a part of one is half mounted."""

import asyncio
import contextlib

import pytest

from tests.support.games import opening
from tests.support.ways import WAYS, go, stock_with_games
from tools.driving.laptop import laptop

# From where `WAYS` ends to the last step of New game, and the view of that step.
LAST_STEPS = {
    "NewGameScreen to join a game": (">Next|>Next", "FiguresStep"),
    "NewGameScreen": (">Every move", "ChecklistStep"),
    "NewGameScreen for a result": ("", "ResultStep"),
    "NewGameScreen for a rematch": (">Only the result", "ResultStep"),
}


@contextlib.asynccontextmanager
async def ticking_while_mounting(app):
    """A tick at every turn of the event loop in which a widget is half mounted. Yields those."""
    caught = []

    async def tick():
        while app.is_running:
            nodes = [node for page in app.pages for node in page.walk_children(with_self=True)]
            half_mounted = [node for node in nodes if not node.is_mounted]
            if half_mounted:
                caught.extend(half_mounted)
                with app._context():
                    app.tick()
            await asyncio.sleep(0)

    ticker = asyncio.create_task(tick())
    try:
        yield caught
    finally:
        ticker.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await ticker


@pytest.mark.parametrize("screen", WAYS)
async def test_a_tick_at_every_moment_of_opening(screen, path, home):
    stock_with_games(home)
    record, way = WAYS[screen]
    async with laptop(record and path, record) as table:
        async with ticking_while_mounting(table.app) as caught:
            await go(table, way)
            if screen in LAST_STEPS:
                onwards, last = LAST_STEPS[screen]
                await go(table, onwards)
                assert table.page.form.step == table.page.form.steps[-1]
                assert table.page.query_one(last) in caught
        assert type(table.page).__name__ == screen.split()[0], table.screen


async def test_a_tick_at_every_moment_of_each_new_stage_of_a_game(path):
    async with laptop(path, [*opening(), "end day"]) as table:
        async with ticking_while_mounting(table.app) as caught:
            await table.press("tab", "f5", "f5")
            await table.paste("skip\nset day 7\n")
        assert {"LiveBoard", "MonkCards", "Verdict"} <= {type(node).__name__ for node in caught}


async def test_a_tick_at_every_moment_of_a_board_coming_into_a_lesson():
    async with laptop() as table:
        await table.choose("Tutorial")
        await table.press("end", "up", "enter")
        assert not table.page.query("LiveBoard"), table.screen
        async with ticking_while_mounting(table.app) as caught:
            await table.press("tab")
        assert table.page.query_one("LiveBoard") in caught
