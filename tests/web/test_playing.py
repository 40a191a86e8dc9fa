"""Entries made from phones: each kind, each exactly once, and bad ones refused."""

import asyncio

import pytest

import rose_companion
from rose_companion.engine.events import EVENTS
from rose_companion.engine.pieces import MONKS
from rose_companion.engine.state import Phase
from rose_companion.record.bookkeeping import with_fact
from tests.support.games import opening, random_game, record_of
from tests.support.phones import shared

MOVE = ("red", "pigsty", "3")
TILES = "tiles pigsty blue 2 grey 3"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rose"


@pytest.fixture
async def room(path):
    async with shared(path, [*opening(), TILES]) as room:
        yield room


async def test_a_plain_move_is_four_picks_and_reaches_everyone(room, path):
    ann, ben = await room.seat("AB")
    watcher = await room.phone("zh-TW").listen()
    preview = (await ann.tap(*MOVE)).body["step"]
    assert "15" in str(preview["notes"]) and room.table.revision == 0
    tap = await ann.choose(*MOVE, "confirm")
    assert len(tap["picks"]) == 4
    assert (await ann.post("step", **tap)).body == {"done": True}
    for phone in (ann, ben, watcher):
        view = await phone.reach(1)
        assert [m["suspicion"] for m in view["monks"] if m["id"] == "red"] == [15]
    assert ann.me["task"] is None and ben.me["task"]
    assert "豬圈" in str(watcher.view["log"][0])
    assert rose_companion.replay(path)["suspicion"]["red"] == 15


async def test_a_tap_on_a_stale_state_does_not_count(room):
    (ann,) = await room.seat("A")
    tap = await ann.choose(*MOVE, "confirm")
    await ann.post("step", **tap)
    assert (await ann.post("step", **tap)).is_refusal(409)
    # The position is the same again, but the tap was made before the undo.
    room.table.undo()
    assert (await ann.post("step", **tap)).is_refusal(409)
    assert room.state.hour == 0


async def test_a_tap_does_not_overwrite_a_file_changed_elsewhere(room, path):
    (ann,) = await room.seat("A")
    tap = await ann.choose(*MOVE, "confirm")
    path.write_text(changed := room.record + "set clues red 9\n", "utf-8")
    assert (await ann.post("step", **tap)).is_refusal(409)
    await ann.reach(1)
    assert room.record == changed


@pytest.mark.parametrize("hours", ["333", "123"], ids=["a repeated tap", "different moves"])
async def test_of_taps_at_once_exactly_one_counts(room, hours):
    (ann,) = await room.seat("A")
    taps = [await ann.choose("red", "pigsty", hour, "confirm") for hour in hours]
    replies = await asyncio.gather(*(ann.post("step", **tap) for tap in taps))
    (counted,) = (hour for hour, r in zip(hours, replies, strict=True) if not r.is_refusal(409))
    assert (room.table.revision, room.state.hour, room.state.turn) == (1, int(counted), "B")


async def test_of_phones_taking_one_seat_at_once_exactly_one_has_it(room):
    replies = await asyncio.gather(*(room.phone().post("sit", seat="A") for _ in range(3)))
    assert sorted(reply.status for reply in replies) == [200, 409, 409]


@pytest.mark.parametrize(
    ("answers", "stands"), [(["blue", "pigsty"], "pigsty"), (["No second use"], "baths")]
)
async def test_a_second_use_is_made_or_declined(path, answers, stands):
    async with shared(path, [*opening("card-twice"), "tiles pigsty white 2 grey 3"]) as room:
        ann, ben = await room.seat("AB")
        await ann.enter(*MOVE)
        await ben.reach(1)
        await ann.reach(1)
        assert ben.me["task"] is None
        await ann.enter(*answers)
        assert (room.state.figures["blue"], room.state.turn, room.state.hour) == (stands, "B", 3)


async def test_whoever_took_the_last_tile_refills(path):
    async with shared(path, [*opening(), "tiles pigsty red 4"]) as room:
        ann, ben = await room.seat("AB")
        await ann.enter(*MOVE)
        await ann.reach(1)
        await ben.reach(1)
        assert ben.me["task"]["options"][0]["kind"] == "figure"
        await ann.enter("blue", "2", "grey", "5")
        assert room.state.tiles["pigsty"] == (("blue", 2), ("grey", 5))
        assert (await ann.reach(2))["me"]["task"] is None


async def test_the_player_to_move_turns_up_the_event(path):
    async with shared(path, opening(event=None)) as room:
        ann, ben = await room.seat("AB")
        assert ben.me["task"] is None
        assert all(option["detail"] for option in ann.me["task"]["options"])
        await ann.enter("moved-monk")
        assert (await ben.reach(1))["event"]["id"] == "moved-monk"


async def test_unknown_tiles_are_asked_for_on_the_way(path):
    async with shared(path, opening()) as room:
        (ann,) = await room.seat("A")
        await ann.enter(*MOVE, "blue", "2", "grey", "5")
        assert (room.state.suspicion["red"], room.table.revision) == (17, 1)


