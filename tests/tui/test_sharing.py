"""The laptop's side of sharing. Every server here listens on loopback."""

import contextlib
import json
import re
import socket
import stat
import time
from unittest.mock import Mock

import aiohttp
import ifaddr
import pytest
import segno

from rose_companion.engine.ballots import Ballot
from rose_companion.engine.entries import Move
from rose_companion.session.hosting import ServerOptions
from rose_companion.storage.evening import evening_file
from rose_companion.web.http_host import addresses, server
from tests.support.games import opening
from tools.driving.laptop import laptop
from tools.driving.phone import Phone

GAME = [*opening(), "tiles library red4 blue2"]


async def share(table):
    await table.command("phones")
    phones = table.app.hosting
    await table.until(lambda: re.search("http:|busy|hotspot", table.screen))
    return phones


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_the_code_and_the_address_fit_80x24(path, lang):
    async with laptop(path, GAME, lang=lang) as table:
        phones = await share(table)
        assert (
            phones.server.address in table.screen
            and not table.page.query_one("ScrollArea").max_scroll_y
        )
        assert sum("▄" in row for row in table.rows) >= 17 and "enlarge" not in table.screen


@pytest.mark.parametrize("size", [(80, 24), (120, 44)])
@pytest.mark.parametrize("look", ["dark", "light", "NO_COLOR"])
async def test_the_code_is_the_addresses_own_in_black_on_white(path, monkeypatch, size, look):
    if look == "NO_COLOR":
        monkeypatch.setenv("NO_COLOR", "1")
    async with laptop(path, GAME, size=size) as table:
        if look == "light":
            await table.command("theme light")
        address = (await share(table)).server.address_to_scan
        x, y, width, height = table.page.query_one("QrCode").region
        drawn = []
        for strip in table.strips[y : y + height]:
            cells = [(c, s.style) for s in strip.crop(x, x + width) for c in s.text]
            drawn.append([style.bgcolor.name for _, style in cells])
            drawn.append([(s.color if c == "▄" else s.bgcolor).name for c, s in cells])
    wanted = [
        ["#000000" if is_dark else "#ffffff" for is_dark in row]
        for row in segno.make(address, error="L", micro=False).matrix_iter(border=2)
    ]
    scale = width // len(wanted)
    assert [row[::scale] for row in drawn[::scale]][: len(wanted)] == wanted
    assert address.endswith("?openExternalBrowser=1")


async def test_the_laptop_sees_who_is_connected_frees_a_seat_and_stops(path):
    async with laptop(path, GAME) as table, aiohttp.ClientSession() as phone:
        await table.press("escape")
        assert "Share with phones" in table.screen and table.page.game.sharing is None
        await table.press("escape")
        phones = await share(table)
        address = phones.server.address
        token = "b" * 16
        await phone.post(f"{address}sit", json={"seat": "B"}, headers={"X-Seat": token})
        async with phone.get(f"{address}events?seat={token}") as stream:
            await table.until(lambda: "B Ben: connected" in table.screen)
            await table.click("B Ben: connected")
            assert "B Ben: no phone" in table.screen and "Watching: 1" in table.screen
            await table.click("Stop sharing")
            assert (await stream.read()).endswith(b"event: farewell\ndata: gone\n\n")
        assert not evening_file().exists()
        with pytest.raises(aiohttp.ClientError):
            await phone.get(address)


