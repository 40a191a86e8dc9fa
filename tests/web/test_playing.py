"""Entries made from phones: each kind, each exactly once, and bad ones refused."""

import asyncio
from dataclasses import replace

import pytest

import rose_companion
from rose_companion.engine.choices import move_flow
from rose_companion.engine.effects import TileTaken
from rose_companion.engine.entries import Move
from rose_companion.engine.events import EVENTS
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import MONKS
from rose_companion.engine.state import Phase
from rose_companion.prompt.tapping import follow_picks, picks_of_move
from tests.support.games import opening
from tests.support.phones import shared
from tests.support.sessions import enter
from tools.driving.games import random_game
from tools.driving.phone import options_of

MOVE = ("red", "pigsty", "3")
TILES = "tiles pigsty blue 2 grey 3"
FIRST_MOVE = "move (1, 0)"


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
    assert (ann.due, ben.due) == ([], ["move"])
    assert "豬圈" in str(watcher.view["log"][0])
    assert rose_companion.replay(path)["suspicion"]["red"] == 15


async def test_a_tap_sent_again_is_told_that_it_counted_and_never_counts_twice(room):
    (ann,) = await room.seat("A")
    tap = await ann.choose(*MOVE, "confirm")
    replies = await asyncio.gather(*(ann.post("step", **tap) for _ in range(3)))
    assert [reply.body for reply in replies] == [{"done": True}] * 3 and room.table.revision == 1
    # The position is the same again, but the tap was made before the undo.
    room.table.undo()
    await ann.post("step", **tap)
    assert room.state.hour == 0


@pytest.mark.parametrize(
    ("since", "told"), [("set hour 22", "ends the day"), ("tiles pigsty blue 6 grey 6", "= 22")]
)
async def test_a_late_tap_does_not_enter_what_its_preview_did_not_show(room, since, told):
    (ann,) = await room.seat("A")
    tap = await ann.choose(*MOVE, "confirm")
    enter(room.game, since)
    step = (await ann.post("step", **tap)).body["step"]
    assert told in str(step["notes"]) and room.state.turn == "A"


async def test_a_tap_does_not_overwrite_a_file_changed_elsewhere(room, path):
    (ann,) = await room.seat("A")
    tap = await ann.choose(*MOVE, "confirm")
    path.write_text(changed := room.record + "grey pigsty 1\n", "utf-8")
    assert (await ann.post("step", **tap)).is_refusal(409)
    await ann.reach(1)
    assert room.record == changed


async def test_a_tap_counts_although_a_comment_was_just_added_to_the_file(room, path):
    (ann,) = await room.seat("A")
    tap = await ann.choose(*MOVE, "confirm")
    path.write_text(room.record + "# Tea break\n", "utf-8")
    assert (await ann.post("step", **tap)).body == {"done": True}
    assert room.record.endswith("# Tea break\nred pigsty 3\n")


async def test_of_different_taps_at_once_exactly_one_counts(room):
    (ann,), hours = await room.seat("A"), "123"
    taps = [await ann.choose("red", "pigsty", hour, "confirm") for hour in hours]
    replies = await asyncio.gather(*(ann.post("step", **tap) for tap in taps))
    (counted,) = (hour for hour, r in zip(hours, replies, strict=True) if not r.is_refusal(409))
    assert (room.table.revision, room.state.hour, room.state.turn) == (1, int(counted), "B")


async def test_of_phones_taking_one_seat_at_once_exactly_one_has_it(room):
    replies = await asyncio.gather(*(room.phone().post("sit", seat="A") for _ in range(3)))
    assert sorted(reply.status for reply in replies) == [200, 409, 409]


