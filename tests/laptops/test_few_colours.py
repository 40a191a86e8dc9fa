"""The pieces keep their hue on a terminal with 256 or 16 colours."""

import colorsys
import sys

import pytest

from tests.support.games import opening
from tests.support.terminal import app

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
# pyte's names for the 16 colours; its brown is yellow.
NAMED_HUES = {"red": 0, "brown": 60, "blue": 240}
HUES = {"Red": range(-15, 15), "Orange": range(25, 61), "Blue": range(195, 250)}


def hue(colour):
    if (name := colour.removeprefix("bright")) in NAMED_HUES:
        return NAMED_HUES[name]
    return round(360 * colorsys.rgb_to_hsv(*bytes.fromhex(colour))[0] + 15) % 360 - 15


@pytest.mark.parametrize("term", ["xterm-256color", "xterm-16color"])
def test_red_orange_and_blue_stay_themselves(tmp_path, term):
    (path := tmp_path / "game.rose").write_text("\n".join(opening()), "utf-8")
    with app("play", path, env={"TERM": term, "COLORTERM": ""}) as terminal:
        terminal.sees("Which figure")
        for monk, hues in HUES.items():
            y, row = next((y, r) for y, r in enumerate(terminal.screen.split("\n")) if monk in r)
            assert hue(terminal.cell(row.index(monk), y).bg) in hues, monk
