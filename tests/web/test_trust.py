"""Who may read and do what, and that a secret stays on its own phone."""

import contextlib
import json
import logging
import random

import pytest

from rose_companion.engine.state import Phase
from rose_companion.storage.evening import evening_file
from rose_companion.text.words import Words
from rose_companion.web.http_host import limits
from rose_companion.web.http_host.notice_pages import old_address_page
from tests.support.games import opening
from tests.support.phones import eventually, shared
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop
from tools.driving.phone import Phone

MOVE = ("red", "pigsty", "3")
RANDOM = ("token", "began", "port")
READS = ("", "table", "phone.js", "events", "ledger/red", "rules", "rules/turn", "rules/turn/more")
WRITES = {
    "sit": {"seat": "C"},
    "leave": {},
    "step": {"task": "move (1, 0)", "picks": ["WhoMoves:adso", "WhereTo:pigsty"]},
    "unseal": {},
    "take_back": {"offer": ""},
    "advice": {"monk": "red", "hand": [{"id": "william"}]},
}
# With an id of its own, or saving would draw one at random.
GAME = [
    "rose 1",
    "#: id e881797d-7134-40f4-99f9-78674b76a058",
    *opening(),
    "tiles pigsty blue 2 grey 3",
]


def until(phase):
    steps = random_game(2, players=3)
    first = next(i for i, step in enumerate(steps) if step.after.phase == phase)
    return record_of(steps[: first + 1]).splitlines()


@pytest.fixture
async def room(tmp_path):
    async with shared(tmp_path / "game.rose", GAME) as room:
        yield room


def everything(room):
    people = [dict(vars(person)) for person in room.sharing.roster.people]
    return room.record, room.table.revision, people


async def test_without_the_tables_token_nothing_is_read_or_changed(room):
    (ann,) = await room.seat("A")
    before, token = everything(room), room.sharing.token
    for wrong in ("", "x/", f"{token[:-1]}/", f"{token}a/", f"{token.upper()}/", "薔薇/"):
        stranger = room.phone(token=ann.token, address=f"{room.url.origin()}/{wrong}")
        for name in READS:
            await stranger.get(name, seat=ann.token)
        for name, body in WRITES.items():
            await stranger.post(name, **body)
        await stranger.request("OPTIONS", "step")
        assert {(reply.status, reply.body) for reply in stranger.replies} == {
            (404, old_address_page(Words("en")))
        }
        assert token not in str(stranger.replies)
    assert everything(room) == before


async def test_a_seats_token_and_the_tables_do_not_stand_in_for_each_other(room):
    (ann,) = await room.seat("A")
    outside = room.phone(address=f"{room.url.origin()}/{ann.token}/")
    assert (await outside.get("rules")).status == 404
    before = everything(room)
    for token in ("", "A", room.sharing.token, ann.token[:-1], "薔薇"):
        watcher = await room.phone(token=token).listen()
        assert watcher.me is None
        for name in WRITES.keys() - {"sit"}:
            assert (await watcher.post(name, **WRITES[name])).is_refusal(403)
    assert everything(room) == before


async def test_a_seat_acts_only_for_itself(room):
    ann, ben = await room.seat("AB")
    tap = await ann.choose(*MOVE, "confirm")
    assert ben.due == []
    assert (await ben.post("step", seat="A", **tap)).is_refusal(409)
    assert (await ben.post("sit", seat="A")).is_refusal(409)
    assert (await ben.post("advice", seat="A", **WRITES["advice"])).is_refusal(403)
    await ben.post("leave", seat="A")
    assert (room.sharing.roster.with_phones, room.table.revision) == (["A"], 0)