@pytest.mark.parametrize(
    ("task", "answers", "stands"), [("again", ["blue", "pigsty"], "pigsty"), ("skip", [], "baths")]
)
async def test_a_second_use_is_made_declined_and_taken_back(path, task, answers, stands):
    async with shared(path, [*opening("card-twice"), "tiles pigsty white 2 grey 3"]) as room:
        ann, ben = await room.seat("AB")
        await ann.enter(*MOVE)
        await ben.reach(1)
        await ann.reach(1)
        assert ben.due == []
        await ann.enter(*answers, task=task)
        assert (room.state.figures["blue"], room.state.turn, room.state.hour) == (stands, "B", 3)
        await ann.post("take_back", offer=ann.me["take_back"]["id"])
        assert (room.state.figures["blue"], room.state.phase) == ("baths", Phase.AGAIN)


async def test_whoever_took_the_last_tile_refills(path):
    async with shared(path, [*opening(), "tiles pigsty red 4"]) as room:
        ann, ben = await room.seat("AB")
        await ann.enter(*MOVE)
        await ann.reach(1)
        await ben.reach(1)
        assert (ann.due, ben.due) == (["refill"], ["move"])
        await ann.enter("blue", "2", "grey", "5")
        assert room.state.tiles["pigsty"] == (("blue", 2), ("grey", 5)) and ann.due == []


async def test_taking_back_removes_the_move_and_its_refill_and_keeps_a_correction(path):
    async with shared(path, [*opening(), "tiles pigsty red 4"]) as room:
        ann, ben = await room.seat("AB")
        before = room.state
        await ann.enter(*MOVE)
        await ann.enter("blue", "2", "grey", "5")
        enter(room.game, "set clues blue 9")
        seen = (await ann.reach(3))["me"]["take_back"]["id"]
        assert (await ben.post("take_back", offer=seen)).is_refusal(409)
        replies = [await ann.post("take_back", offer=seen, id=tap) for tap in "xxy"]
        assert [reply.status for reply in replies] == [200, 200, 409]
        assert room.state == before.with_item("clues", "blue", 9)
        assert "Ann took a move back." in (await ben.reach(4))["news"]["amendments"][-1]
        assert "Ann took a move back." in room.game.companion.notice


@pytest.mark.parametrize("since", ["grey pigsty 1", "end day"])
async def test_a_move_cannot_be_taken_back_once_play_has_gone_on(room, since):
    (ann,) = await room.seat("A")
    await ann.enter(*MOVE)
    seen = ann.me["take_back"]["id"]
    enter(room.game, since)
    assert (await ann.reach(2))["me"]["take_back"] is None
    assert (await ann.post("take_back", offer=seen)).is_refusal(409)


@pytest.mark.parametrize("seed", range(4))
def test_the_picks_for_any_advised_move_make_that_move(seed):
    steps = random_game(seed)
    moves = [step for step in steps if isinstance(step.entry, Move)]
    for step in (step for step in moves if step.before.tiles[step.entry.building] is not None):
        move = step.entry
        if move.figure in MONKS:
            move = replace(move, take=taken.tile.value if (taken := step.find(TileTaken)) else None)
        walked = follow_picks(move_flow(step.before), picks_of_move(move, step.before))
        assert not walked.unused and apply(step.before, *walked.outcome).after == step.after


async def test_the_player_to_move_turns_up_the_event(path):
    async with shared(path, opening(event=None)) as room:
        ann, ben = await room.seat("AB")
        assert (ann.due, ben.due) == (["event"], [])
        assert all(option["detail"] for option in options_of(ann.me["tasks"][0]["first"]))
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
        await ann.post("unseal")
        await ann.until(lambda view: view["me"]["tasks"])
        await ann.enter("grey")
        await ben.enter("blue")
        await mei.until(lambda view: [p["has_answered"] for p in view["players"]] == [1, 1, 0])
        assert room.table.revision == 0
        last = await mei.choose("blue", "confirm")
        replies = await asyncio.gather(mei.post("step", **last), mei.post("step", **last))
        assert [reply.status for reply in replies] == [200, 200] and room.table.revision == 1
        assert (await mei.post("unseal")).is_refusal(409)
        shown = [player["revealed"] for player in (await ann.reach(1))["players"]]
        assert [monk["id"] for (monk,) in shown] == ["grey", "blue", "blue"]


