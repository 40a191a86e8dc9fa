"""Practice games through the real app. The tests are its clock."""

import random

import pytest

from rose_companion.engine.entries import Move
from rose_companion.engine.state import Phase
from rose_companion.storage.folders import games_folder
from rose_companion.storage.settings import SettingsFile
from rose_companion.tui.app import RoseApp
from tests.practice.games import TWICE_FIRST, begin, play_on, use_quick_bots
from tools.driving.laptop import laptop

# Ann is Black, with Dormitory 2, Blue 2 and Red 3. Blue stands in the garden.
PLAIN = 60


@pytest.fixture(autouse=True)
def quiet_table(monkeypatch, home):
    use_quick_bots(monkeypatch)
    monkeypatch.setattr(RoseApp, "start_ticking", lambda app: None)
    SettingsFile().change(coach=False)


def moves(table):
    return [
        step.entry for step in table.session.saved.document.steps if isinstance(step.entry, Move)
    ]


async def play_by_arrows(table, rng):
    """Any answer on offer must lead to an entry, and the screen must always fit."""
    for _ in range(1200):
        if table.session.match.state.result:
            return
        assert table.prompt.parsed.problem is None, table.screen
        assert table.page.words.say("Your monk") in table.screen
        downs = rng.randrange(min(3, len(table.prompt.menu.options)))
        await table.press(*["down"] * downs, "enter")
    raise AssertionError(table.screen)


@pytest.mark.parametrize(
    ("lang", "bots", "rules"), [("en", 1, ()), ("zh-TW", 4, ("any-figure", "one-direction"))]
)
async def test_a_whole_game_by_arrows_from_the_set_up(lang, bots, rules):
    async with laptop(lang=lang) as table:
        await table.choose(table.page.words.say("Practice against bots"))
        table.page.seed = TWICE_FIRST
        for rule in rules:
            await table.choose(table.page.words.title(rule))
        await table.click("3", row="‹")
        await table.press(str(bots))
        await table.choose(table.page.words.say("Deal and start"))
        await play_by_arrows(table, random.Random(1))
        assert table.saved["error"] is None
        assert len(table.saved["result"]["scores"]) == bots + 1
        assert "◉" in table.screen
        assert any(move.again for move in moves(table))
        assert table.session.known_hands()
    assert sorted(file.suffix for file in games_folder().iterdir()) == [".deal", ".rose"]


async def test_enter_alone_starts_a_game_and_a_bad_name_does_not():
    async with laptop() as table:
        await table.choose("Practice against bots")
        await table.enter("x" * 41)
        assert "✗" in table.screen and "Deal and start" in table.screen
        await table.press("ctrl+u", "enter")
        assert len(table.saved["players"]) == 4
        assert "Novice" in table.screen


async def test_bots_move_one_a_tick_and_wait_behind_a_menu(path):
    begin(path, PLAIN, players=4)
    async with laptop(path) as table:
        game = table.session
        await table.enter("rl")
        counts = []
        for _ in range(3):
            table.app.tick()
            counts.append(len(moves(table)))
        assert counts == [1, 2, 3]
        await table.press("escape")
        revision = game.saved.revision
        for _ in range(3):
            table.app.tick()
        assert game.saved.revision == revision


async def test_the_hand_is_shown_and_a_click_holds_up_a_card(path):
    begin(path, PLAIN)
    async with laptop(path) as table:
        assert "Your monk Black Hand Dormitory 2 h Blue 2 h Red 3 h" in table.prose
        await table.click("Red 3 h")
        assert "Blue 2 h [Red 3 h]" in table.prose
        await table.enter("ml")
        assert "✗ No card that you can play moves William." in table.prose


async def test_a_missing_deal_is_an_alarm(path):
    begin(path, PLAIN)
    path.with_suffix(".deal").unlink()
    async with laptop(path) as table:
        assert "This practice game cannot go on." in table.prose


async def test_the_assistant_knows_the_hand(path):
    begin(path, PLAIN)
    async with laptop(path) as table:
        await table.press("f4", "down", "enter")
        assert "Dormitory 2 h" in table.screen and "▾Black" in table.screen
        await table.press("right")
        assert "Blue 2 h" in table.screen and "Blue to the" in table.screen
        await table.press("enter", "enter")
        assert (moves(table)[0].figure, moves(table)[0].hours) == ("blue", 2)


async def test_following_the_advice_by_enter_alone_plays_moves_reveals_and_guesses(path):
    begin(path, PLAIN)
    async with laptop(path) as table:
        game = table.session
        for phase in (Phase.MOVE, Phase.REVEAL, Phase.VERDICT):
            game.change(play_on(game.match, lambda m, due=phase: m.state.phase == due).document)
            before = len(game.document.steps)
            await table.press("f4", "enter")
            await table.until(lambda: "The best" in table.screen)
            await table.press("enter", "enter")
            assert before in game.known_hands(), table.screen
        assert game.state.result
