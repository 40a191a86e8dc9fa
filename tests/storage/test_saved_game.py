"""Undo, redo and saving."""

import errno
import os
import shutil
import stat
import sys

import pytest

import rose_companion
from rose_companion.record.edit.bookkeeping import with_entries
from rose_companion.record.faults import Fault, Unreadable
from rose_companion.record.parse.reader import read_line
from rose_companion.storage.changes import Author
from rose_companion.storage.record_file import ChangedElsewhere
from rose_companion.storage.saved_game import SavedGame, Stale
from tests.support.games import opening
from tools.driving.games import random_game, record_of


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.rose"
    path.write_text("\n".join(["rose 1", "#: id 1", *opening(players=2), ""]), "utf-8")
    return path


@pytest.fixture
def table(path):
    return SavedGame.open(path)


@pytest.fixture
def disk(monkeypatch):
    """Saves fail while `disk.is_full`."""

    class Disk:
        is_full = False

    def fsync(descriptor):
        if Disk.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    return Disk


def enter(table, *lines):
    """These lines as one step of undo."""
    entries = [read_line(line, {}).entry for line in lines]
    table.commit(with_entries(table.document, entries), Author.PROMPT)


def snapshot(table):
    assert table.file.path.read_text("utf-8") == table.document.text
    return table.document.state, table.document.text


def test_a_whole_game_is_saved_undone_and_redone_exactly_at_every_entry(tmp_path, disk):
    table, versions = SavedGame.open(tmp_path / "new.rose"), []
    table.save()
    for step in random_game(2, players=2):
        versions.append(snapshot(table))
        table.commit(with_entries(table.document, [step.entry]), Author.PROMPT)
        assert table.document.state == step.after
    versions.append(snapshot(table))

    for earlier in reversed(versions[:-1]):
        assert table.undo()
        assert snapshot(table) == earlier
    assert not table.undo()
    for later in versions[1:]:
        assert table.redo()
        assert snapshot(table) == later
    assert not table.redo()


def test_undo_takes_back_a_days_end_with_the_move_that_caused_it(table):
    enter(table, "set hour 23")
    before = snapshot(table)
    enter(table, "tiles gate red4", "red gate 3")
    assert table.document.state.day == 2
    table.undo()
    assert snapshot(table) == before


def test_a_record_says_when_it_ended_only_while_it_is_over(table):
    enter(table, "set day 7", "identity A red, B blue")
    assert table.document.fact("ended")
    table.undo()
    assert table.document.fact("ended") is None


def test_undo_and_redo_survive_reopening(table, path):
    start = snapshot(table)
    enter(table, "tiles gate red4", "red gate 3")
    enter(table, "set day 7", "identity A red, B blue")
    end = snapshot(table)
    table.undo()

    table = SavedGame.open(path)
    assert table.undo()
    assert snapshot(table) == start
    table = SavedGame.open(path)
    assert [table.redo(), table.redo()] == [True, True]
    assert snapshot(table) == end


def test_a_new_entry_ends_redo(table):
    enter(table, "adso pigsty")
    table.undo()
    enter(table, "adso chapter")
    assert not table.redo()


def test_another_programs_change_ends_redo(table, path):
    enter(table, "adso pigsty")
    table.undo()
    path.write_text(table.document.text + "adso chapter\n", "utf-8")
    table.check_file()
    assert not table.redo()
    assert snapshot(table)[0].figures["adso"] == "chapter"


@pytest.mark.parametrize("loss", ["deleted", "damaged", "outdated"])
def test_without_the_side_file_undo_removes_the_last_entry(table, path, home, loss):
    enter(table, "tiles gate red4", "red gate 3")
    (side_file,) = home.rglob("*.undo")
    if loss == "deleted":
        shutil.rmtree(home)
    elif loss == "damaged":
        side_file.write_bytes(side_file.read_bytes()[:-3])
    else:
        path.write_text("# Edited\n" + table.document.text, "utf-8")
    table = SavedGame.open(path)
    end = snapshot(table)
    assert table.undo()
    assert table.document.lines[-1] == "tiles gate red4"
    assert table.redo()
    assert snapshot(table) == end


