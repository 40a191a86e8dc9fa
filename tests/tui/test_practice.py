"""Practice games through the real app. The tests are its clock."""

import random

import pytest

import rose_companion
from rose_companion.engine.cards import Card, plays_of
from rose_companion.engine.entries import Move
from rose_companion.engine.state import Phase
from rose_companion.session.practice.match import Match
from rose_companion.storage.folders import games_folder
from rose_companion.storage.settings import SettingsFile
from rose_companion.tui.app import RoseApp
from rose_companion.tui.pages.practice_setup import PracticeSetupPage
from tests.practice.games import TWICE_FIRST, begin, play_on, use_quick_bots
from tests.support.laptop import laptop
from tests.support.typists import short_form

# Ann is Black, with Dormitory 2, Blue 2 and Red 3. Blue stands in the garden.
PLAIN = 60


@pytest.fixture(autouse=True)
def quiet_table(monkeypatch, home):
    use_quick_bots(monkeypatch)
    monkeypatch.setattr(RoseApp, "_settle_in", lambda app: None)
    SettingsFile().change(coach=False)


def moves(table):
    return [step.entry for step in table.page.table.document.steps if isinstance(step.entry, Move)]


def offered(table):
    return [option.answer for option in table.prompt.offer.options if option.answer is not None]


def save(table, match):
    table.change(match.document, table.revision)


async def play_by_arrows(table, rng):
    """Any answer on offer must lead to an entry, and the screen must always fit."""
    for _ in range(1200):
        if table.page.match.state.result:
            return
        assert table.prompt.reading.problem is None, table.screen
        assert table.app.words.say("Your monk") in table.screen
        for _ in range(rng.randrange(min(3, len(table.prompt.offer.options)))):
            await table.press("down")
        await table.press("enter")
    raise AssertionError(table.screen)


@pytest.mark.parametrize(
    ("lang", "bots", "rules"), [("en", 1, ()), ("zh-TW", 4, ("any-figure", "one-direction"))]
)
async def test_a_whole_game_by_arrows_from_the_set_up(lang, bots, rules):
    async with laptop(lang=lang) as table:
        await table.choose(table.app.words.say("Practice against bots"))
        table.page.seed = TWICE_FIRST
        table.page.rules.update(rules)
        await table.press("down", *["right"] * (bots + 1), "enter")
        await play_by_arrows(table, random.Random(1))
        assert table.saved["error"] is None
        assert len(table.saved["result"]["scores"]) == bots + 1
        assert "◉" in table.screen
        assert any(move.again for move in moves(table))
        assert table.page.known_hands()
    assert sorted(file.suffix for file in games_folder().iterdir()) == [".deal", ".rose"]


async def test_a_whole_game_by_keys_with_a_restart_each_day(path):
    begin(path, TWICE_FIRST)
    rng, secret = random.Random(2), None
    for day in range(1, 8):
        async with laptop(path) as table:
            assert secret in (None, table.page.known_secret())
            while (state := table.page.match.state).day == day and not state.result:
                assert table.keys_pressed < 500, table.screen
                await take_a_turn(table, state, rng)
            secret = table.page.known_secret()
    assert len(rose_companion.replay(path)["result"]["scores"]) == 3


async def take_a_turn(table, state, rng):
    secret, question = table.prompt.secret, table.prompt.reading.question
    if question is None:
        await table.press("enter")
    elif state.phase == Phase.VERDICT:
        await table.enter("rb")
    elif state.phase == Phase.REVEAL:
        await table.enter(question.answers[0])
    else:
        move = rng.choice([m for card in secret.hand for m in plays_of(state, card)])
        await table.enter("again " * move.again + short_form(move))
        assert moves(table)[-1] == move


async def test_enter_alone_starts_a_game_and_a_bad_name_does_not():
    async with laptop() as table:
        await table.choose("Practice against bots")
        await table.enter("x" * 41)
        assert isinstance(table.page, PracticeSetupPage)
        await table.press("ctrl+u", "enter")
        assert len(table.saved["players"]) == 4
        assert "Novice" in table.screen


async def test_the_prompt_offers_only_what_the_hand_allows(path):
    begin(path, PLAIN)
    async with laptop(path) as table:
        assert "Your monk Black Hand Dormitory 2 h Blue 2 h Red 3 h" in table.prose
        assert offered(table) == ["white", "grey", "black", "blue", "red", "orange"]
        await table.type("w")
        assert offered(table) == ["dormitory"]
        await table.press("escape")
        await table.click("Red 3 h")
        assert offered(table) == ["red"]
        await table.enter("rl")
        assert moves(table) == [Move("red", "library", 3)]
        assert "red library 3  # card red 3" in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ml", "No card that you can play moves William."),
        ("white library 2", "No card that you can play takes White to the Library."),
        ("rl1", "This move needs Red 3 h."),
        ("set clues black 0", "you enter only your own play"),
        ("tiles", "you enter only your own play"),
        ("end day", "you enter only your own play"),
    ],
)
async def test_what_the_hand_does_not_allow_is_explained(path, line, said):
    begin(path, PLAIN)
    before = path.read_bytes()
    async with laptop(path) as table:
        await table.enter(line)
        assert said in table.prose
    assert path.read_bytes() == before


