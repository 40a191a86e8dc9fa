"""The real process on a real terminal: signals, hanging up, and what keyboards send."""

import json
import os
import re
import resource
import signal
import socket
import subprocess
import sys

import pytest

import rose_companion
from tests.support.games import opening
from tools.driving.terminal import app

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "game.rose").write_text("\n".join(opening()), "utf-8")
    return path


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_stops_sharing_and_restores_the_terminal(path, number):
    with app("play", path, "--share", "--host", "127.0.0.1", "--port", "0") as terminal:
        terminal.sees("Stop sharing")
        port = int(re.search(r"127\.0\.0\.1:(\d+)", terminal.screen)[1])
        assert terminal.is_raw
        terminal.process.send_signal(number)
        assert terminal.status() == 128 + number
        assert not terminal.is_raw and b"Traceback" not in terminal.output
        assert all(code in terminal.output[-300:] for code in (b"[?1049l", b"[?25h", b"[?1000l"))
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_a_signal_saves_elsewhere_what_could_not_be_saved(path, home):
    with app("play", path) as terminal:
        terminal.sees("Which figure")
        path.write_text("milk, eggs")
        terminal.press("mp", "enter")
        terminal.sees("NOT SAVED")
        terminal.process.terminate()
        assert terminal.status() == 143
        (rescued,) = (home / "games").iterdir()
        terminal.sees(rescued.name)
    assert (rose_companion.replay(rescued)["hour"], path.read_text()) == (5, "milk, eggs")


@pytest.mark.parametrize("sends_a_signal", [True, False])
def test_a_closed_terminal_ends_the_app(path, sends_a_signal):
    with app("play", path, is_controlling=sends_a_signal) as terminal:
        terminal.sees("Which figure")
        terminal.press("mp", "enter")
        terminal.sees("Ben to play")
        terminal.hang_up()
        assert terminal.status() == 128 + signal.SIGHUP
    assert rose_companion.replay(path)["hour"] == 5


def test_being_told_to_continue_does_not_keep_it_from_ending(path):
    with app("play", path) as terminal:
        terminal.sees("Which figure")
        terminal.process.send_signal(signal.SIGCONT)
        terminal.press("mp", "enter")
        terminal.sees("Ben to play")
        assert terminal.output.count(b"[?1049h") == 1
        terminal.press("ctrl+q")
        assert terminal.status() == 0 and not terminal.is_raw


def test_keys_that_are_not_utf8_get_a_hint_and_play_goes_on(path):
    with app("play", path) as terminal:
        terminal.sees("Which figure")
        terminal.send("許功蓋".encode("cp950"))
        terminal.sees("This terminal is not set to UTF-8")
        terminal.press("mp", "enter")
        terminal.sees("Ben to play")
        terminal.press("ctrl+q")
        assert terminal.status() == 0


def test_a_full_disk_is_survived_and_the_old_file_stays(path):
    with app("play", path) as terminal:
        terminal.sees("Which figure")
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (10, -1))
        terminal.press("mp", "enter")
        terminal.sees("NOT SAVED")
        assert os.listdir(path.parent) == [path.name]
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
        terminal.sees("✓ saved")
    assert rose_companion.replay(path)["hour"] == 5


# What a terminal sends once Textual's Windows driver has asked for the kitty protocol.
KITTY = {"escape": "27u", "ctrl+z": "122;5u", "ctrl+q": "113;5u", "f1": "P", "f3": "13~"}
AS_ON_WINDOWS = """
import json, sys
import rose_companion
real, sys.platform = sys.platform, "win32"
import rose_companion.tui
sys.platform = real
from textual._xterm_parser import XTermParser
print(json.dumps([key.key for code in sys.argv[1:] for key in XTermParser().feed("\\x1b[" + code)]))
"""


def test_on_windows_the_keys_that_textual_asks_for_are_understood(monkeypatch):
    monkeypatch.setenv("TEXTUAL_DISABLE_KITTY_KEY", "1")
    command = [sys.executable, "-c", AS_ON_WINDOWS, *KITTY.values()]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout) == [*KITTY]


@pytest.mark.parametrize("locks", ["", ";129"], ids=["plain", "num-lock"])
def test_the_keypad_types_under_the_kitty_protocol(path, locks):
    def keypad(*codes):
        return "".join(f"\x1b[{code}{locks}u" for code in codes)

    three, minus, plus, enter = 57402, 57412, 57413, 57414
    with app("play", path, env={"TEXTUAL_DISABLE_KITTY_KEY": "0"}) as terminal:
        terminal.sees("Which figure")
        terminal.send("ml" + keypad(plus, enter))
        terminal.sees("Ben to play")
        terminal.send("al" + keypad(minus, enter))
        terminal.sees("小美 to play")
        terminal.send("rl" + keypad(three))
        terminal.sees("› rl3")
    william, adso = path.read_text("utf-8").splitlines()[-2:]
    assert "+" in william and "-" in adso


def test_no_switch_of_textuals_writes_a_secret_down(path):
    switches = {
        "TEXTUAL": "debug,devtools",
        "TEXTUAL_DEBUG": "1",
        "TEXTUAL_LOG": "textual.log",
        "TEXTUAL_SCREENSHOT": "0",
    }
    with app("play", path, cwd=path.parent, env=switches) as terminal:
        terminal.sees("Which figure")
        terminal.press("f4", "enter", "r")
        terminal.sees("•")
        terminal.press("ctrl+q")
        assert terminal.status() == 0
    assert os.listdir(path.parent) == [path.name]


def test_elsewhere_the_kitty_protocol_is_not_asked_for(path, monkeypatch):
    monkeypatch.delenv("TEXTUAL_DISABLE_KITTY_KEY", raising=False)
    with app("play", path) as terminal:
        terminal.sees("Which figure")
        assert not re.search(rb"\x1b\[>\d+u", terminal.output)
