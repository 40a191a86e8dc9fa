"""What Windows does as a console closes: it calls a handler on another thread, then kills."""

import asyncio

import rose_companion
from rose_companion.tui.terminal import closing_console_handler
from tests.support.games import opening
from tools.driving.laptop import laptop

CTRL_C_EVENT = 0
CTRL_CLOSE_EVENT = 2


async def test_an_unsaved_game_is_rescued_before_the_handler_returns(path, home):
    def close_the_console():
        assert handle(CTRL_CLOSE_EVENT)
        return [rose_companion.replay(file)["hour"] for file in home.glob("games/*.rose")]

    async with laptop(path, opening()) as table:
        path.write_text("milk, eggs")
        await table.enter("mp")
        assert "NOT SAVED" in table.screen
        handle = closing_console_handler(table.app._quit_on_signal)
        assert not await asyncio.to_thread(handle, CTRL_C_EVENT)
        assert await asyncio.to_thread(close_the_console) == [5]
