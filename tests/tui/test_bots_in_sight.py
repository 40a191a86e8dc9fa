"""At 80x24, a practice game shows every bot's move until the player has made their own."""

import pytest

from rose_companion.engine.effects import DayEnded
from rose_companion.engine.entries import Move
from rose_companion.engine.pieces import BUILDINGS, MONKS
from rose_companion.engine.state import Phase
from rose_companion.storage.settings import SettingsFile
from rose_companion.text.cards import card_name
from rose_companion.tui.app import RoseApp
from tests.practice.games import TWICE_FIRST, begin, play_on, use_quick_bots
from tools.driving.laptop import laptop

# With this seed Ann holds a red card, and the first day has no second uses.
PLAIN = 60


@pytest.fixture(autouse=True)
def quiet_table(monkeypatch, home):
    use_quick_bots(monkeypatch)
    monkeypatch.setattr(RoseApp, "start_ticking", lambda app: None)
    SettingsFile().change(coach=False)


def is_anns_move(match):
    return match.state.phase == Phase.MOVE and match.state.turn == "A" and not match.due


def next_round(match):
    """Play Ann's turn and the bots'. Return the match, and the steps that the bots made."""
    bots_start = play_on(match, lambda later: later.state.turn != "A")
    later = play_on(bots_start, is_anns_move)
    return later, later.document.steps[len(bots_start.document.steps) :]


def assert_in_sight(table, steps):
    """Each bot's name must be followed by its moves, in the order in which they were made."""
    words = table.page.words
    panel = "Conversion BotTurns" if table.session.view().stage.name == "CONVERSION" else "BotTurns"
    rest = table.text_of(panel)
    for step in steps:
        expected = []
        if isinstance(step.entry, Move):
            if not step.entry.again:
                expected.append(step.before.names[step.before.turn])
            expected.append(words.building(step.entry.building))
        if day_end := step.find(DayEnded):
            expected.append(words.say("Day {day} is over", day=day_end.dusk.day))
        for text in expected:
            assert text in rest, f"{text}:\n{table.screen}"
            rest = rest.partition(text)[2]
    assert all(words.figure(monk) in "".join(table.rows[3:11]) for monk in MONKS), table.screen
    assert all(card_name(card, words) in table.rows[2] for card in table.session.hand().cards)


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
async def test_four_bots_moves_outlast_second_uses_a_days_end_and_typing(path, lang):
    begin(path, TWICE_FIRST, players=5)
    async with laptop(path, lang=lang) as table:
        game = table.session
        words = table.page.words
        match = game.match
        all_steps = []
        while match.state.day < 3:
            match, steps = next_round(match)
            all_steps += steps
            game.change(match.document)
            await table.press("right")
            assert_in_sight(table, steps)
            await table.press("m")
            assert_in_sight(table, steps)
            assert all(words.building(place) in table.text_of("Abbey") for place in BUILDINGS)
            await table.press("escape")
        assert any(isinstance(step.entry, Move) and step.entry.again for step in all_steps)
        assert any(step.find(DayEnded) for step in all_steps)


async def test_the_days_end_shows_the_moves_that_led_to_it(path):
    begin(path, TWICE_FIRST, players=5)
    async with laptop(path) as table:
        game = table.session
        dusk = play_on(game.match, lambda match: match.state.day == 2)
        game.change(dusk.document)
        await table.press("right")
        steps = dusk.document.steps
        anns = [index for index, step in enumerate(steps) if step.before.turn == "A"]
        bots_steps = steps[anns[-1] + 1 :]
        assert any(step.find(DayEnded) for step in bots_steps)
        assert_in_sight(table, bots_steps)


async def test_the_monks_rows_mark_what_all_the_bots_changed(path):
    begin(path, PLAIN, players=5)
    async with laptop(path) as table:
        game = table.session
        await table.enter("rl")
        before = game.state.suspicion
        while not game.takes_text:
            await table.press("enter")
        after = game.state.suspicion
        changed = [monk for monk in MONKS if before[monk] != after[monk]]
        assert len(changed) > 1
        for monk in changed:
            assert f"{before[monk]}›{after[monk]}" in table.text_of("MonkRows")