async def test_the_player_chooses_between_two_cards_that_fit(path):
    begin(path, PLAIN)
    async with laptop(path) as table:
        await table.type("bd")
        await table.click("✓ Play Blue 2 h")
        assert table.page.known_secret().hand[:2] == (Card("dormitory", 2), Card("red", 3))


async def test_a_second_use_is_held_to_the_card_played(path):
    begin(path, TWICE_FIRST)
    async with laptop(path) as table:
        await table.enter("bl")
        assert "Hand [Blue 1 h] Refectory 2 h White 2 h" in table.prose
        await table.click("White 2 h")
        assert offered(table) == ["skip", "blue"]
        await table.enter("again white library")
        assert "No card that you can play moves White." in table.prose


async def test_bots_move_one_a_tick_and_wait_behind_a_menu(path):
    begin(path, PLAIN, players=4)
    async with laptop(path) as table:
        game = table.page
        await table.enter("rl")
        counts = []
        for _ in range(3):
            table.app._tick()
            counts.append(len(moves(table)))
        assert counts == [1, 2, 3]
        await table.press("escape")
        revision = game.table.revision
        for _ in range(3):
            table.app._tick()
        assert game.table.revision == revision


async def test_the_days_end_waits_and_the_own_monk_is_never_revealed(path):
    saved, deal = begin(path, PLAIN)
    dusk = play_on(Match(deal, saved.document), lambda match: match.state.day == 2)
    save(saved, dusk)
    async with laptop(path) as table:
        assert "black" not in offered(table)
        await table.enter("k")
        assert "That is your own monk." in table.prose
        await table.press("escape")
        await table.enter("r")
        assert table.saved["players"]["A"]["revealed"] == ["red"]
        save(table.page.table, play_on(table.page.match, lambda match: match.state.day == 3))
        for _ in range(4):
            table.app._tick()
        assert "Day 2 is over" in table.screen
        await table.press("enter")
        assert table.page.match.state.phase == Phase.MOVE


async def test_undo_goes_back_to_the_players_decision_and_redo_returns(path):
    begin(path, PLAIN)
    start = path.read_bytes()
    async with laptop(path) as table:
        secret = table.page.known_secret()
        await table.enter("rl", "", "")
        later = path.read_bytes()
        assert len(moves(table)) == 3
        await table.press("ctrl+z")
        assert (path.read_bytes(), table.page.known_secret()) == (start, secret)
        await table.press("ctrl+z")
        assert "nothing to undo" in table.screen
        await table.press("ctrl+y")
        assert path.read_bytes() == later


async def test_saving_elsewhere_takes_the_deal_along(path):
    begin(path, PLAIN)
    elsewhere = path.parent / "kept" / "mine.rose"
    async with laptop(path) as table:
        secret = table.page.known_secret()
        await table.press("escape")
        await table.choose("Save elsewhere")
        table.page.texts["path"] = str(elsewhere)
        await table.choose("Save to this new file")
    async with laptop(elsewhere) as table:
        assert table.page.known_secret() == secret


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda deal: deal.unlink(), "is missing"),
        (lambda deal: deal.write_text("{"), "is damaged"),
        (lambda deal: deal.with_stem("other").replace(deal), "belongs to another game"),
    ],
)
async def test_a_bad_deal_stops_the_game_until_it_is_put_back(path, spoil, said):
    begin(path, PLAIN)
    begin(path.with_stem("other"))
    deal, record = path.with_suffix(".deal"), path.read_bytes()
    good = deal.read_bytes()
    spoil(deal)
    async with laptop(path) as table:
        await table.press("r", "l", "ctrl+z")
        assert said in table.prose
        deal.write_bytes(good)
        table.app._tick()
        assert "Your monk Black" in table.prose
    assert path.read_bytes() == record


async def test_a_record_changed_behind_the_game_stops_it(path):
    begin(path, PLAIN)
    async with laptop(path) as table:
        path.write_text(path.read_text("utf-8") + "white gate 1\n", "utf-8")
        await table.enter("rl")
        assert "no longer fits its deal" in table.prose


async def test_a_finished_game_opens_without_its_deal(path):
    saved, deal = begin(path)
    save(saved, play_on(Match(deal, saved.document)))
    path.with_suffix(".deal").unlink()
    async with laptop(path) as table:
        assert "◉" in table.screen
        assert "cannot go on" not in table.screen
        assert table.page.known_hands() == {}