def test_a_finished_game_from_elsewhere_can_be_taken_back_to_the_verdict(path):
    steps = random_game(4)
    path.write_text(record_of(steps) + "#: ended 2026-12-25 22:00\n", "utf-8")
    table = SavedGame.open(path)
    assert table.undo()
    assert (table.document.state, table.document.fact("ended")) == (steps[-5].before, None)
    assert table.document.state.guesses == {}


def test_a_new_record_is_not_written_until_its_first_entry_and_keeps_one_id(tmp_path):
    path = tmp_path / "games" / "new.rose"
    table = SavedGame.open(path)
    assert not path.exists()
    enter(table, "player A Ann")
    first_id = table.document.fact("id")
    enter(SavedGame.open(path), "player B Ben")
    lines = path.read_text("utf-8").splitlines()
    assert lines[0] == "rose 1"
    assert [line for line in lines if line.startswith("#: id")] == [f"#: id {first_id}"]
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o664], ids=oct)
def test_a_save_does_not_change_who_may_read_and_write_the_record(table, path, mode):
    path.chmod(mode)
    enter(table, "adso pigsty")
    assert snapshot(table)[0].figures["adso"] == "pigsty"
    assert stat.S_IMODE(path.stat().st_mode) == mode


def test_a_big5_record_is_saved_as_canonical_utf8_with_its_comments(path):
    path.write_bytes("玩家A小美\r\n# 聖誕節\r\n#: weather rain\r\n".encode("cp950"))
    enter(SavedGame.open(path, "big5"), "player B Ben")
    assert path.read_bytes().endswith(
        "player A 小美\n# 聖誕節\n#: weather rain\nplayer B Ben\n".encode()
    )


def test_a_failed_save_stays_until_one_succeeds_and_play_goes_on(table, path, disk):
    saved, disk.is_full = path.read_bytes(), True
    for act in (lambda: enter(table, "adso pigsty"), table.undo, table.redo, table.check_file):
        act()
        assert (table.save_error.errno, table.unsaved) == (errno.ENOSPC, True)
    assert path.read_bytes() == saved
    assert list(path.parent.iterdir()) == [path]

    disk.is_full = False
    table.check_file()
    assert (table.save_error, table.unsaved) == (None, False)
    assert rose_companion.replay(path)["figures"]["adso"] == "pigsty"


def test_a_retried_save_does_not_overwrite_what_another_program_wrote(table, path, disk):
    disk.is_full = True
    enter(table, "adso pigsty")
    disk.is_full = False
    path.write_text("player A Zoe\n")
    table.check_file()
    assert isinstance(table.save_error, ChangedElsewhere)
    assert path.read_text() == "player A Zoe\n"

    table.save_as(path.with_name("rescued.rose"))
    assert table.save_error is None
    assert snapshot(table)[0].figures["adso"] == "pigsty"


def test_an_entry_made_without_seeing_anothers_is_stale(table, path):
    enter(SavedGame.open(path), "adso pigsty")
    with pytest.raises(Stale):
        enter(table, "adso chapter")
    assert snapshot(table)[0].figures["adso"] == "pigsty"


def test_lines_after_a_refused_one_are_never_lost(path):
    path.write_text(path.read_text("utf-8") + "red libary 3\nend day\n", "utf-8")
    table = SavedGame.open(path)
    before = snapshot(table)
    assert table.problem_line == 7
    enter(table, "adso pigsty")
    assert table.document.problem is None
    assert "red libary 3" in snapshot(table)[1]
    table.undo()
    assert snapshot(table) == before


@pytest.mark.parametrize(
    ("text", "fault"), [("Buy milk\n", Fault.NOT_A_RECORD), ("rose 4\n", Fault.TOO_NEW)]
)
def test_a_file_that_this_release_must_not_write_is_not_opened(path, text, fault):
    path.write_text(text)
    with pytest.raises(Unreadable) as caught:
        SavedGame.open(path)
    assert caught.value.fault == fault
