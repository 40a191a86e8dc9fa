"""Each sentence of the review, the story and the report, against the game that it tells of."""

import html
import re
from itertools import pairwise

import pytest

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.beliefs.public import belief_trail, beliefs
from rose_companion.advisor.search.chances import own_chance
from rose_companion.engine.entries import Move
from rose_companion.engine.pieces import MONKS
from rose_companion.record.document import replay_lines
from rose_companion.session.library.exports import export
from rose_companion.session.review.review import Review
from rose_companion.session.review.tabs import ReviewTab, view_of_tab
from rose_companion.text.story import story_lines
from rose_companion.text.words import Words
from tests.support.games import opening
from tests.support.sentences import as_number, check_each, is_about, numbers_in
from tools.driving.games import random_game, record_of

ENGLISH, CHINESE = Words("en"), Words("zh-TW")
SEEDS = range(4)
VERDICT = ["set day 7", "identity A red, B blue"]


def told_in(lines, tab, words):
    document = replay_lines(lines)
    assert document.problem is None
    view = view_of_tab(Review(document.steps), tab, words)
    told = [*(each for strand in view.lines for each in strand.findings), *view.findings]
    return [view.caption, *(each.summary for each in told)]


def step_at(review, when):
    """The move or the reveal that a heading such as "Day 2, turn 3" points to. It may be two."""
    day, turn = re.fullmatch(r"Day (\d), (?:turn (\d+)|reveal)", when).groups()
    if turn is None:
        return [
            index
            for index, step in enumerate(review.steps)
            if step.before.phase == "reveal" and step.before.day == int(day) + 1
        ]
    found, turns = [], 0
    for index, step in enumerate(review.steps):
        if isinstance(step.entry, Move) and step.before.day == int(day):
            turns += not step.entry.again
            if turns == int(turn):
                found.append(index)
    return found


