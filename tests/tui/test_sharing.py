"""The laptop's side of sharing. Every server here listens on loopback."""

import re
import socket

import aiohttp
import pytest

from rose_companion.engine.ballots import Ballot
from rose_companion.engine.entries import Move
from rose_companion.session.hosting import Venue
from rose_companion.web import server
from tests.support.games import opening
from tests.support.laptop import laptop

GAME = [*opening(), "tiles library red4 blue2"]


async def share(table):
    await table.command("phones")
    phones = table.page.phones
    await table.until(lambda: re.search("http:|busy|hotspot", table.screen))
    return phones


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_the_code_and_the_address_fit_80x24(path, lang):
    async with laptop(path, GAME, lang=lang) as table:
        phones = await share(table)
        assert (
            phones.server.address in table.screen
            and not table.page.query_one("Scroller").max_scroll_y
        )
        assert sum("▄" in row for row in table.rows) >= 15


async def test_the_laptop_sees_who_is_connected_frees_a_seat_and_stops(path):
    async with laptop(path, GAME) as table, aiohttp.ClientSession() as phone:
        await table.press("escape")
        assert "Share with phones" in table.screen and table.page.game.sharing is None
        await table.press("escape")
        phones = await share(table)
        address = phones.server.address
        token = (await (await phone.post(f"{address}sit", json={"seat": "B"})).json())["token"]
        async with phone.get(f"{address}events?seat={token}") as stream:
            await table.until(lambda: "B Ben: connected" in table.screen)
            await table.click("B Ben: connected")
            assert "B Ben: no phone" in table.screen and "Watching: 1" in table.screen
            await table.click("Stop sharing")
            await stream.read()
        with pytest.raises(aiohttp.ClientError):
            await phone.get(address)


async def test_a_busy_port_and_no_network_are_explained(path, monkeypatch):

    with socket.create_server(("127.0.0.1", 0)) as busy:
        async with laptop(path, GAME, port=busy.getsockname()[1]) as table:
            await share(table)
            assert "is busy" in table.screen
            await table.press("enter")
            monkeypatch.setattr(server, "local_addresses", list)
            table.app.venue = Venue(table.app.venue.start)
            await share(table)
            assert "hotspot" in table.screen
            await table.enter("", "rl3")
            assert table.saved["hour"] == 3


async def test_players_without_a_phone_answer_on_the_laptop_and_all_show_together(path):
    async with laptop(path, [*GAME, "end day"]) as table:
        sharing = (await share(table)).sharing
        sharing.sit("A")
        await table.press("escape")
        await table.pilot.pause(0.05)
        await table.settle()
        before = table.screen
        sharing.cast("A", Ballot("orange"))
        await table.pilot.pause(0.05)
        await table.settle()
        assert "Waiting for Ben and 小美." in table.screen
        assert table.screen.count("Orange") == before.count("Orange")
        await table.press("enter", "r", "enter")
        await table.pilot.pause(0.05)
        await table.settle()
        assert table.saved["players"]["B"]["revealed"] == []
        await table.click("Answer for 小美")
        await table.press("g", "enter")
    assert path.read_text("utf-8").endswith("reveal A orange, B red, C grey\n")


async def test_a_line_overtaken_by_a_phone_does_not_become_the_next_players_move(path):
    async with laptop(path, GAME) as table:
        sharing = (await share(table)).sharing
        await table.press("escape", *"bl2")
        sharing.saved.enter([Move("red", "library", 3)], sharing.saved.revision)
        await table.pilot.pause(0.05)
        await table.settle()
        assert "Another entry came first" in table.screen
        await table.press("enter")
        assert table.saved["hour"] == 3
