"""Full disks, second copies, editors and damaged files."""

import errno
import json
import os
import subprocess
import sys

import pytest

import rose_companion
from rose_companion.record.faults import Unreadable
from rose_companion.storage.saved_game import SavedGame
from tests.support.games import opening
from tools.driving.kills import kill_repeatedly
from tools.driving.laptop import laptop
from tools.driving.terminal import Terminal

GAME = [*opening(), "tiles library red4 blue2"]


@pytest.fixture(params=[(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def broken_disk(request, monkeypatch, path):
    """Nothing can be put in the record's folder until `mend` is called."""
    code, words = request.param
    replace = os.replace

    def refuse(source, target):
        if os.path.dirname(target) == str(path.parent):
            raise OSError(code, os.strerror(code))
        replace(source, target)

    monkeypatch.setattr(os, "replace", refuse)
    refuse.words, refuse.mend = words, lambda: monkeypatch.setattr(os, "replace", replace)
    return refuse


async def test_play_goes_on_and_saving_is_retried_unasked(path, broken_disk):
    async with laptop(path, GAME) as table:
        await table.enter("rl3", "mp")
        assert "NOT SAVED" in table.screen and broken_disk.words in table.screen
        assert os.listdir(path.parent) == [path.name]
        broken_disk.mend()
        await table.until(lambda: "NOT SAVED" not in table.screen)
        assert table.saved["hour"] == 8


async def test_quitting_unsaved_asks_first_and_can_save_elsewhere(path, broken_disk, home):
    (home / "taken.rose").write_text("precious")
    async with laptop(path, GAME) as table:
        await table.enter("rl3")
        await table.press("ctrl+q")
        assert "The game is not saved" in table.screen
        await table.press("up", "ctrl+u", *str(home / "taken.rose"), "enter")
        assert "That file exists already." in table.screen
        await table.press("ctrl+u", *str(home / "spare.rose"), "enter")
    assert rose_companion.replay(home / "spare.rose")["hour"] == 3
    assert (home / "taken.rose").read_text() == "precious"


async def test_a_second_copy_cannot_overwrite_the_firsts_entry(path):
    async with laptop(path, GAME) as second:
        await second.type("mp")
        first = "from rose_companion.session.library.opening import *\n"
        first += f"open_game(Companion(), {str(path)!r}).enter('rl3')"
        subprocess.run([sys.executable, "-c", first], check=True)
        await second.press("enter")
        assert "Red › Library" in second.prose or "Another program" in second.screen
        if second.prompt.text:
            assert "Another program changed this game's file" in second.screen
            await second.press("enter")
        assert second.saved["hour"] == 8


async def test_an_editors_change_is_followed_and_its_comments_survive(path):
    async with laptop(path, ["# our first game", *GAME, "#: venue club"]) as table:
        path.write_text(path.read_text("utf-8") + "rl3   # typed by hand\n", "utf-8")
        await table.until(lambda: "Ben to play" in table.screen)
        await table.enter("mp")
    lines = path.read_text("utf-8").splitlines()
    assert {"# our first game", "#: venue club", "red library 3  # typed by hand"} <= set(lines)
    assert lines[-1] == "william pigsty"


async def test_a_file_that_became_something_else_is_not_overwritten(path):
    async with laptop(path, GAME) as table:
        path.write_text("milk, eggs")
        await table.enter("rl3")
        assert "NOT SAVED" in table.screen and "Ben to play" in table.screen
    assert path.read_text() == "milk, eggs"


async def test_a_bad_line_opens_up_to_it_and_can_be_repaired(path):
    async with laptop(path, [*GAME, "red libary 3", "william pigsty"]) as table:
        assert "line 7" in table.screen and "Did you mean “library”?" in table.prose
        await table.press("escape")
        await table.choose("Repair the record")
        await table.choose("Change it")
        await table.press("ctrl+u")
        await table.enter("rl3", "")
        assert (table.saved["error"], table.saved["hour"]) == (None, 8)


async def test_playing_on_past_a_bad_line_keeps_the_rest_for_later(path):
    async with laptop(path, [*GAME, "red libary 3", "william pigsty"]) as table:
        await table.enter("aw")
        assert (table.saved["error"], table.saved["turn"]) == (None, "B")
        assert "#: unread red libary 3\n#: unread william pigsty\n" in path.read_text("utf-8")
        await table.press("f3", "up", "enter", "enter")
        await table.choose("Drop it")
        await table.press("enter")
        assert (table.saved["hour"], table.saved["turn"]) == (5, "C")


@pytest.mark.parametrize("damage", [b"\xff\xfe\x00", b"[]", b'{"language": 3', b"[" * 100_000])
async def test_damaged_settings_do_not_block_start_up_and_are_kept(home, damage):
    (home / "settings.json").write_bytes(damage)
    async with laptop() as table:
        await table.press("f2")
        assert "新遊戲" in table.screen
    assert (home / "settings.damaged").read_bytes() == damage


@pytest.mark.parametrize("damage", [b"\x80\x81\xff" * 9, b"rose 9\n", b"shopping list", None])
async def test_a_damaged_last_game_does_not_block_the_home_screen(home, path, damage):
    if damage:
        path.write_bytes(damage)
    (home / "settings.json").write_text(json.dumps({"last_game": str(path)}))
    async with laptop() as table:
        assert "The last game" in table.screen
        await table.choose("New game")
        assert "Who starts" in table.screen


def test_play_leaves_a_file_that_is_no_record_as_it_is(path):
    path.write_text("# Notes\nBuy candles.\n")
    command = [sys.executable, "-m", "rose_companion", "play", path]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, path.read_text()) == (1, "# Notes\nBuy candles.\n")
    assert "not a game record" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_killed_at_random_moments_it_keeps_all_that_it_had_shown(path):
    outcomes = kill_repeatedly([sys.executable, "-m", "rose_companion"], path, kills=6, seed=1)
    assert [outcome for outcome in outcomes if outcome.kept < outcome.shown] == []
    assert outcomes[-1].kept > 6


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_fault_in_the_app_shows_no_traceback_and_no_values(path):
    path.write_text("\n".join(GAME), "utf-8")
    script = "import sys; from rose_companion.session.game.game import Game as G; G.undo = 1\n"
    script += "from rose_companion.cli import main; sys.exit(main())"
    with Terminal([sys.executable, "-c", script, "play", path]) as terminal:
        terminal.wait_for("Which figure")
        terminal.send("\x1a")
        terminal.wait_for("TypeError")
        terminal.settle(0.5)
        assert terminal.process.wait(30) == 1
        assert b"Traceback" not in terminal.output and b"locals" not in terminal.output


async def test_a_record_that_vanishes_is_written_again_and_an_emptied_one_is_noticed(path):
    async with laptop(path, [*GAME, "rl3"]) as table:
        path.unlink()
        table.page.tick()
        assert table.saved["hour"] == 3
        path.write_text("")
        await table.press("ctrl+q")
        assert "The game is not saved" in table.screen and path.read_text() == ""


@pytest.mark.parametrize("text", ["# My notes\n# todo\n", "player A is great\nbut not a game\n"])
def test_notes_that_happen_to_read_as_lines_are_no_record(tmp_path, text):
    (notes := tmp_path / "notes.txt").write_text(text)
    with pytest.raises(Unreadable):
        SavedGame.open(notes)
