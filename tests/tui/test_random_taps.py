"""Random keys and clicks on every page never crash the app or spoil its record."""

import random

import pytest
from rich.cells import cell_len

from tests.support.games import random_game, record_of
from tests.support.laptop import laptop

KEYS = [
    *("enter", "down", "right") * 4,
    *("up", "left", "tab", "escape", "escape", "backspace", "pagedown", "home", "ctrl+z", "ctrl+y"),
    *("f1", "f2", "f3", "f4", *"rlbm3+ x紅"),
]


async def tap_at_random(table, rng, taps):
    table.app.ask_to_quit = lambda: None
    for _ in range(taps):
        if rng.random() < 0.65:
            await table.press(rng.choice(KEYS))
            continue
        spots = [
            (cell_len("".join(span.text for span in row[:index])), y)
            for y, row in enumerate(table.app.sheet.rows)
            for index, span in enumerate(row)
            if span.action and span.text.strip()
        ]
        x, y = rng.choice(spots)
        await table.click_at(min(x, table.app.size.width - 1), y)


@pytest.mark.parametrize("seed", range(6))
async def test_random_taps(path, home, monkeypatch, seed):
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(home)
    rng = random.Random(seed)
    steps = random_game(seed, 2 + seed % 4)
    record = record_of(steps[: rng.choice([3, 30, 60, len(steps) - 1, len(steps)])])
    async with laptop(path, record, size=rng.choice([(80, 24), (120, 40), (50, 16)])) as table:
        if seed % 3 == 2:
            table.app.go_home()
        await tap_at_random(table, rng, 300)
    assert table.saved["error"] is None