async def test_reveals_are_entered_together_and_may_be_changed_until_then(path):
    async with shared(path, [*opening(), "end day"]) as room:
        ann, ben, mei = await room.seat("ABC")
        await ann.enter("red")
        await ann.enter("grey")
        await ben.enter("blue")
        await mei.until(lambda view: [p["has_answered"] for p in view["players"]] == [1, 1, 0])
        assert room.table.revision == 0
        last = await mei.choose("blue", "confirm")
        replies = await asyncio.gather(mei.post("step", **last), mei.post("step", **last))
        assert sorted(reply.status for reply in replies) == [200, 409]
        shown = [player["revealed"] for player in (await ann.reach(1))["players"]]
        assert [monk["id"] for (monk,) in shown] == ["grey", "blue", "blue"]


async def test_after_a_clash_of_identities_all_answer_again(path):
    steps = random_game(2, players=3)
    lines = record_of([s for s in steps if s.before.phase != Phase.VERDICT]).splitlines()
    async with shared(path, lines) as room:
        phones = await room.seat("ABC")
        monks = [score.monk for score in steps[-1].after.result.scores]
        ruled_out = [monk for seat in "AB" for monk in room.state.players[seat].revealed]
        taken = next(monk for monk in MONKS if monk not in ruled_out)
        for phone, monk in zip(phones, [taken, taken, monks[2]], strict=True):
            await phone.enter("monk", "monk", monk)
        for phone in phones:
            view = await phone.until(lambda view: "same monk" in view["waiting"])
            assert (view["revision"], view["me"]["sealed"]) == (0, "")
            assert taken not in view["waiting"].lower()
        for phone, monk in zip(phones, monks, strict=True):
            await phone.enter("monk", "monk", monk)
        assert (await phones[0].reach(1))["result"]
        assert [score.monk for score in room.state.result.scores] == monks


async def test_turning_assistance_off_withdraws_and_refuses_advice(room):
    (ann,) = await room.seat("A")
    hand = [{"id": "william"}]
    assert (await ann.post("advice", revision=0, hand=hand)).is_refusal(400)
    await ann.post("private", monk="red")
    await ann.post("advice", revision=0, hand=hand)
    await ann.until(lambda view: view["me"]["advice"])
    room.table.change(with_fact(room.table.document, "assist", "off"), 0)
    await ann.reach(1)
    assert (ann.me["may_advise"], ann.me["advice"]) == (False, None)
    assert (await ann.post("advice", revision=1, hand=hand)).is_refusal(403)
    assert room.sharing.chairs["A"].advising is None


async def test_no_move_is_made_on_a_record_with_an_unread_line(path):
    async with shared(path, [*opening(), TILES, "gibberish", "set clues red 9"]) as room:
        (ann,) = await room.seat("A")
        before = room.record
        assert ann.me["task"] is None and "mending" in ann.view["status"]
        assert (await ann.post("step", revision=0, picks=["WhoMoves:white"])).is_refusal(409)
        assert room.record == before


async def test_the_rulebook_is_listed_searched_and_read(room):
    phone = room.phone("zh-TW")
    sections = (await phone.get("rules")).body["sections"]
    topic = sections[0]["topics"][0]
    assert (await phone.get(f"rules/{topic['id']}")).body["title"] == topic["title"]
    assert "adso" in [match["id"] for match in (await phone.get("rules", q="adso")).body["matches"]]
    assert (await phone.get("rules", q="\0(" * 500)).status == 200
    assert (await phone.get("rules/nothing")).is_refusal(404)


ODD = (None, True, 1.5, -1, 10**30, "", "\ud800", [[]], {"x": {}})
MALFORMED = [
    *(("sit", {"seat": odd}) for odd in ODD),
    *(("step", {"revision": odd, "picks": []}) for odd in ODD),
    *(("step", {"revision": 0, "picks": odd}) for odd in ODD),
    *(("step", {"revision": 0, "picks": ["WhoMoves:white", odd]}) for odd in ODD),
    *(("private", {"monk": odd}) for odd in ODD[1:]),
    *(("private", {"notes": odd}) for odd in ODD),
    *(("private", {"monk": "blue", "notes": {"B": odd}}) for odd in ODD[:5]),
    *(("advice", {"revision": 0, "hand": odd}) for odd in ODD),
    *(("advice", {"revision": 0, "hand": [{"id": odd, "hours": 1}]}) for odd in ODD),
    *(("advice", {"revision": 0, "hand": [{"id": "red", "hours": odd}]}) for odd in ODD),
    ("advice", {"revision": 0, "hand": []}),
    ("undo", {}),
]


async def test_a_malformed_request_is_refused_with_a_message(room):
    (ann,) = await room.seat("A")
    await ann.post("private", monk="red")
    for name, body in MALFORMED:
        reply = await ann.post(name, **body)
        assert any(map(reply.is_refusal, (400, 404, 409))), (name, body, reply)
    for data in (b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 8000, b"9" * 8000):
        reply = await ann.request("POST", "step", {"Content-Type": "application/json"}, data=data)
        assert reply.is_refusal(400), data[:9]
    assert (room.table.revision, room.sharing.chairs["A"].monk) == (0, "red")


async def test_with_every_event_marked_as_played_a_phone_can_still_turn_one_up(path):
    lines = [*opening(), "end day", "skip", f"set played {' '.join(EVENTS)}"]
    async with shared(path, lines) as room:
        (mover,) = await room.seat(room.state.turn)
        await mover.enter("moved-monk")
        assert room.state.event == "moved-monk"