async def test_a_busy_port_and_no_network_are_explained(path, monkeypatch):

    with socket.create_server(("127.0.0.1", 0)) as busy:
        async with laptop(path, GAME, port=busy.getsockname()[1]) as table:
            await share(table)
            assert "is busy" in table.screen
            await table.press("enter")
            monkeypatch.setattr(ifaddr, "get_adapters", list)
            monkeypatch.setattr(addresses, "default_route", lambda: None)
            table.app.hosting.server_options = ServerOptions(table.app.hosting.server_options.start)
            await share(table)
            assert "hotspot" in table.screen
            await table.enter("", "rl3")
            assert table.saved["hour"] == 3


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_an_ipv6_only_hotspot_is_explained_and_no_code_is_shown(path, monkeypatch, lang):
    wifi = ifaddr.Adapter("en0", "en0", [ifaddr.IP("192.0.0.2", 32, "en0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    monkeypatch.setattr(addresses, "default_route", lambda: "192.0.0.2")
    listen = Mock(side_effect=OSError)
    monkeypatch.setattr(server.PhoneServer, "_listen", listen)
    async with laptop(path, GAME, lang=lang) as table:
        hosting = table.app.hosting
        hosting.server_options = ServerOptions(hosting.server_options.start)
        await table.command("phones")
        await table.until(lambda: hosting.failure)
        await table.until(lambda: "IPv6" in table.screen or listen.called)
        assert not listen.called
        assert "http:" not in table.screen


async def test_players_without_a_phone_answer_on_the_laptop_and_all_show_together(path):
    async with laptop(path, [*GAME, "end day"]) as table:
        sharing = (await share(table)).sharing
        sharing.sit("A", "a" * 16)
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
        sharing.enter([Move("red", "library", 3)])
        await table.pilot.pause(0.05)
        await table.settle()
        assert "made an entry first" in table.screen
        await table.press("enter")
        assert table.saved["hour"] == 3


@contextlib.asynccontextmanager
async def an_evening(path):
    """Ben's phone, after the app that he joined has quit."""
    async with contextlib.AsyncExitStack() as closing:
        async with laptop(path, GAME) as table:
            ben = Phone((await share(table)).server.address)
            closing.push_async_callback(ben.aclose)
            await ben.sit("B")
        await ben.hear_out()
        assert ben.lines[-3:] == [b"event: farewell\n", b"data: closed\n", b"\n"]
        assert all(view["me"] for view in ben.views)
        yield ben


def rewrite_evening(**changes):
    evening_file().write_text(json.dumps(json.loads(evening_file().read_text()) | changes))


async def test_the_tokens_are_kept_for_this_user_alone_and_sharing_resumes_at_home(path):
    async with an_evening(path) as ben:
        assert stat.S_IMODE(evening_file().stat().st_mode) == 0o600
        async with laptop() as table:
            await table.until(lambda: table.app.hosting.server)
            assert "no game open" in (await ben.listen()).view["status"]
            await table.press("enter")
            await ben.until(lambda view: view["me"] and view["me"]["name"] == "Ben")
            await table.command("home")
            await ben.until(lambda view: view["is_paused"] and view["me"])
            await table.click("Phones")
            await table.click("Stop sharing")
            await ben.hear_out()
            assert not evening_file().exists() and "Phones" not in table.screen


@pytest.mark.parametrize(
    "changes",
    [
        {"began": 0},
        {"began": "x"},
        {"token": "a"},
        {"people": [[1, 2, 3]]},
        {"port": 10**6},
        {"x": 1},
    ],
    ids=str,
)
async def test_an_old_or_damaged_file_of_tokens_is_deleted(path, changes):
    async with an_evening(path):
        rewrite_evening(**changes)
        async with laptop(path) as table:
            assert table.app.hosting.sharing is None and not evening_file().exists()


async def test_sharing_stops_after_twelve_hours(path, monkeypatch):
    async with laptop(path, GAME) as table:
        await share(table)
        await table.press("escape")
        later = time.time() + 12 * 3600
        monkeypatch.setattr("rose_companion.storage.evening.time", Mock(time=lambda: later))
        await table.until(lambda: "12 hours" in table.screen)
        assert table.session.sharing is None and not evening_file().exists()


async def test_when_the_old_address_is_taken_nothing_is_shared_until_somebody_asks(path):
    async with an_evening(path) as ben:
        with socket.create_server(("127.0.0.1", 0)) as busy:
            rewrite_evening(port=busy.getsockname()[1])
            async with laptop(path) as table:
                await table.until(lambda: "no longer works" in table.screen)
                assert table.session.sharing is None
                ben.address = (await share(table)).server.address
                assert (await ben.listen()).me["name"] == "Ben"


async def test_phones_stay_out_of_a_quick_sum(path):
    async with an_evening(path) as ben, laptop(path) as table:
        await table.until(lambda: table.app.hosting.server)
        game = (await ben.listen()).view["game"]
        await table.command("quick sum")
        await table.press("enter")
        assert table.session.saved.is_in_memory
        assert (await ben.until(lambda view: view["is_paused"]))["game"] == game
