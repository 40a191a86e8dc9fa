"""Putting earlier mistakes right."""

import pytest

from rose_companion.prompt.routes import Route
from rose_companion.session.editing.editing import Editing
from tests.support.games import by_days, opening
from tests.support.sessions import enter, entries, game_of, pick, replayed, said

DAY_ONE = [*opening(), "tiles library red4 blue2", "tiles gate white3 grey5"]


def editing_at(game, line):
    """A new edit, and the index of the last line that reads so."""
    return Editing(game), max(at for at, text in enumerate(game.document.lines) if text == line)


def test_an_entry_can_be_inserted_and_deleted(path):
    game = game_of(path, [*DAY_ONE, "rl3"])
    editing, line = editing_at(game, "red library 3")
    editing.insert_before(line).enter("ap")
    assert editing.apply() and entries(path)[-2:] == ["adso pigsty", "red library 3"]
    editing, line = editing_at(game, "adso pigsty")
    editing.delete(line)
    assert editing.apply() and "adso pigsty" not in entries(path)


@pytest.mark.parametrize(
    ("now", "why", "added"),
    [
        ("rl3", "Day 1 now ends before this entry.", "set hour 18"),
        ("rl0", "With your edit, day 1 has not ended yet.", "end day"),
    ],
)
def test_a_days_end_that_moves_can_be_kept_where_it_was(path, now, why, added):
    game = game_of(
        path, [*DAY_ONE, "set hour 17", "rl1", "mw", "bg1", "reveal A red, B red, C red"]
    )
    before, (editing, line) = replayed(game), editing_at(game, "red library 1")
    editing.change(line).enter(now)
    assert editing.broken_entry().why == why
    editing.keep_as_played()
    assert (editing.broken_entry(), editing.board_changes()) == (None, [])
    editing.apply()
    assert added in entries(path)
    assert replayed(game) == before


@pytest.mark.parametrize(("last", "hour"), [("rl3", 23), ("rl3", 1), ("end day", 20)])
def test_a_day_that_is_not_over_yet_goes_on_from_the_boards_hour(path, last, hour):
    game = game_of(path, [*DAY_ONE, "set hour 22", last])
    assert pick(game, "The day is not over yet") == Route.NOT_OVER
    (editing := Editing(game)).hold_the_day_open(hour)
    assert "gives back 1 event card." in " ".join(editing.board_changes())
    editing.apply()
    saved = replayed(game)
    assert (saved["day"], saved["hour"], saved["waiting_for"]) == (1, hour, "move")
    assert set(saved["clues"].values()) == {5}


def test_many_broken_entries_can_be_kept_at_once(path):
    game = game_of(path, [*DAY_ONE, "rl3", "rg1", "bg1", "ap"])
    editing, line = editing_at(game, "event church-discard")
    editing.change(line).enter("t")
    assert editing.broken_entry().mendable == 3
    editing.keep_as_played(every_broken_entry=True)
    assert editing.loss() and editing.apply()
    assert (entries(path).count("skip"), replayed(game)["event"]) == (3, "card-twice")


def test_an_edit_overtaken_by_another_program_says_that_it_was_not_applied(path):
    game = game_of(path, [*DAY_ONE, "rl3"])
    editing, line = editing_at(game, "red library 3")
    editing.delete(line)
    path.write_text(path.read_text("utf-8") + "adso pigsty\n", "utf-8")
    assert not editing.apply()
    assert "your edit was not applied" in said(game)
    assert replayed(game)["turn"] == "C"


TILES = ["tiles library red4 blue2", "tiles church white3 grey5", "tiles baths grey2 grey3"]


def worked_out_again(game, line):
    editing = Editing(game)
    editing.backdate(game.enter(line).correction)
    return editing


def test_a_corrected_event_works_out_todays_moves_again(path, tmp_path):
    moves = ["bl2", "rl1", "oc1"]
    game = game_of(path, [*opening("library-clues"), *TILES, *moves])
    editing = worked_out_again(game, "set event moved-monk")
    assert {"Blue's clues: 7 to 6.", "Orange's clues: 5 to 6."} <= set(editing.board_changes())
    editing.apply()
    right = game_of(tmp_path / "right.rose", [*opening("moved-monk"), *TILES, *moves])
    assert game.state == right.state


@pytest.mark.parametrize("how", ["chosen", "pasted"])
def test_a_corrected_event_can_hold_only_from_now_on(path, how):
    game = game_of(path, [*opening("library-clues"), *TILES, "bl2"])
    if how == "chosen":
        game.correct_from_now_on(game.enter("set event moved-monk"))
    else:
        game.paste(["set event moved-monk", ""])
    assert entries(path)[-1] == "set event moved-monk"
    assert replayed(game)["clues"]["blue"] == 7


