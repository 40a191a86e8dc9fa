"""Terminals of sizes other than the usual ones."""

import pytest

from tests.support.games import by_days, opening
from tests.support.ways import FINISHED, TINY, shrink
from tools.driving.laptop import laptop

STAGES = {
    "events": opening(None),
    "conversion": [*opening(), "end day"],
    "verdict": [*opening(), "set day 7"],
    "winner": FINISHED,
}


@pytest.mark.parametrize("stage", STAGES)
async def test_each_stage_of_a_game_survives_being_made_tiny(path, stage):
    """The random walks do the same to every screen."""
    async with laptop(path, STAGES[stage], lang="zh-TW") as table:
        await shrink(table)
        await table.press("f5")
        await shrink(table)


@pytest.mark.parametrize("size", [*TINY, (80, 1)], ids=str)
async def test_a_game_begun_on_a_tiny_terminal_takes_its_keys(path, size):
    async with laptop(path, opening(), size=size) as table:
        for opening_key in ("f1", "ctrl+p", "f4"):
            await table.press(opening_key)
            assert len(table.rows) == size[1]
            await table.press("pagedown", "pageup", "escape")
        await table.enter("mp")
        await table.resize(80, 24)
        assert "Ben to play" in table.screen


@pytest.mark.parametrize(("lang", "players"), [("en", 5), ("zh-TW", 2)])
async def test_the_days_scores_are_whole_and_apart_at_every_width(path, lang, players):
    async with laptop(path, [*by_days(players), "event moved-monk"], lang=lang) as table:
        await table.type("20 15 9 28 30 11")
        say = table.page.words.say
        for size in [*((width, 30) for width in range(80, 121, 3)), (100, 24), (110, 33)]:
            await table.resize(*size)
            cards = table.text_of("MonkCards")
            assert "⋯" not in cards, table.screen
            words = cards.replace("│", " ").replace("┃", " ").split()
            assert words.count(say("Suspicion")) == words.count(say("Clues")) == 6, table.screen
