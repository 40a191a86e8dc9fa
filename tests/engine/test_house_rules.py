"""The four house rules, and the plain game beside each."""

import pytest

from rose_companion.engine.effects import Converted, DayEnded
from rose_companion.engine.refusals import Reason
from tests.support.games import after, changes, position, refusal, step, suspicions


@pytest.mark.parametrize(
    ("line", "hour"),
    [("william pigsty 2", 2), ("william pigsty 0", 0), ("adso pigsty 4", 4), ("william pigsty", 5)],
)
def test_any_figure_moves_an_investigator_for_the_printed_hours(line, hour):
    assert position("rule any-figure", line).hour == hour


def test_any_figure_limits_spending_to_the_printed_hours():
    state = position("rule any-figure", "set held A 5")
    assert refusal(state, "william pigsty 2 spend 3").reason == Reason.SPEND_MORE_THAN_HOURS
    assert after(state, "adso pigsty 2 spend 2").hour == 0


def test_an_investigator_on_a_building_card_is_still_no_monk_to_an_event():
    state = position("rule any-figure", "adso gate 4 +", event="hours-as-suspicion")
    assert changes(state.suspicion, 10) == {"black": 5}


def test_a_rule_holds_from_its_line_until_it_is_switched_off():
    state = position("rule any-figure", "adso pigsty 1", "rule any-figure off")
    assert refusal(state, "adso chapter 1").reason == Reason.HOURS_ON_OWN_CARD


@pytest.mark.parametrize("figure", ["william", "adso"])
def test_one_direction_refuses_mixed_signs(figure):
    state = position("rule one-direction", "place red gate")
    refused = refusal(state, f"{figure} gate red+ black-")
    assert (refused.reason, refused.rule) == (Reason.DIRECTIONS_MIXED, "one-direction")
    assert after(state, f"{figure} gate red- black-") == after(state, f"{figure} gate -")


@pytest.mark.parametrize(
    ("event", "suspicion", "earned"),
    [
        ("moved-monk", (20, 15, 15, 13, 12, 11), [5, 4, 4, 2, 1, 0]),
        ("moved-monk", (9, 9, 9, 2, 2, 0), [5, 5, 5, 2, 2, 0]),
        ("moved-monk", (9, 1, 1, 1, 1, 1), [5, 4, 4, 4, 4, 4]),
        ("double-conversion", (20, 15, 15, 13, 12, 11), [10, 8, 8, 4, 2, 0]),
    ],
)
def test_ties_skip_uses_up_the_awards_below_a_tie(event, suspicion, earned):
    state = position("rule ties-skip", *suspicions(*suspicion), "end day", event=event)
    assert [clues - 5 for clues in state.clues.values()] == earned


def test_ties_skip_also_holds_when_william_meets_adso():
    state = position("rule ties-skip", *suspicions(9, 9, 4, 3, 2, 1), event="william-meets-adso")
    awards = step(state, "adso kitchen").find(Converted).awards
    assert [row.award for row in awards] == [5, 5, 3, 2, 1, 0]


@pytest.mark.parametrize(("line", "hour"), [("william pigsty", 3), ("william pigsty spend 3", 0)])
def test_carry_time_starts_the_next_day_with_the_hours_past_24(line, hour):
    made = step(position("rule carry-time", "set hour 22", "set held A 3"), line)
    assert made.find(DayEnded).next_hour == hour
    assert after(made.after, "skip", "event moved-monk").hour == hour


def test_nothing_is_carried_into_the_verdict():
    state = position("rule carry-time", "set day 6", "set hour 22", "william pigsty")
    assert (state.day, state.hour) == (7, 0)


def test_nothing_is_carried_from_a_day_ended_early():
    assert position("rule carry-time", "set hour 22", "end day").hour == 0
