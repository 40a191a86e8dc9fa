"""From every screen: the arrows reach every control, and random input never spoils a record."""

import random

import pytest

import rose_companion
from rose_companion.tui.screens.arrow_keys import nearest
from rose_companion.tui.screens.page import Page
from tests.support.ways import IN_GBK, WAYS, go, screens_of_kind, shrink, stock_with_games
from tools.driving.laptop import laptop

KEYS = [
    *("enter", "down", "right", "tab") * 4,
    *("up", "left", "escape", "backspace", "pagedown", "home", "end", "ctrl+z", "ctrl+y"),
    *(
        "f1",
        "f2",
        "f3",
        "f4",
        "f5",
        "f6",
        "shift+tab",
        "ctrl+n",
        "ctrl+d",
        "ctrl+u",
        "ctrl+b",
        "ctrl+p",
    ),
    *"rlbm3+ x紅",
]
TAPS = 18


def test_every_screen_is_walked():
    assert screens_of_kind(Page) - set(WAYS) == set()


def out_of_the_arrows_reach(page):
    controls, reached = page.focus_chain, [page.focused] * bool(page.focused)
    for control in reached:
        ways = (nearest(control, controls, *way) for way in ((0, 1), (0, -1), (1, 0), (-1, 0)))
        reached += [found for found in dict.fromkeys(ways) if found and found not in reached]
    return [control for control in controls if control not in reached]


async def tap_at_random(table, rng):
    for _ in range(TAPS):
        spots = [(x, y) for x, y, run in table.cells() if run.text.strip()]
        if rng.random() < 0.7:
            await table.press(*rng.choices(KEYS, k=rng.choice((1, 1, 3))))
        else:
            await table.click_at(*rng.choice(spots), times=rng.choice((1, 1, 2)))


@pytest.mark.parametrize("screen", WAYS)
async def test_a_random_walk_from(screen, path, home, monkeypatch, request):
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PATH", "")  # So that no export is opened.
    monkeypatch.chdir(home)
    stock_with_games(home)
    record, way = WAYS[screen]
    rng = random.Random(f"{screen} {request.config.getoption('--walk-seed')}")
    random.seed(rng.random())
    async with laptop(record and path, record) as table:
        await go(table, way)
        assert type(table.page).__name__ == screen.split()[0], table.screen
        assert out_of_the_arrows_reach(table.page) == []
        await shrink(table)
        await table.resize(*rng.choice([(80, 24), (80, 24), (120, 36), (50, 16)]))
        monkeypatch.setattr(table.app, "_quit", lambda: None)
        await tap_at_random(table, rng)
    saved = [
        *(home / "games").glob("*.rose"),
        *[path] * (bool(record) and "BrokenEntry" not in screen),
    ]
    saved = [file for file in saved if file.name != IN_GBK]
    assert [rose_companion.replay(file)["error"] for file in saved] == [None] * len(saved)
