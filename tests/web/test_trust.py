"""Who may read and do what, and that a secret stays on its own phone."""

import contextlib
import logging

import pytest

from rose_companion.engine.state import Phase
from rose_companion.web import limits
from tests.support.games import opening, random_game, record_of
from tests.support.laptop import laptop
from tests.support.phones import Phone, eventually, shared

MOVE = ("red", "pigsty", "3")
READS = ("", "index.html", "events", "rules", "rules/turn", "rules/turn/more")
WRITES = {
    "sit": {"seat": "C"},
    "leave": {},
    "step": {"revision": 0, "picks": ["WhoMoves:adso", "WhereTo:pigsty", "confirm"]},
    "private": {"monk": "red"},
    "advice": {"revision": 0, "hand": [{"id": "william"}]},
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
    chairs = {seat: dict(vars(chair)) for seat, chair in room.sharing.chairs.items()}
    return room.record, room.table.revision, chairs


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
            (404, "Sharing has ended. Scan the laptop's code again.")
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
    assert ben.me["task"] is None
    assert (await ben.post("step", seat="A", **tap)).is_refusal(403)
    assert (await ben.post("sit", seat="A")).is_refusal(409)
    await ben.post("private", seat="A", monk="red")
    assert (await ben.post("advice", seat="A", **WRITES["advice"])).is_refusal(403)
    assert [chair.monk for chair in room.sharing.chairs.values()] == [None, "red"]
    await ben.post("leave", seat="A")
    assert (list(room.sharing.chairs), room.table.revision) == (["A"], 0)


@pytest.mark.parametrize("freed_by", ["the laptop", "the phone"])
async def test_a_freed_seats_token_is_dead_and_its_secrets_are_gone(tmp_path, freed_by):
    async with shared(tmp_path / "game.rose", until(Phase.VERDICT)) as room:
        (ann,) = await room.seat("A")
        await ann.post("private", monk="red", notes={"B": "fidgets"})
        await ann.enter("monk", "monk", "monk")
        await ann.until(lambda view: view["me"]["sealed"] and view["me"]["notes"])
        if freed_by == "the laptop":
            room.sharing.free("A")
        else:
            await ann.post("leave")
        await ann.until(lambda view: view["me"] is None)
        (heir,) = await room.seat("A")
        assert [heir.me[key] for key in ("monk", "notes", "sealed")] == [None, {}, ""]
        assert (await ann.post("private", monk="blue")).is_refusal(403)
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
    assert not room.sharing.chairs


async def test_only_the_pages_own_files_are_served(room):
    for name in ("..%2Fevents.yaml", "events.yaml", "game.rose"):
        assert (await room.phone().get(name)).is_refusal(404)


async def play_with_secrets(path, home, phase, monk, other_monk, note, card):
    """What Ann saw, and all that the others saw and the disk holds, with one answer still due."""
    async with shared(path, GAME if phase == Phase.MOVE else until(phase)) as room:
        ann, ben, mei = await room.seat("ABC")
        others = [ben, mei, await room.phone("zh-TW").listen()]
        await ann.post("private", monk=monk, notes={"B": note})
        assert (await ann.post("advice", revision=0, hand=[card])).status == 200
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
            await phone.post("advice", revision=0, hand=[])
            await phone.post("step", revision=0, picks=[])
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
        for secret in (note, ann.token, room.sharing.token):
            assert secret.encode() not in b"".join(disk.values())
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
        (one, two, "fidgets", {"id": "william"}),
        (two, one, "keeps sparing one monk", {"id": "pigsty", "hours": 2}),
    ):
        for file in [*tmp_path.rglob("*"), *home.rglob("*")]:
            if file.is_file() and file.parent != home / "cache":
                file.unlink()
        plays.append(await play_with_secrets(tmp_path / "game.rose", home, phase, *secrets))
    (own, *public), (own_again, *public_again) = plays
    assert b"fidgets" in b"".join(own) and b"sparing" in b"".join(own_again)
    assert public == public_again
    assert [record for record in caplog.records if record.name not in ("asyncio", "filelock")] == []
    assert "fidgets" not in caplog.text
    assert capfd.readouterr() == ("", "")


async def test_other_secrets_make_no_difference_to_the_laptops_screen(tmp_path):
    screens = []
    for monk, shown in (("red", "blue"), ("grey", "white")):
        async with laptop(tmp_path / "game.rose", [*GAME, "end day"]) as app:
            game = app.page
            await app.command("share with phones")
            await eventually(lambda game=game: game.session.hosting.server)
            await app.press("escape")
            async with contextlib.aclosing(Phone(game.session.hosting.server.address)) as ann:
                await ann.sit("A")
                await ann.post("private", monk=monk, notes={"B": shown})
                await ann.enter(shown)
                await eventually(lambda app=app: "Waiting for Ben" in app.prose)
                screens.append(app.screen)
    assert screens[0] == screens[1]


async def test_after_a_restart_only_the_new_address_is_needed(tmp_path):
    async with shared(tmp_path / "game.rose", GAME) as room:
        (ann,) = await room.seat("A")
        await ann.enter(*MOVE)
    async with shared(tmp_path / "game.rose", room.record.splitlines()) as again:
        old = again.phone(address=str(again.url.with_path(room.url.path)))
        assert (await old.get("rules")).status == 404
        back = await again.phone(token=ann.token).listen()
        assert back.me is None
        assert ((await back.sit("A")).me["name"], back.view["hour"]) == ("Ann", 3)


async def test_a_phone_that_comes_back_has_its_seat_and_the_present_state(room):
    ann, ben = await room.seat("AB")
    await ben.post("private", monk="blue", notes={"A": "<b>薔薇</b>"})
    await ben.hang_up()
    await eventually(lambda: not room.sharing.is_connected("B"))
    await ann.enter(*MOVE)
    back = await room.phone("zh-Hant", ben.token).listen()
    assert (back.view["revision"], back.view["hour"], back.view["language"]) == (1, 3, "zh-TW")
    assert (back.me["monk"], back.me["notes"]) == ("blue", {"A": "<b>薔薇</b>"})
    assert back.me["task"] and room.sharing.is_connected("B")
