"""The quiz's questions, their marking and their order."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from rose_companion.engine.events import EVENTS
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.learn.quiz import wording
from rose_companion.learn.quiz.cases import NO, YES, Ask, play
from rose_companion.learn.quiz.kinds import KINDS
from rose_companion.learn.quiz.questions import make_question, variant_matters
from rose_companion.learn.quiz.sitting import PAUSE, Sitting
from rose_companion.text.words import Words

RULES = "goal components setup turn cards monk-move adso william time day-end reveal verdict"


@cache
def sample(kind):
    return [make_question(kind, Random(seed)) for seed in range(60)]


def wrong(question):
    return next(choice for choice in question.choices if choice != question.answer)


def sit(sitting, count, misses=lambda sitting: False):
    asked = []
    for _ in range(count):
        asked.append(question := sitting.question)
        sitting.give(wrong(question) if misses(sitting) else question.answer)
        sitting.go_on()
    return asked


def test_every_rule_event_and_house_rule_is_asked():
    assert {kind.rule for kind in KINDS.values()} == {*RULES.split(), *EVENTS, *HOUSE_RULES}


@pytest.mark.parametrize("kind", KINDS)
def test_choices_are_distinct_in_both_languages_and_one_is_right(kind):
    for words in (Words("en"), Words("zh-TW")):
        for question in sample(kind):
            case = question.case
            labels = {wording.choice(choice, case, words) for choice in question.choices}
            assert 2 <= len(labels) == len(question.choices) <= 4
            assert question.answer in question.choices
            explanation = "".join([*wording.account(case, words), wording.point(question, words)])
            for text in (wording.story(case, words), wording.asking(case, words), explanation):
                assert text and "None" not in text
                assert text.isascii() <= (words.language == "en")


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "anothers-monk"])
def test_the_right_answer_moves_about(kind):
    places = Counter(question.choices.index(question.answer) for question in sample(kind))
    assert max(places.values()) < 50


@pytest.mark.parametrize("kind", [*EVENTS, *HOUSE_RULES])
def test_a_variant_mostly_matters_and_is_sometimes_a_trap(kind):
    assert 30 < sum(variant_matters(question.case) for question in sample(kind)) < 60
    for seed in range(20):
        assert variant_matters(make_question(kind, Random(seed), may_trap=False).case)


def test_only_the_rule_in_question_refuses():
    reasons = {
        (question.kind, refusal.reason.name)
        for kind in KINDS
        for question in sample(kind)
        if (refusal := play(question.case).refusal)
    }
    assert reasons == {
        ("table-size", "TABLE_FULL"),
        ("tile-values", "TILE_VALUE"),
        ("staying-put", "STAYING_PUT"),
        ("event-once", "EVENT_PLAYED"),
        ("building-card", "HOURS_ON_OWN_CARD"),
        ("spending-limits", "SPEND_MORE_THAN_HELD"),
        ("spending-limits", "SPEND_MORE_THAN_HOURS"),
        ("reveal-twice", "ALREADY_REVEALED"),
        ("guess-twice", "GUESS_COLOUR_TWICE"),
        ("no-time-tiles", "SPENDING_FORBIDDEN"),
        ("card-twice", "SECOND_USE_BUILDING"),
        ("any-figure", "STAYING_PUT"),
        ("one-direction", "DIRECTIONS_MIXED"),
    }


def test_answers_agree_with_sums_done_by_hand():
    for question in sample("no-own-tile"):
        state, (move,) = question.case.state, question.case.moves
        values = [tile.value for tile in state.tiles[move.building]]
        assert question.answer == state.suspicion[move.figure] + sum(values)
    for question in sample("day-ends"):
        state, (move,) = question.case.state, question.case.moves
        assert question.answer == (YES if state.time + move.hours - move.spend >= 24 else NO)
    assert {question.answer for question in sample("stopping-at-zero")} == {0}
    assert {question.answer for question in sample("refill")} == {0, 2}
    assert {len(question.answer) for question in sample("winner")} >= {1, 2}


def test_the_known_stumbles_are_on_offer():
    for question in sample("tile-is-an-hour"):
        state, (move,) = question.case.state, question.case.moves
        assert question.answer == state.time + move.hours - move.spend
        assert state.time + max(0, move.hours - sum(question.case.faces)) in question.choices
    for question in sample("library-clues"):
        assert question.case.state.clues[question.case.subject] in question.choices
    for question in sample("william"):
        if (case := question.case).ask == Ask.SUSPICION:
            sign = dict(case.moves[0].directions)[case.subject]
            assert question.answer + 3 * sign in question.choices


def test_the_choices_do_not_betray_a_shared_win():
    for question in sample("winner"):
        assert sum(len(choice) > 1 for choice in question.choices) == 1


def test_a_seed_gives_its_own_questions():
    assert sit(Sitting(1), 20) == sit(Sitting(1), 20) != sit(Sitting(2), 20)


def test_every_kind_comes_round_before_any_repeats():
    kinds = [question.kind for question in sit(Sitting(3), 2 * len(KINDS))]
    assert sorted(kinds[: len(KINDS)]) == sorted(kinds[len(KINDS) :]) == sorted(KINDS)


def test_a_missed_kind_returns_with_a_new_position_until_it_is_right():
    sitting = Sitting(4)
    asked = sit(sitting, 30, misses=lambda sitting: sitting.number in (1, PAUSE + 2))
    returns = [n for n, question in enumerate(asked) if question.kind == asked[0].kind]
    assert returns == [0, PAUSE + 1, 2 * PAUSE + 2]
    assert asked[0].case != asked[PAUSE + 1].case
    assert (sitting.right, sitting.answered, sitting.missed) == (28, 30, [])


def test_missing_everything_still_reaches_every_kind():
    asked = sit(Sitting(5), 3 * len(KINDS), misses=lambda sitting: True)
    assert {question.kind for question in asked} == set(KINDS)


def test_earlier_misses_come_first_and_unknown_ones_are_ignored():
    sitting = Sitting(6, ["no-such-kind", "refill", "adso", "refill"])
    assert sitting.missed == ["refill", "adso"]
    assert [question.kind for question in sit(sitting, 3)][::2] == ["refill", "adso"]
