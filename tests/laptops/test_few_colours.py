"""The pieces keep their hue on a terminal with 256 or 16 colours."""

import colorsys
import json
import sys

import pytest

from rose_companion.engine.pieces import MONKS
from rose_companion.storage.settings import THEMES
from tests.support.games import opening
from tools.driving.terminal import app

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
# pyte's names for the 16 colours; its brown is yellow.
NAMED_HUES = {"red": 0, "brown": 60, "blue": 240}
HUES = {"Red": range(-15, 15), "Orange": range(25, 61), "Blue": range(195, 250)}


def hue(colour):
    if (name := colour.removeprefix("bright")) in NAMED_HUES:
        return NAMED_HUES[name]
    return round(360 * colorsys.rgb_to_hsv(*bytes.fromhex(colour))[0] + 15) % 360 - 15


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("term", ["xterm-256color", "xterm-16color"])
def test_the_monks_stay_apart_and_keep_their_hues(tmp_path, home, term, theme):
    (path := tmp_path / "game.rose").write_text("\n".join(opening()), "utf-8")
    (home / "settings.json").write_text(json.dumps({"theme": theme}))
    with app("play", path, env={"TERM": term, "COLORTERM": ""}) as terminal:
        terminal.sees("Which figure")
        cells = {}
        for monk in map(str.title, MONKS):
            y, row = next((y, r) for y, r in enumerate(terminal.screen.split("\n")) if monk in r)
            cells[monk] = terminal.cell(row.index(monk), y)
        assert len({cell.bg for cell in cells.values()}) == len(MONKS)
        assert all(hue(cells[monk].bg) in hues for monk, hues in HUES.items())
        rows = (terminal.cell(x, y) for y in range(24) for x in range(80))
        assert [cell.data for cell in rows if cell.data.isalnum() and cell.fg == cell.bg] == []
