"""Practice games. The tests are their clock."""

import random

import pytest

import rose_companion
from rose_companion.engine.cards import Card, plays_of
from rose_companion.engine.entries import Move
from rose_companion.engine.state import Phase
from rose_companion.prompt.view import Stage
from rose_companion.session.practice.match import Match
from rose_companion.storage.changes import Author
from rose_companion.storage.settings import SettingsFile
from tests.practice.games import TWICE_FIRST, begin, play_on, use_quick_bots
from tests.support.sessions import enter, game_of, offered, pick, replayed, said
from tools.driving.typists import short_form

# Ann is Black, with Dormitory 2, Blue 2 and Red 3. Blue stands in the garden.
PLAIN = 60


@pytest.fixture(autouse=True)
def quiet_table(monkeypatch, home):
    use_quick_bots(monkeypatch)
    SettingsFile().change(coach=False)


def moves(game):
    return [step.entry for step in game.document.steps if isinstance(step.entry, Move)]


def save(saved, match):
    saved.commit(match.document, Author.FORM)


def alarms(game):
    return " ".join(alarm.text for alarm in game.alarms())


def take_a_turn(game, state, rng):
    secret, question = game.prompt.secret, game.prompt.parsed.question
    if question is None:
        game.enter()
    elif state.phase == Phase.VERDICT:
        enter(game, "rb")
    elif state.phase == Phase.REVEAL:
        enter(game, question.answers[0])
    else:
        move = rng.choice([m for card in secret.hand for m in plays_of(state, card)])
        enter(game, "again " * move.again + short_form(move))
        assert moves(game)[-1] == move


@pytest.mark.slow
def test_a_whole_game_by_keys_with_a_restart_each_day(path):
    begin(path, TWICE_FIRST)
    rng, secret = random.Random(2), None
    for day in range(1, 8):
        game = game_of(path)
        assert secret in (None, game.known_secret())
        for _ in range(100):
            if (state := game.match.state).day == day and not state.result:
                take_a_turn(game, state, rng)
        secret = game.known_secret()
    assert len(rose_companion.replay(path)["result"]["scores"]) == 3


def test_the_prompt_offers_only_what_the_hand_allows(path):
    begin(path, PLAIN)
    game = game_of(path)
    assert game.hand() == ("black", (Card("dormitory", 2), Card("blue", 2), Card("red", 3)), [])
    assert offered(game) == ["white", "grey", "black", "blue", "red", "orange"]
    game.type("w")
    assert offered(game) == ["dormitory"]
    game.clear()
    game.hold_up(Card("red", 3))
    assert offered(game) == ["red"]
    enter(game, "rl")
    assert moves(game) == [Move("red", "library", 3)]
    assert "red library 3  # card red 3" in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ml", "No card that you can play moves William."),
        ("white library 2", "No card that you can play takes White to the Library."),
        ("rl1", "This move needs Red 3 h."),
        ("set clues black 0", "you enter only your own play"),
        ("tiles", "you enter only your own play"),
        ("end day", "you enter only your own play"),
    ],
)
def test_what_the_hand_does_not_allow_is_explained(path, line, cause):
    begin(path, PLAIN)
    before = path.read_bytes()
    game = game_of(path)
    enter(game, line)
    assert cause in said(game)
    assert path.read_bytes() == before


def test_the_player_chooses_between_two_cards_that_fit(path):
    begin(path, PLAIN)
    game = game_of(path)
    game.type("bd")
    pick(game, "✓ Play Blue 2 h")
    assert game.known_secret().hand[:2] == (Card("dormitory", 2), Card("red", 3))


def test_a_second_use_is_held_to_the_card_played(path):
    begin(path, TWICE_FIRST)
    game = game_of(path)
    enter(game, "bl")
    played = Card("blue", 1)
    assert game.hand()[1:] == ((played, Card("refectory", 2), Card("white", 2)), (played,))
    game.hold_up(Card("white", 2))
    assert offered(game) == ["skip", "blue"]
    enter(game, "again white library")
    assert "No card that you can play moves White." in said(game)


def test_the_days_end_waits_and_the_own_monk_is_never_revealed(path):
    saved, deal = begin(path, PLAIN)
    dusk = play_on(Match(deal, saved.document), lambda match: match.state.day == 2)
    save(saved, dusk)
    game = game_of(path)
    assert "black" not in offered(game)
    enter(game, "k")
    assert "That is your own monk." in said(game)
    game.clear()
    enter(game, "r")
    assert replayed(game)["players"]["A"]["revealed"] == ["red"]
    save(game.saved, play_on(game.match, lambda match: match.state.day == 3))
    for _ in range(4):
        game.tick()
    assert (game.view().stage, game.state.phase, game.state.day) == (
        Stage.CONVERSION,
        Phase.EVENT,
        3,
    )
    game.enter()
    assert game.match.state.phase == Phase.MOVE


def test_undo_goes_back_to_the_players_decision_and_redo_returns(path):
    begin(path, PLAIN)
    start = path.read_bytes()
    game = game_of(path)
    secret = game.known_secret()
    enter(game, "rl", "", "")
    later = path.read_bytes()
    assert len(moves(game)) == 3
    game.undo()
    assert (path.read_bytes(), game.known_secret()) == (start, secret)
    game.undo()
    assert "nothing to undo" in said(game)
    game.redo()
    assert path.read_bytes() == later


def test_another_move_after_an_undo_ends_redo(path):
    begin(path, PLAIN)
    game = game_of(path)
    enter(game, "rl")
    game.undo()
    enter(game, "bl")
    game.redo()
    assert "nothing to redo" in said(game)
    assert [move.figure for move in moves(game)] == ["blue"]


def test_saving_elsewhere_takes_the_deal_along(path):
    begin(path, PLAIN)
    elsewhere = path.parent / "kept" / "mine.rose"
    game = game_of(path)
    secret = game.known_secret()
    game.autosave.save_as(str(elsewhere))
    game = game_of(elsewhere)
    assert game.known_secret() == secret


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda deal: deal.unlink(), "is missing"),
        (lambda deal: deal.write_text("{"), "is damaged"),
        (lambda deal: deal.with_stem("other").replace(deal), "belongs to another game"),
    ],
)
def test_a_bad_deal_stops_the_game_until_it_is_put_back(path, spoil, cause):
    begin(path, PLAIN)
    begin(path.with_stem("other"))
    deal, record = path.with_suffix(".deal"), path.read_bytes()
    good = deal.read_bytes()
    spoil(deal)
    game = game_of(path)
    enter(game, "rl"), game.clear(), game.undo()
    assert cause in alarms(game)
    deal.write_bytes(good)
    game.tick()
    assert game.hand().monk == "black"
    assert path.read_bytes() == record


def test_a_record_changed_behind_the_game_stops_it(path):
    begin(path, PLAIN)
    game = game_of(path)
    path.write_text(path.read_text("utf-8") + "white gate 1\n", "utf-8")
    enter(game, "rl")
    assert "no longer fits its deal" in alarms(game)


def test_a_finished_game_opens_without_its_deal(path):
    saved, deal = begin(path)
    save(saved, play_on(Match(deal, saved.document)))
    path.with_suffix(".deal").unlink()
    game = game_of(path)
    assert game.view().shown.result
    assert game.alarms() == []
    assert game.known_hands() == {}
