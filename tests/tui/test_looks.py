"""The main screens as the compositor paints them. `pytest --snapshot-update` accepts a change."""

import sys

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode
from textual import events

from rose_companion.engine.effects import DayEnded
from rose_companion.engine.pieces import MONKS
from rose_companion.storage.folders import games_folder
from rose_companion.storage.settings import THEMES, SettingsFile
from rose_companion.tui.paint.robes import COLOURS
from tests.support.games import by_days, opening
from tests.support.pictures import colours_of, contrast, looks, picture
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop
from tools.driving.terminal import app

STEPS = random_game(2)
DUSK = next(index for index, step in enumerate(STEPS) if step.find(DayEnded))
MIDWAY = record_of(STEPS[:36])
# Each tour opens a record, or home, and stops for a picture after each run of keys.
TOURS = {
    "play": (
        MIDWAY,
        {
            "game": "",
            "preview": "r l 3",
            "error": "escape r l 9",
            "table": "escape f5",
            "history": "f5 f3 up up",
            "rulebook": "escape f1",
            "ledger": "escape f6",
            "pack-away": "escape ctrl+p P a c k enter",
            "palette": "escape ctrl+p",
        },
    ),
    "check": (MIDWAY, {"board-check": "f7 2 1 r l 1 6 p b 3"}),
    "advice": (
        MIDWAY,
        {
            "advice": "f4 enter r l 3 b b 2 m enter",
            "plays": "escape f4 down enter",
            "beliefs": "escape f4 up enter",
        },
    ),
    "set-up": (opening(None), {"tiles": "r 4", "events": "b 2 enter up enter down"}),
    "days": ([*by_days(), "event moved-monk"], {"by-days": "2 0 , 1 5 , 9"}),
    "dusk": (record_of(STEPS[: DUSK + 1]), {"day-end": ""}),
    "verdict": (record_of(STEPS), {"winner": "", "review": "enter enter"}),
    "home": (
        None,
        {
            "home": "",
            "new-game": "enter Z o e enter enter enter",
            "standings": "ctrl+p S t a n d i n g s enter",
            "lesson": "ctrl+p T u t o r i a l enter down down enter",
        },
    ),
}


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


async def tour(name, path, look, **options):
    """What `look` makes of each stop."""
    seen = {}
    record, stops = TOURS[name]
    games_folder().mkdir()
    for seed in range(3):
        dated = record_of(random_game(seed)).replace("\n", f"\ndate 2026-01-0{seed + 1}\n", 1)
        (games_folder() / f"{seed}.rose").write_text(dated, "utf-8")
    async with laptop(record and path, record, **options) as table:
        for stop, keys in stops.items():
            await table.press(*keys.split())
            await table.until(
                lambda: (
                    all(w.is_finished for w in table.app.workers if w.node is not table.app)
                    and table.page.words.say("Thinking ⋯") not in table.screen
                )
            )
            await table.settle(with_footer=True)
            seen[stop] = look(table)
    return seen


@pytest.mark.parametrize("name", TOURS)
@pytest.mark.parametrize("lang", ["en", "zh-TW"])
@pytest.mark.parametrize("size", ["80x24", "120x36"])
async def test_screen(name, lang, size, path, snapshot):
    size = tuple(map(int, size.split("x")))
    for stop, shown in (await tour(name, path, picture, lang=lang, size=size)).items():
        assert shown == snapshot(name=stop, extension_class=TextFile)


async def test_maximised(path, snapshot):
    for stop, shown in (await tour("play", path, picture, lang="zh-TW", size=(200, 50))).items():
        assert shown == snapshot(name=stop, extension_class=TextFile)


@pytest.mark.parametrize("name", TOURS)
@pytest.mark.parametrize("theme", THEMES)
async def test_every_word_can_be_read_in_every_theme(name, theme, path):
    SettingsFile().change(theme=theme)
    for stop, rows in (await tour(name, path, looks)).items():
        cells = (cell for row in rows for cell in row if cell[0].isalnum())
        faint = {cell[1:3] for cell in cells if contrast(*cell[1:3]) < 4}
        assert not faint or stop == "palette", (stop, faint)  # The palette dims what it covers.


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_monk_keeps_his_colour_under_the_highlight_and_the_mouse(path, size):
    async with laptop(path, MIDWAY, size=size) as table:
        for monk in MONKS:
            x, y = table.find(monk.title(), row="m William")
            table.app.post_message(events.MouseMove(None, x, y, 0, 0, 0, False, False, False, x, y))
            await table.settle()
            named = [run.style for *_, run in table.cells() if monk.title() in run.text]
            assert {colours_of(style)[1].lower() for style in named} == {COLOURS[monk]}
            assert table.app.screen.get_style_at(x, y).underline
            assert f"{monk.title()} ]" in table.rows[y]
            await table.press("right")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
async def test_a_real_terminal_repainted_piece_by_piece_shows_what_a_fresh_start_does(path):
    path.write_text(MIDWAY, "utf-8")
    SettingsFile().change(coach=False)
    with app("play", path) as terminal:
        terminal.sees("Which figure")
        for key in ("f5", *"bs2", "ctrl+u", "f5", "f3", "escape", *"rl3", "enter", "f1", "escape"):
            terminal.press(key)
            terminal.settle(0.05)
        async with laptop(path) as table:
            await table.settle(with_footer=True)
            fresh = [[(c, paper[1:].lower()) for c, _, paper, _ in row] for row in looks(table)]
            terminal.sees(table.screen)
        for y, row in enumerate(fresh):
            cells = (terminal.cell(x, y) for x in range(80))
            assert [(c.data, c.fg if c.reverse else c.bg) for c in cells if c.data] == row


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_key_repaints_only_what_it_changes(path):
    path.write_text(MIDWAY, "utf-8")
    with app("play", path, size=(120, 36)) as terminal:
        terminal.sees("The abbey")
        terminal.press("rl")
        terminal.sees("How many hours")
        terminal.settle(0.5)
        since = len(terminal.output)
        terminal.press("3")
        terminal.wait_for("+ 3 =", since)
        terminal.settle()
        assert b"The abbey" not in terminal.output[since:]


@pytest.mark.parametrize(
    ("record", "way", "downs"),
    [
        (None, "", 8),
        (None, "enter", 10),
        (MIDWAY, "escape", 2),
        (MIDWAY, "ctrl+p", 2),
        (MIDWAY, "f1", 0),
        (MIDWAY, "f4 down enter", 2),
    ],
    ids=["home", "form", "menu", "palette", "link", "table"],
)
async def test_without_colour_every_move_of_the_focus_shows(path, monkeypatch, record, way, downs):
    monkeypatch.setenv("NO_COLOR", "1")
    async with laptop(record and path, record) as table:
        await table.press(*way.split())
        for key in ["down"] * downs or ["right"]:
            before = [(x, y, r.style.reverse, r.style.underline) for x, y, r in table.cells()]
            await table.press(key)
            marked = [(x, y, r.style.reverse, r.style.underline) for x, y, r in table.cells()]
            assert {run for run in marked if any(run[2:])} - set(before), table.screen
