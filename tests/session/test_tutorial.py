"""The lessons and the guided game, played with no screen."""

import random

import pytest

from rose_companion.advisor.counsel import Secret
from rose_companion.advisor.search.ranking import ranked_plays
from rose_companion.content.lessons import lessons
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.cards import Card, plays_of
from rose_companion.learn.lessons.boards import lesson_record
from rose_companion.record.parse.hands import read_hand
from rose_companion.record.writer import write_entry
from rose_companion.session.companion import Companion
from rose_companion.session.lessons.guided_game import start_lesson
from tests.support.games import opening
from tests.support.sessions import enter, game_of, offered, pick, said

LESSONS = {lesson.id: lesson for lesson in lessons()}


def at_the_task(lesson, lang="en", companion=None):
    tutorial = start_lesson(companion or Companion(lang), LESSONS[lesson])
    while not tutorial.takes_text:
        tutorial.enter()
    return tutorial


def spoken(tutorial):
    return " ".join(filter(None, tutorial.speech()[:4]))


def winning_moves(lesson):
    tutorial = at_the_task(lesson)
    state, cards = tutorial.prompt.position.state, tutorial.hand().cards
    for line in {write_entry(move) for card in cards for move in plays_of(state, card)}:
        tutorial.enter(line)
        if tutorial.speech().is_right:
            yield line
            tutorial = at_the_task(lesson)
        else:
            assert tutorial.speech().is_right is False and tutorial.prompt.position.state == state


def take_the_answer(tutorial):
    while tutorial.takes_text and not tutorial.prompt.text:
        tutorial.help()
    tutorial.enter()


def test_the_ids_in_saved_settings_still_name_lessons():
    old = {"goal", "tiles", "time", "investigators", "event", "day-end", "bluff", "verdict"}
    assert old < set(LESSONS) and [*LESSONS][:2] == ["box", "setup"]


def test_any_move_that_reaches_the_goal_counts():
    assert set(winning_moves("goal")) == {
        "red library 3",
        *(f"red {building} 2" for building in ("library", "pigsty", "baths", "garden")),
    }
    assert {"red library 3", "orange gate 2"} < set(winning_moves("day-end"))


def test_a_wrong_move_is_told_what_it_did_and_why_that_misses():
    enter(tutorial := at_the_task("goal"), "rg1")
    assert "10 + 5 + 2 = 17" in spoken(tutorial) and "suspicion would be 17" in spoken(tutorial)
    tutorial.companion.switch_language()
    assert "小安" in spoken(tutorial) and "嫌疑值是 17" in spoken(tutorial)


def test_only_the_cards_in_the_hand_can_be_played():
    enter(tutorial := at_the_task("goal"), "bk")
    assert "✗" in said(tutorial) and tutorial.speech().is_right is None
    tutorial.clear()
    tutorial.hold_up(tutorial.hand().cards[2])
    assert offered(tutorial) == ["red"]


@pytest.mark.parametrize(
    ("lesson", "wrong", "why"),
    [("setup", "place adso church", "stands there already"), ("verdict", "ko", "but not Cleo")],
)
def test_a_wrong_place_or_guess_is_explained(lesson, wrong, why):
    enter(tutorial := at_the_task(lesson), wrong)
    assert why in spoken(tutorial) and tutorial.takes_text


def test_two_cards_that_fit_are_offered_by_name():
    (tutorial := at_the_task("goal")).type("rl")
    offer = tutorial.view().menu
    assert offer.question == "Red to the Library. Which card do you play?"
    assert [option.label for option in offer.options] == ["Red 2 h", "Library 3 h"]
    tutorial.prompt.move_highlight(1)
    assert tutorial.hand().marked == [Card("red", 2)]
    pick(tutorial, "Library 3 h")
    tutorial.enter()
    assert tutorial.prompt.position.state.time == 3


def test_a_card_is_asked_for_once_though_another_shows_the_same_hours():
    prompt = at_the_task("goal").prompt
    prompt.ask(Secret("A", "red", read_hand("library 2, red 2, red 3")))
    prompt.edit("rl")
    assert len({option.value for option in prompt.menu.options}) == 3
    prompt.pick(next(option for option in prompt.menu.options if option.label == "Red 2 h"))
    assert prompt.card_of(prompt.enter()) == Card("red", 2)


def test_the_warning_of_the_days_end_leaves_the_way_out_to_the_learner():
    (tutorial := at_the_task("time")).type("wr")
    assert "This ends the day, and Ann" in said(tutorial) and "Spending" not in said(tutorial)


def test_a_guess_is_shown_once_and_only_as_far_as_it_is_made():
    pick(tutorial := at_the_task("verdict"), "Black")
    assert (tutorial.view().seat, tutorial.view().shown.guesses) == ("C", {})
    pick(tutorial, "Blue")
    assert tutorial.view().shown.guesses == {"A": {"B": "black", "C": "blue"}}
    assert not tutorial.view().notes


def test_undo_goes_back_through_a_lesson():
    tutorial, seen = start_lesson(Companion("en"), LESSONS["goal"]), []
    for line in ("", "rl3", ""):
        seen.append((spoken(tutorial), tutorial.prompt.position.state))
        tutorial.enter(line)
    del seen[2]  # A step that is gone back to starts afresh.
    for earlier in (*reversed(seen), seen[0]):
        tutorial.undo()
        assert (spoken(tutorial), tutorial.prompt.position.state) == earlier


def test_hints_begin_with_a_nudge_and_end_with_the_answer():
    tutorial, told = at_the_task("goal"), []
    assert "Library" not in spoken(tutorial) + said(tutorial)
    for label in ("Hint", "Hint", "Answer"):
        pick(tutorial, label)
        told.append(spoken(tutorial))
    assert ["Library" in hint for hint in told] == [False, True, True]
    tutorial.enter()
    assert tutorial.speech().is_right


def test_the_bluff_is_the_advisors_own_move_and_its_cover_must_be_kept():
    step = LESSONS["bluff"].steps[0]
    secret = Secret("A", "red", read_hand(step.task.hand))
    best, *others = ranked_plays(lesson_record(step.board, "en").steps, secret, assumed_mix())
    assert write_entry(best.move) == step.task.answer
    assert {line.removesuffix(" spend 1") for line in winning_moves("bluff")} == {step.task.answer}
    assert best.move.figure == "blue" and any(play.move.figure == "red" for play in others)
    enter(tutorial := at_the_task("bluff"), step.task.answer, "", "b")
    assert "you are not Blue" in spoken(tutorial)
    enter(tutorial, "o")
    assert tutorial.prompt.position.state.players["A"].revealed == ("orange",)


def test_the_guided_game_is_won_on_advice_and_leaves_no_trace(path, home):
    enter(real := game_of(path, opening()), "mp")
    files, game = set(home.rglob("*.rose")), at_the_task("guided-game", companion=real.companion)
    while not game.match.state.result:
        take_the_answer(game)
    assert "You won" in spoken(game)
    game.enter()
    settings = Companion().settings
    assert game.is_done and settings.lessons_done == ["guided-game"]
    assert settings.last_game == str(path) and set(home.rglob("*.rose")) == files


def test_the_guided_game_takes_any_play_in_either_language():
    game, dice, heard = at_the_task("guided-game"), random.Random(1), []
    while not game.is_done:
        if dice.random() < 0.05:
            game.companion.switch_language()
        heard.append(spoken(game))
        game.prompt.move_highlight(dice.randrange(len(game.view().menu.options)))
        game.enter()
    assert all(heard) and any("helped" in text or "幫過" in text for text in heard)
