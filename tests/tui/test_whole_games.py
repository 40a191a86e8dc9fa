"""Whole games through the real app, from the home screen to the winner."""

import pytest

import rose_companion
from rose_companion.engine.entries import Join, SwitchRule
from rose_companion.engine.events import EVENTS
from rose_companion.engine.variants import HOUSE_RULES
from tests.support.games import random_game, record_of
from tests.support.laptop import laptop
from tests.support.typists import by_keys, by_picking, with_arrows, with_mouse

SEEDS = (1, 4, 18)


def after_seating(steps):
    return [step for step in steps if not isinstance(step.entry, Join | SwitchRule)]


def outcome(report):
    """All but the tiles: a refill after the last move is not asked for."""
    return {key: value for key, value in report.items() if key != "tiles"}


def expected(steps):
    return outcome(rose_companion.replay(record_of(steps).encode()))


def test_the_games_played_here_meet_every_event():
    played = {event for seed in SEEDS for event in random_game(seed)[-1].after.earlier_events}
    assert played == set(EVENTS)


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_game_by_keys_in_english(seed):
    steps = random_game(seed)
    async with laptop() as table:
        await table.choose("New game")
        await table.enter(*steps[-1].after.names.values(), "", "", "")
        await by_keys(table, after_seating(steps))
        assert outcome(table.saved) == expected(steps)
        winner = steps[-1].after.names[steps[-1].after.result.winners[0]]
        assert f"{winner} wins!" in table.screen or "share the win" in table.screen


@pytest.mark.parametrize(("seed", "rules"), [(1, ()), (2, tuple(HOUSE_RULES)), (4, ())])
async def test_a_game_by_arrows_and_enter_in_chinese(path, seed, rules):
    steps = random_game(seed, players=5, house_rules=rules)
    async with laptop(path, record_of(steps[: 5 + len(rules)]), lang="zh-TW") as table:
        await by_picking(table, after_seating(steps), with_arrows)
        assert outcome(table.saved) == expected(steps)
        assert "獲勝" in table.screen


@pytest.mark.parametrize("seed", [2, 11])
async def test_a_game_by_mouse_once_the_names_are_in(seed):
    steps = random_game(seed, players=3)
    async with laptop() as table:
        await table.click("New game")
        await table.enter(*steps[-1].after.names.values())
        await table.click("Next")
        await table.click("Next")
        await by_picking(table, after_seating(steps), with_mouse)
        assert outcome(table.saved) == expected(steps)


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_no_screen_swallows_a_whole_line(path, lang):
    steps = random_game(4, players=2)
    async with laptop(path, lang=lang) as table:
        await table.enter(*record_of(steps).splitlines())
        assert table.saved == rose_companion.replay(record_of(steps).encode())