async def test_turning_assistance_off_withdraws_and_refuses_advice(room):
    (ann,) = await room.seat("A")
    hand = [{"id": "william"}]
    assert (await ann.post("advice", hand=hand)).is_refusal(400)
    await ann.post("advice", monk="red", hand=hand)
    await ann.until(lambda view: view["me"]["advice"])
    room.game.turn_assistant_off()
    await ann.reach(1)
    assert (ann.me["may_advise"], ann.me["advice"]) == (False, None)
    assert (await ann.post("advice", monk="red", hand=hand)).is_refusal(403)


async def test_no_move_is_made_on_a_record_with_an_unread_line(path):
    async with shared(path, [*opening(), TILES, "gibberish", "set clues red 9"]) as room:
        (ann,) = await room.seat("A")
        before = room.record
        assert ann.me["tasks"] == [] and "must be repaired" in ann.view["status"]
        assert (await ann.post("step", task=FIRST_MOVE, picks=["WhoMoves:white"])).is_refusal(409)
        assert room.record == before


async def test_the_rulebook_is_listed_searched_and_read(room):
    phone = room.phone("zh-TW")
    sections = (await phone.get("rules")).body["sections"]
    topic = sections[0]["topics"][0]
    assert (await phone.get(f"rules/{topic['id']}")).body["title"] == topic["title"]
    assert (await phone.get("rules", q="adso")).body["found"][0]["topic"] == "adso"
    assert (await phone.get("rules", q="\0(" * 500)).status == 200
    assert (await phone.get("rules/nothing")).is_refusal(404)


ODD = (None, True, 1.5, -1, 10**30, "", "\ud800", [[]], {"x": {}})
MALFORMED = [
    *(("sit", {"seat": odd}) for odd in ODD),
    *(("step", {"task": odd, "picks": []}) for odd in ODD),
    *(("step", {"task": FIRST_MOVE, "picks": odd}) for odd in ODD),
    *(("step", {"task": FIRST_MOVE, "picks": ["WhoMoves:white", odd]}) for odd in ODD[:5]),
    *(("step", {"task": FIRST_MOVE, "picks": [], "id": odd}) for odd in ODD[:5]),
    *(("step", {"task": FIRST_MOVE, "picks": [], "monk": odd}) for odd in ODD[1:]),
    *(("take_back", {"offer": odd}) for odd in ODD),
    *(("advice", {"monk": "red", "hand": odd}) for odd in ODD),
    *(("advice", {"monk": "red", "hand": [{"id": odd, "hours": 1}]}) for odd in ODD),
    *(("advice", {"monk": "red", "hand": [{"id": "red", "hours": odd}]}) for odd in ODD),
    ("advice", {"monk": "red", "hand": []}),
    ("unseal", {}),
    ("undo", {}),
]


async def test_a_malformed_request_is_refused_with_a_message(room):
    (ann,) = await room.seat("A")
    assert (await ann.post("step", task=FIRST_MOVE, picks=["\ud800"])).body["step"]["picks"] == []
    assert (await ann.get("ledger/nobody")).is_refusal(404)
    assert (await room.phone(token="short").post("sit", seat="B")).is_refusal(400)
    for name, body in MALFORMED:
        reply = await ann.post(name, **body)
        assert any(map(reply.is_refusal, (400, 404, 409))), (name, body, reply)
    for data in (b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 8000, b"9" * 8000):
        reply = await ann.request("POST", "step", {"Content-Type": "application/json"}, data=data)
        assert reply.is_refusal(400), data[:9]
    assert room.table.revision == 0


async def test_with_every_event_marked_as_played_a_phone_can_still_turn_one_up(path):
    lines = [*opening(), "end day", "skip", f"set played {' '.join(EVENTS)}"]
    async with shared(path, lines) as room:
        (mover,) = await room.seat(room.state.turn)
        await mover.enter("moved-monk")
        assert room.state.event == "moved-monk"
