"""On a real terminal: what is shown as taken is saved, or the app says so and asks first."""

import json
import shutil
import sys

import pytest

import rose_companion
from rose_companion.engine.events import EVENTS
from tests.support.games import PLACES, opening
from tools.driving.games import random_game, record_of
from tools.driving.terminal import app

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def record(tmp_path, *lines):
    (path := tmp_path / "game.rose").write_text("\n".join(lines), "utf-8")
    return path


@pytest.mark.parametrize(
    ("lines", "begun", "rest", "waiting_for"),
    [
        ([*opening(), "set day 7"], "w\rk\ro\rb\r", "\r\r\r", "over"),
        ([*opening(), "end day"], "wk", "o\r", "event"),
        (opening(None), "r4b2w3g5", "\r", "event"),
    ],
    ids=["verdict", "reveal", "tiles"],
)
def test_answers_are_not_dropped_unasked(tmp_path, lines, begun, rest, waiting_for):
    path = record(tmp_path, *lines)
    with app("play", path) as terminal:
        terminal.sees("✓ saved")
        terminal.send(begun)
        terminal.sees("not saved yet")
        assert "✓ saved" not in terminal.screen
        for key in ("escape", "ctrl+q", "ctrl+c"):
            terminal.press(key)
            terminal.sees("Go back and finish")
            terminal.press("enter")
            terminal.sees("Take back")
        terminal.press("ctrl+y", rest)
        terminal.sees("✓ saved")
    saved = rose_companion.replay(path)
    assert saved["waiting_for"] == waiting_for and saved != rose_companion.replay(
        "\n".join(lines).encode()
    )


def test_a_slip_in_the_verdict_costs_only_itself_and_answers_can_be_dropped(tmp_path):
    with app("play", record(tmp_path, *opening(), "set day 7")) as terminal:
        terminal.sees("Which monk is Ann?")
        terminal.send("wko\rb\rzz\rc")
        terminal.sees("Guessed by 小美.")
        assert "Guessed by Ben." in terminal.screen
        terminal.press("ctrl+q", "down", "enter")
        assert terminal.status() == 0


def test_undoing_a_verdict_without_the_cache_takes_its_guesses_too(tmp_path, home):
    path = record(tmp_path, *opening(), "set day 7", "guess C: A red", "set clues red 9")
    with app("play", path) as terminal:
        terminal.sees("小美 guesses: Ann is Red.")
        terminal.send("wko\rb\r\r\r\r")
        terminal.sees("win")
    shutil.rmtree(home / "cache")
    with app("play", path) as terminal:
        terminal.sees("win")
        terminal.press("ctrl+z")
        terminal.sees("Which monk is Ann?")
    assert path.read_text("utf-8").endswith("guess C: A red\nset clues red 9\n")


def test_five_new_names_survive_tab_enter_and_escape(home):
    (home / "games").mkdir()
    (home / "games" / "past.rose").write_text(record_of(random_game(1)), "utf-8")
    with app() as terminal:
        terminal.sees("New game")
        terminal.press("enter")
        terminal.sees("Played before")
        terminal.send("Una\tVic\tWes\tXia\tYan\t\r")
        terminal.press("escape", "escape")
        terminal.sees("is not saved yet")
        terminal.press("enter")
        terminal.sees("Who starts")
        assert all(name in terminal.screen for name in ("Una", "Vic", "Wes", "Xia", "Yan"))


def test_play_saves_an_old_encoding_as_utf8_and_can_be_repeated(tmp_path):
    path, data = tmp_path / "game.rose", "player A 小美\r\nplayer B 张伟\r\n".encode("gbk")
    path.write_bytes(data)
    with app("play", path, "--encoding", "gbk") as terminal:
        terminal.sees("The file is now UTF-8.")
    with app("play", path, "--encoding", "gbk") as terminal:
        terminal.sees("张伟")
        terminal.paste(f"{PLACES}\nevent moved-monk\n")
        terminal.sees("小美 to play")
    assert {file.name for file in tmp_path.iterdir()} == {"game.rose", "game.rose.original"}
    assert (tmp_path / "game.rose.original").read_bytes() == data
    assert "player B 张伟\n" in path.read_text("utf-8")


def test_damaged_settings_are_announced_once_and_kept(home):
    damaged = '{"last_game": "\\ud800", "ascii": false, "aliases": {"Annie": "Ann", "B": 1}}'
    (home / "settings.json").write_text(damaged)
    with app() as terminal:
        terminal.sees(
            "they are ignored: aliases, last_game. The old file is kept as settings.damaged."
        )
    assert (home / "settings.damaged").read_text() == damaged
    assert json.loads((home / "settings.json").read_text())["aliases"] == {"Annie": "Ann"}
    with app() as terminal:
        terminal.sees("New game")
        assert "damaged" not in terminal.screen


def test_settings_that_cannot_be_read_for_a_while_are_left_alone_and_then_used(home, tmp_path):
    settings = home / "settings.json"
    settings.symlink_to(settings)  # Unlike a mode, a loop stops the superuser too.
    with app("play", record(tmp_path, *opening())) as terminal:
        terminal.sees("cannot be read just now")
        terminal.press("mp", "enter")
        terminal.sees("Ben to play")
        assert settings.is_symlink() and not (home / "settings.damaged").exists()
        (good := tmp_path / "good").write_text('{"buildings": {"gate": "Porta"}, "coached": ["x"]}')
        good.replace(settings)
        terminal.sees("Porta")
    assert json.loads(settings.read_text())["coached"] == ["x"]


def test_with_every_event_marked_as_played_any_can_be_turned_up(tmp_path):
    path = record(tmp_path, *opening(), "end day", "skip", f"set played {' '.join(EVENTS)}")
    with app("play", path) as terminal:
        terminal.sees("All 14 events are marked as played.")
        terminal.press("enter")
        terminal.sees("Which figure")
    assert rose_companion.replay(path)["waiting_for"] == "move"


def test_a_copied_path_may_come_in_quotes(tmp_path):
    path, spare = record(tmp_path, *opening()), tmp_path / "my games" / "spare.rose"
    with app("play", path) as terminal:
        terminal.sees("Which figure")
        path.write_text("milk, eggs")
        terminal.press("mp", "enter", "ctrl+q", "up", "ctrl+u", f'"{spare}"', "enter")
        assert terminal.status() == 0
    assert rose_companion.replay(spare)["hour"] == 5