def claims_about(review, seat):
    monk = review.monks[seat]
    trail = [(at, table[seat]) for at, table in belief_trail(review.steps[:-1]) if seat in table]
    _, last = trail[-1]

    def leads(row):
        return all(row[monk] > row[other] + 1e-9 for other in MONKS if other != monk)

    def leads_from(when):
        last_behind = max(at for at, row in trail if not leads(row))
        first_ahead = min(at for at, _ in trail if at > last_behind)
        return first_ahead in step_at(review, when)

    def gaps_to(others):
        return [last[other] - last[monk] for other in MONKS if other.title() in others]

    def has_no_telling_move():
        return not any(
            isinstance(review.steps[at].entry, Move)
            and review.steps[at].before.turn == seat
            and after[monk] - before[monk] >= 0.02
            for (_, before), (at, after) in pairwise(trail)
        )

    name, own = review.state.names[seat], monk.title()
    return {
        rf"{name} looked most like {own} from this point on: (.+)\.": leads_from,
        rf"At the end, {name} looked as much like (.+) as like {own}\.": lambda others: (
            max(map(abs, gaps_to(others))) < 1e-6
        ),
        rf"At the end, {name} looked more like (.+) than like {own}\.": lambda others: (
            min(gaps_to(others)) > 0
        ),
        rf"No single move gave away that {name} was {own}\.": has_no_telling_move,
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_each_giveaway_is_true(seed):
    review = Review(random_game(seed, 2 + seed % 3))
    strands = view_of_tab(review, ReviewTab.GIVEAWAYS, ENGLISH).lines
    for (seat, monk), strand in zip(review.monks.items(), strands, strict=True):
        for told in strand.findings:
            if not told.when:
                check_each(told.summary, claims_about(review, seat))
                continue
            before, after = told.summary.split(" › ")
            assert any(
                review.steps[at].before.turn == seat
                and is_about(before, beliefs(review.steps[:at])[seat][monk])
                and is_about(after, beliefs(review.steps[: at + 1])[seat][monk])
                for at in step_at(review, told.when)
            )


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_each_turning_point_is_true_and_the_chinese_has_the_same_numbers(seed):
    review = Review(random_game(seed, 2 + seed % 3))
    seats = {name: seat for seat, name in review.state.names.items()}

    def chance(seat, count):
        if count == len(review.steps):
            return float(seat in review.result.winners)
        return own_chance(infer(review.steps[:count]), seat, review.monks[seat])

    def is_true_at(at, name, way, before, after):
        was, now = chance(seats[name], at), chance(seats[name], at + 1)
        return (now > was) == (way == "rose") and is_about(before, was) and is_about(after, now)

    english = view_of_tab(review, ReviewTab.TURNING_POINTS, ENGLISH).findings
    chinese = view_of_tab(review, ReviewTab.TURNING_POINTS, CHINESE).findings
    for told, translated in zip(english, chinese, strict=True):
        is_verdict = told.when == "The verdict"
        places = [len(review.steps) - 1] if is_verdict else step_at(review, told.when)
        claims = re.findall(r"(\S+)'s chance (rose|fell): (\S+) › (\S+%)\.", told.summary)
        assert claims
        assert any(all(is_true_at(at, *claim) for claim in claims) for at in places), told
        assert numbers_in(translated.summary) == numbers_in(told.summary)


def test_a_lead_lost_at_the_end_is_not_said_never_to_have_been():
    moves = ["william stable red-", "adso pigsty", "william baths blue-", "adso chapter"]
    moves += ["william stable red+", "adso pigsty"]
    lines = [*opening(players=2), *moves, *VERDICT]
    assert "At the end, Ann looked more like Blue than like Red." in told_in(
        lines, ReviewTab.GIVEAWAYS, ENGLISH
    )
    assert "遊戲結束時，Ann 看起來比較像藍色，而不是紅色。" in told_in(
        lines, ReviewTab.GIVEAWAYS, CHINESE
    )


def test_a_monk_who_is_level_with_others_is_not_said_to_be_behind():
    shown = ["set revealed B white grey black"]
    lines = [
        *opening(players=2),
        *shown,
        "adso pigsty",
        "set revealed A white grey black",
        *VERDICT,
    ]
    said = told_in(lines, ReviewTab.GIVEAWAYS, ENGLISH)
    assert "At the end, Ben looked as much like Red and Orange as like Blue." in said


def test_nobody_who_shares_the_win_is_told_that_their_chance_fell():
    lines = [*opening(players=2), "adso pigsty", "set clues blue 17", "set day 7", "guess B A red"]
    said = " ".join(told_in([*lines, VERDICT[1]], ReviewTab.TURNING_POINTS, ENGLISH))
    assert "› 100%." in said
    assert "› 50%" not in said


def test_clues_that_nobody_entered_are_not_given_as_the_clues_at_the_end():
    lines = [*opening(players=2), "result A 31 red, B 27"]
    assert told_in(lines, ReviewTab.CLUES, ENGLISH) == [
        "This record holds no moves to review.",
        "Ann was Red and scored 31.",
        "Ben scored 27.",
    ]


def report_of(lines, words=ENGLISH):
    page = export(replay_lines(lines), "html", words).decode()
    body = page.partition("<body>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split())


@pytest.mark.parametrize("seed", SEEDS)
def test_every_sum_of_the_story_and_the_report_is_right_and_the_same_in_chinese(seed):
    lines = record_of(random_game(seed, 2 + seed % 4, ["ties-skip", "carry-time"])).splitlines()
    document = replay_lines(lines)
    stories = [" ".join(story_lines(document, words)) for words in (ENGLISH, CHINESE)]
    reports = [report_of(lines, words) for words in (ENGLISH, CHINESE)]
    terms = r"(\d+(?: [+−] \d+)+)"
    for english, chinese in (stories, reports):
        sums = re.findall(rf"{terms}( = | stops at )(\d+)", english)
        assert len(sums) > 100
        for written, sign, total in sums:
            exact = sum(map(as_number, re.findall(r"[+−]?\d+", written.replace(" ", ""))))
            assert int(total) == max(0, exact)
            assert (sign == " = ") == (exact >= 0)
        in_chinese = re.findall(rf"{terms}(?: = |，最低只到 )(\d+)", chinese)
        assert in_chinese == [(written, total) for written, _, total in sums]
        assert not re.search(r"\b1 (clues|tiles)|\b(?!1 )\d+ (clue|tile)\b", english)


def test_the_report_does_not_pass_off_the_middle_of_a_day_as_its_end():
    assert "Day 1 has no end in the record" in report_of([*opening(), "william stable red+"])
    assert "has no end" not in report_of([*opening(), "william stable red+", "end day"])
    joined = report_of([*opening(None), "set day 4", "set hour 9", "event moved-monk", "end day"])
    assert "Each monk's clues at the end of each day. Day 4 White" in joined


def test_the_report_says_when_its_house_rules_did_not_hold_throughout():
    changed = "The house rules were changed during the game."
    assert changed in report_of([*opening(), "adso pigsty", "rule ties-skip"])
    assert changed not in report_of(["rule ties-skip", *opening(), "adso pigsty"])
