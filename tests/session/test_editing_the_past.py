"""Putting earlier mistakes right."""

import pytest

from rose_companion.prompt.commands import Goto
from rose_companion.session.editing import Editing
from tests.support.games import opening
from tests.support.sessions import entries, game_of, pick, replayed, said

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
    assert editing.misfit().why == why
    editing.keep_as_played()
    assert (editing.misfit(), editing.chores()) == (None, [])
    editing.apply()
    assert added in entries(path)
    assert replayed(game) == before


@pytest.mark.parametrize(("last", "hour"), [("rl3", 23), ("rl3", 1), ("end day", 20)])
def test_a_day_that_is_not_over_yet_goes_on_from_the_boards_hour(path, last, hour):
    game = game_of(path, [*DAY_ONE, "set hour 22", last])
    assert pick(game, "The day is not over yet") == Goto.NOT_OVER
    (editing := Editing(game)).hold_the_day_open(hour)
    assert "gives back 1 event card." in " ".join(editing.chores())
    editing.apply()
    saved = replayed(game)
    assert (saved["day"], saved["hour"], saved["waiting_for"]) == (1, hour, "move")
    assert set(saved["clues"].values()) == {5}


def test_many_misfits_can_be_kept_at_once(path):
    game = game_of(path, [*DAY_ONE, "rl3", "rg1", "bg1", "ap"])
    editing, line = editing_at(game, "event church-discard")
    editing.change(line).enter("t")
    assert editing.misfit().mendable == 3
    editing.keep_as_played(every_misfit=True)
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