@pytest.mark.parametrize(
    ("wrong", "moves", "right", "waiting_for"),
    [
        ("card-twice", ["bl2", "skip", "rl1"], "moved-monk", "move"),
        ("moved-monk", ["bl2", "rl1"], "card-twice", "again"),
    ],
)
def test_second_uses_come_and_go_with_their_event(path, wrong, moves, right, waiting_for):
    game = game_of(path, [*opening(wrong), *TILES, *moves])
    game.correct("set", "event")
    editing = Editing(game)
    editing.backdate(game.pick_by_value(f"WhichEvent:{right}").correction)
    assert editing.broken_entry() is None and editing.apply()
    assert (replayed(game)["event"], replayed(game)["waiting_for"]) == (right, waiting_for)


def test_corrected_tiles_work_out_the_moves_that_scored_them(path):
    game = game_of(path, [*opening(), *TILES, "ol1", "rl1"])
    worked_out_again(game, "tiles library blue5").apply()
    assert replayed(game)["suspicion"]["orange"] == 10 + 4 + 5
    assert replayed(game)["tiles"]["library"] == ["blue5"]


def test_a_forgotten_house_rule_can_hold_from_the_start(path):
    game = game_of(path, [*opening(), *TILES, "bl2", "rl1", "end day"])
    worked_out_again(game, "rule ties-skip").apply()
    assert replayed(game)["clues"]["blue"] == 5 + 1


def test_a_repair_keeps_the_correction_and_asks_for_the_signs_again(path):
    game = game_of(path, [*opening(), *TILES])
    enter(game, "kl4", "al+-")
    editing, line = editing_at(game, "black library 4")
    editing.change(line).enter("kb4")
    assert editing.broken_entry().can_be_asked_again and not editing.broken_entry().mendable
    asked = editing.ask_again()
    assert "Grey: up or down?" in said(asked)
    asked.enter("+")
    editing.apply()
    assert replayed(game)["figures"]["black"] == "baths"
    assert (replayed(game)["suspicion"]["black"], replayed(game)["suspicion"]["grey"]) == (15, 15)


@pytest.mark.parametrize(
    ("lines", "old", "new"),
    [
        (["tiles gate red4 red5", "red gate 1 take 4"], "tiles gate red4 red5", "r3r5"),
        (["rule any-figure", "william gate 2 black+"], "rule any-figure", "any-figure off"),
        (
            [
                "end day",
                "reveal A red, B red, C red",
                "set day 7",
                "identity A blue, B grey, C white",
            ],
            "reveal A red, B red, C red",
            "brr",
        ),
    ],
)
def test_no_repair_states_again_what_the_edit_changed(path, lines, old, new):
    game = game_of(path, [*opening(), *lines])
    editing, line = editing_at(game, old)
    editing.change(line).enter(new)
    assert editing.broken_entry() and not editing.broken_entry().mendable


@pytest.mark.parametrize("new", ["", "rw3x"])
def test_tiles_that_came_with_a_move_go_with_it(path, new):
    game = game_of(path, opening())
    enter(game, "rl3r4x", "w2w3")
    editing, line = editing_at(game, "red library 3")
    editing.change(line).enter(new) if new else editing.delete(line)
    editing.apply()
    assert replayed(game)["tiles"]["library"] is None


SCORES = "20 15 15 13 12 11"


@pytest.mark.parametrize(("typed", "red"), [("r+3", 10 + 3 + 2), ("r10", 10 + 2)])
def test_clues_given_as_a_change_follow_an_edit_of_an_earlier_day(path, typed, red):
    game = game_of(path, by_days())
    enter(game, f"{SCORES} a", f"{SCORES} b {typed}")
    editing, line = editing_at(game, "end day A")
    day_one = editing.change(line)
    day_one.clear()
    day_one.enter("20 15 15 13 22 11 a")
    editing.apply()
    assert replayed(game)["clues"]["red"] == red
    assert (
        typed.replace("r10", "11 B") in Editing(game).change(game.document.step_lines[-1]).heading
    )


def test_a_days_scores_are_deleted_whole(path):
    game = game_of(path, by_days())
    before = game.state
    enter(game, f"{SCORES} a r8")
    editing, line = editing_at(game, "end day A")
    editing.delete(line)
    editing.apply()
    assert game.state == before


def test_a_changed_verdict_asks_again_who_guessed(path):
    game = game_of(path, [*opening(players=2), "set day 7"])
    enter(game, "wg", "b", "", "")
    editing, line = editing_at(game, "identity A white, B grey")
    enter(editing.change(line), "rg", "b", "", "")
    editing.apply()
    assert replayed(game)["result"]["scores"] == {"A": 17, "B": 5}
    assert entries(path)[-2:] == ["guess B: A red", "identity A red, B grey"]


def test_an_edit_cannot_bring_a_conflict_into_a_later_day(path):
    game = game_of(path, [*by_days(), "event moved-monk", "end day A", "skip", "convert now"])
    editing, line = editing_at(game, "event moved-monk")
    editing.change(line).enter("event william-meets-adso")
    assert "no event comes twice" in editing.broken_entry().why
    editing.delete(editing.broken_entry().line)
    assert editing.broken_entry() is None and editing.apply()
    assert "convert now" not in entries(path)
