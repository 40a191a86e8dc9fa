"""The real process, ended in the middle of a reveal or the verdict."""

import sys

import pytest

import rose_companion
from tests.support.games import opening
from tools.driving.terminal import app

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.mark.parametrize(
    ("last", "typed", "asked", "rest", "waiting_for"),
    [
        ("end day", "br", "小美 reveal", ["o", "enter"], "event"),
        ("set day 7", "kb", "monk is 小美", ["w", *["enter"] * 5], "over"),
    ],
)
@pytest.mark.parametrize("how", ["signal", "closed window"])
def test_what_was_entered_openly_is_there_again(path, how, last, typed, asked, rest, waiting_for):
    path.write_text("\n".join([*opening(), last]), "utf-8")
    with app("play", path) as terminal:
        terminal.sees("Ann")
        terminal.press(typed)
        terminal.sees(asked)
        terminal.process.terminate() if how == "signal" else terminal.hang_up()
        assert terminal.status() > 128
    with app("play", path) as terminal:
        terminal.sees("This is what you had entered")
        terminal.sees(asked)
        terminal.press(*rest, "ctrl+q")
        assert terminal.status() == 0
    assert rose_companion.replay(path)["waiting_for"] == waiting_for
