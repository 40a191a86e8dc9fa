"""Joining late, and odd names on every screen."""

from functools import partial

import pytest

from rose_companion.engine.effects import DayEnded
from rose_companion.engine.pieces import FIGURES
from rose_companion.tui.routes import screen_for
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop

ODD_NAMES = [
    ("[/]x", "=1+1", "<b>", "{name}", "100%"),
    ("red", "A", "😀👍🏽", "薔薇的記號" * 8, "#1"),
]


async def test_joining_a_game_in_progress_then_playing_on():
    async with laptop() as table:
        await table.enter("", "Ann", "Ben")
        await table.choose("Join a game")
        await table.enter("2", "1")
        await table.press(*"br", "tab")
        await table.enter("", "２")
        await table.click("Next")
        await table.enter("4", "13")
        await table.press("right", "tab", "m")
        await table.click("Next")
        for suspicion, clues, building in zip("987654", "123456", "clsgbr", strict=True):
            await table.enter(suspicion, f"2{clues}")
            await table.type(building)
        await table.press(*"kd", "enter")
        await table.enter("mp")
        saved = table.saved
    assert (saved["day"], saved["hour"], saved["turn"], saved["event"]) == (
        4,
        18,
        "A",
        "moved-monk",
    )
    assert saved["players"]["A"] == {
        "name": "Ann",
        "held": 2,
        "cards": 1,
        "revealed": ["blue", "red"],
    }
    assert saved["players"]["B"]["cards"] == 2
    assert (saved["suspicion"]["red"], saved["clues"]["red"], saved["figures"]["red"]) == (
        5,
        25,
        "baths",
    )


async def test_the_join_form_names_a_bad_number_and_keeps_the_rest():
    async with laptop() as table:
        await table.enter("", "Ann", "Ben")
        await table.choose("Join a game")
        await table.type("x")
        await table.choose("Next")
        assert "“x” is not a whole number from 0 to 999." in table.screen
        assert "Ben" in table.screen


async def test_a_fault_in_an_earlier_step_is_shown_there_with_all_that_was_typed():
    async with laptop() as table:
        await table.enter("", "Ann", "Ben")
        await table.choose("Join a game")
        await table.choose("Next")
        await table.enter("4", "13")
        await table.press("tab", "m")
        table.page.go_to_control("moved-monk")
        await table.press("enter")
        await table.choose("Next")
        for figure, key in zip(FIGURES, "clsgbrkd", strict=True):
            table.page.go_to_control(figure)
            await table.type(key)
        await table.choose("Play on")
        assert "✗" in table.screen and "Earlier events" in table.screen and "13" in table.screen
        assert table.app.focused.id == "event"


@pytest.mark.parametrize("names", ODD_NAMES)
@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_any_name_is_plain_text_on_every_screen(path, names, lang):
    steps = random_game(1, 5, names=names)
    dusk = next(index for index, step in enumerate(steps) if step.find(DayEnded))

    def shows_all(table):
        return all(name[:2] in table.screen for name in names)

    async with laptop(path, record_of(steps[:dusk]), lang=lang) as table:
        assert shows_all(table)
        for entry in (("player", "A"), ("set", "turn")):
            await table.open(
                partial(screen_for, table.session.correct(*entry), table.session, table.page)
            )
            assert shows_all(table)
            await table.press("escape")
        await table.paste(record_of(steps[dusk : dusk + 1])[7:])
        assert shows_all(table)
        await table.paste(record_of(steps[dusk + 1 :])[7:])
        assert shows_all(table)
        await table.press("f3")
        assert shows_all(table)
        assert [player["name"] for player in table.saved["players"].values()] == list(names)
    async with laptop(lang=lang) as table:
        await table.choose(table.page.words.say("Past games"))
        assert names[0] in table.screen
        await table.command(table.page.words.say("Standings"))
        assert shows_all(table)
