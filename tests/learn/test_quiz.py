"""The quiz's questions, their marking and their order."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from rose_companion.content.rulebook import rulebook
from rose_companion.engine.events import EVENTS
from rose_companion.engine.variants import HOUSE_RULES
from rose_companion.learn.quiz import explanations, wording
from rose_companion.learn.quiz.cases import NO, YES, Ask, answer_to, play
from rose_companion.learn.quiz.kinds import KINDS, PARTS, kinds_for, part_of
from rose_companion.learn.quiz.progress import QUESTIONS_BEFORE_RETRY, QuizRun
from rose_companion.learn.quiz.questions import make_question, variant_matters
from rose_companion.text.words import Words

RULES = "goal components setup turn cards monk-move adso william time day-end reveal verdict"


@cache
def sample(kind):
    return [make_question(kind, Random(seed)) for seed in range(60)]


def wrong(question):
    return next(choice for choice in question.choices if choice != question.answer)


def sit(quiz, count, misses=lambda quiz: False):
    asked = []
    for _ in range(count):
        asked.append(question := quiz.question)
        quiz.give_answer(wrong(question) if misses(quiz) else question.answer)
        quiz.next_question()
    return asked


def test_every_rule_event_and_house_rule_is_asked():
    assert {kind.rule for kind in KINDS.values()} == {*RULES.split(), *EVENTS, *HOUSE_RULES}


@pytest.mark.parametrize("kind", KINDS)
def test_choices_are_distinct_in_both_languages_and_one_is_right(kind):
    for words in (Words("en"), Words("zh-TW")):
        for question in sample(kind):
            case = question.case
            labels = {wording.choice_label(choice, case, words) for choice in question.choices}
            assert 2 <= len(labels) == len(question.choices) <= 4
            assert question.answer in question.choices
            explanation = "".join(
                [
                    *explanations.explain_outcome(case, words),
                    explanations.teaching_point(question, words),
                ]
            )
            for text in (
                wording.describe_play(case, words),
                wording.question_text(case, words),
                explanation,
            ):
                assert text and "None" not in text
                assert text.isascii() <= (words.language == "en")
                # Neither a seat's letter for a name, nor a name in the other language.
                assert words.language == "en" or not re.search("[A-Za-z]", text)
            assert not re.search(
                r"\b(Choose|Use|Add|Leave|Enter|Type|Spend|Refill) |請", explanation
            )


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


def test_a_conversion_is_explained_by_the_order_of_suspicion():
    for question in sample("conversion"):
        (told,) = explanations.explain_outcome(question.case, Words("en"))
        order = re.findall(r"\d+", re.search("order of suspicion is (.*?)\\.", told)[1])
        assert len(order) == 6 and order == sorted(order, key=int, reverse=True)
        assert told.endswith(f"= {question.answer}.")


def test_the_tiles_that_a_player_holds_are_added_up():
    for question in sample("tiles-held"):
        told = explanations.explain_outcome(question.case, Words("en"))[0]
        assert re.search(rf"time tiles: [\d −+]+ = {question.answer}\.$", told)


def test_the_known_stumbles_are_on_offer():
    for question in sample("tile-is-an-hour"):
        state, (move,) = question.case.state, question.case.moves
        assert question.answer == state.time + move.hours - move.spend
        assert (
            state.time + max(0, move.hours - sum(question.case.spent_tile_values))
            in question.choices
        )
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
    assert sit(QuizRun(1), 20) == sit(QuizRun(1), 20) != sit(QuizRun(2), 20)


def test_a_round_goes_from_the_basics_to_the_events_and_leaves_house_rules_out():
    plain = [kind for kind in KINDS if kind not in HOUSE_RULES]
    kinds = [question.kind for question in sit(QuizRun(3), 2 * len(plain))]
    assert kinds == plain * 2
    assert kinds[0] == "table-size" and set(kinds[-len(EVENTS) :]) == set(EVENTS)


def test_a_part_can_be_skipped():
    quiz, parts = QuizRun(3, house_rules={"carry-time"}), []
    for _ in range(len(PARTS) + 1):
        parts.append(part_of(quiz.question.kind))
        quiz.skip_part()
    assert (parts, quiz.number) == ([*PARTS, "The basics"], 1)


@pytest.mark.parametrize("rules", [*({rule} for rule in HOUSE_RULES), set(HOUSE_RULES)])
def test_every_answer_is_true_at_a_table_with_house_rules(rules):
    asked = sit(QuizRun(7, house_rules=rules), 4 * len(kinds_for(rules)))
    assert {question.kind for question in asked} & set(HOUSE_RULES) == rules
    for question in asked:
        state = question.case.state
        assert state.house_rules <= rules
        at_the_table = question.case._replace(state=state._replace(house_rules=frozenset(rules)))
        assert answer_to(at_the_table) == question.answer


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_the_players_are_the_rulebooks(lang):
    question, words = sample("next-player")[0], Words(lang)
    names = {wording.choice_label(choice, question.case, words) for choice in question.choices}
    assert names == {player[lang] for player in rulebook().players}


def test_a_missed_kind_returns_with_a_new_position_until_it_is_right():
    (quiz := QuizRun(4)).skip_part()
    asked = sit(quiz, 30, misses=lambda quiz: quiz.number in (1, QUESTIONS_BEFORE_RETRY + 2))
    returns = [n for n, question in enumerate(asked) if question.kind == asked[0].kind]
    assert returns == [0, QUESTIONS_BEFORE_RETRY + 1, 2 * QUESTIONS_BEFORE_RETRY + 2]
    assert asked[0].case != asked[QUESTIONS_BEFORE_RETRY + 1].case
    assert (quiz.right_count, quiz.answered_count, quiz.missed_kinds) == (28, 30, [])


def test_missing_everything_still_reaches_every_kind():
    asked = sit(QuizRun(5), 3 * len(KINDS), misses=lambda quiz: True)
    assert {question.kind for question in asked} == set(kinds_for(()))


def test_earlier_misses_come_first_and_unknown_ones_are_ignored():
    quiz = QuizRun(6, ["no-such-kind", "refill", "adso", "refill"])
    assert quiz.missed_kinds == ["refill", "adso"]
    assert [question.kind for question in sit(quiz, 3)][::2] == ["refill", "adso"]