@pytest.mark.parametrize("freed_by", ["the laptop", "the phone"])
async def test_a_freed_seats_token_is_dead_and_its_secrets_are_gone(tmp_path, freed_by):
    async with shared(tmp_path / "game.rose", until(Phase.VERDICT)) as room:
        (ann,) = await room.seat("A")
        await ann.enter("monk", "monk", "monk")
        assert ann.me["sealed"]
        if freed_by == "the laptop":
            room.sharing.free("A")
        else:
            await ann.post("leave")
        await ann.until(lambda view: view["me"] is None)
        (heir,) = await room.seat("A")
        assert (heir.me["sealed"], heir.me["tasks"][0]["begun"]) == ("", [])
        assert (await ann.post("unseal")).is_refusal(403)
        assert (await ann.listen()).me is None


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "{own}.elsewhere.example"},
        {"Referer": "http://elsewhere.example/"},
        {"Referer": "{own}0/"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
async def test_another_sites_page_is_refused(room, headers):
    (ann,) = await room.seat("A")
    before = everything(room)
    headers = {key: value.format(own=room.url.origin()) for key, value in headers.items()}
    for name in ("events", "rules", "rules/turn", "index.html"):
        assert (await ann.request("GET", name, headers)).is_refusal(403)
    for name, body in WRITES.items():
        assert (await ann.request("POST", name, headers, json=body)).is_refusal(403)
    assert everything(room) == before


async def test_the_games_own_page_and_a_link_to_it_are_let_in(room):
    own = {"Origin": str(room.url.origin()), "Referer": str(room.url)}
    own["Sec-Fetch-Site"] = "same-origin"
    reply = await room.phone().request("POST", "sit", own, json={"seat": "A"})
    assert reply.status == 200
    assert reply.headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert not any(key.startswith("Access-Control") for key in reply.headers)
    link = {"Referer": "http://chat.example/", "Sec-Fetch-Site": "cross-site"}
    reply = await room.phone(address=str(room.url).rstrip("/")).request("GET", "", link)
    assert (reply.status, reply.headers["Location"]) == (302, room.url.path)


async def test_a_form_cannot_post(room):
    for kind in ("text/plain", "application/x-www-form-urlencoded", "multipart/form-data"):
        headers = {"Content-Type": kind}
        reply = await room.phone().request("POST", "sit", headers, data='{"seat": "A"}')
        assert reply.is_refusal(400)
    assert not room.sharing.roster.with_phones


async def test_lines_own_browser_is_sent_on_to_the_phones(room):
    line = {"User-Agent": "Mozilla/5.0 (iPhone) Mobile/15E148 Safari Line/14.9.0"}
    sent_on = await room.phone().request("GET", "", line)
    assert sent_on.headers["Location"] == f"{room.url.path}?openExternalBrowser=1"
    assert (await room.phone().request("GET", "", line, {"openExternalBrowser": 1})).status == 200


async def test_only_the_pages_own_files_are_served(room):
    for name in ("..%2Fevents.yaml", "events.yaml", "game.rose"):
        assert (await room.phone().get(name)).is_refusal(404)


def draw_the_same_tokens(monkeypatch):
    """So that two plays differ in nothing but their secrets."""
    monkeypatch.setattr("secrets.choice", random.Random(0).choice)


async def play_with_secrets(path, home, phase, monk, other_monk, card):
    """What Ann saw, and all that the others saw and the disk holds, with one answer still due."""
    async with shared(path, GAME if phase == Phase.MOVE else until(phase)) as room:
        ann, ben, mei = await room.seat("ABC")
        others = [ben, mei, await room.phone("zh-TW").listen()]
        ann.monk = monk
        assert (await ann.post("advice", monk=monk, hand=[card])).status == 200
        await ann.until(lambda view: view["me"]["advice"])
        if phase == Phase.MOVE:
            await ann.until(lambda view: view["me"]["advice"]["plays"])
            await ann.tap(other_monk)
        else:
            answers = [other_monk] if phase == Phase.REVEAL else [other_monk, "monk", monk]
            await ann.enter(*answers)
            await ben.enter(*["monk"] * len(answers))
            await mei.tap(*["monk"] * len(answers))
            await ann.until(lambda view: view["me"]["sealed"])
        for phone in others:
            await phone.listen()
            await phone.get("rules", q="reveal")
            await phone.get("ledger/A")
            await phone.post("advice", hand=[])
            await phone.post("step", task=ann.me["tasks"][0]["id"] if ann.due else "", picks=[])
            await phone.post("sit", seat="A")
        if phase == Phase.MOVE:
            await ann.enter(*MOVE)
            for phone in others:
                await phone.reach(1)
        await room.server.stop()
        for phone in others:
            await phone.hear_out()
        files = [file for folder in (path.parent, home) for file in folder.rglob("*")]
        disk = {file: file.read_bytes() for file in files if file.is_file()}
        # Parsed data files are cached by whichever play comes first.
        disk = {file: data for file, data in disk.items() if file.parent != home / "cache"}
        return ann.lines, [(phone.lines, phone.replies) for phone in others], disk


@pytest.mark.parametrize("phase", [Phase.MOVE, Phase.REVEAL, Phase.VERDICT])
async def test_other_secrets_make_no_difference_to_anyone_else(
    tmp_path, home, phase, monkeypatch, caplog, capfd
):
    monkeypatch.setattr(limits, "PING_SECONDS", 600)
    caplog.set_level(logging.DEBUG)
    revealed = random_game(2, players=3)[-1].after.players["A"].revealed
    one, two = [m for m in ("red", "blue", "grey", "white", "black") if m not in revealed][:2]
    plays = []
    for secrets in (
        (one, two, {"id": "william"}),
        (two, one, {"id": "pigsty", "hours": 2}),
    ):
        for file in [*tmp_path.rglob("*"), *home.rglob("*")]:
            if file.is_file() and file.parent != home / "cache":
                file.unlink()
        draw_the_same_tokens(monkeypatch)
        plays.append(await play_with_secrets(tmp_path / "game.rose", home, phase, *secrets))
    (own, *public), (own_again, *public_again) = plays
    assert own != own_again
    assert public == public_again
    assert [record for record in caplog.records if record.name not in ("asyncio", "filelock")] == []
    assert capfd.readouterr() == ("", "")


async def test_other_secrets_make_no_difference_to_the_laptops_screen_or_its_file_of_tokens(
    tmp_path, monkeypatch
):
    seen = []
    for monk, shown in (("red", "blue"), ("grey", "white")):
        draw_the_same_tokens(monkeypatch)
        async with laptop(tmp_path / "game.rose", [*GAME, "end day"]) as app:
            hosting = app.app.hosting
            await app.command("phones")
            await eventually(lambda hosting=hosting: hosting.server)
            await app.press("escape")
            async with contextlib.aclosing(Phone(hosting.server.address, token="a" * 16)) as ann:
                ann.monk = monk
                await ann.sit("A")
                await ann.post("advice", monk=monk)
                await ann.enter(shown)
                await eventually(lambda app=app: "Waiting for Ben" in app.prose)
                kept = json.loads(evening_file().read_bytes()) | dict.fromkeys(RANDOM)
                seen.append((app.screen, kept))
            hosting.stop()
    assert seen[0] == seen[1]


async def test_a_phone_that_comes_back_has_its_seat_and_the_present_state(room):
    ann, ben = await room.seat("AB")
    await ben.hang_up()
    await eventually(lambda: not room.sharing.is_connected("B"))
    await ann.enter(*MOVE)
    back = await room.phone("zh-Hant", ben.token).listen()
    assert (back.view["revision"], back.view["hour"], back.view["language"]) == (1, 3, "zh-TW")
    assert back.due == ["move"] and room.sharing.is_connected("B")
