"""The event that splits a turn into two entries."""

import pytest

from rose_companion.engine.refusals import Reason
from tests.support.games import after, changes, position, refusal


def twice(*lines):
    return position("tiles gate red4 blue2", "tiles pigsty none", *lines, event="card-twice")


def test_the_turn_waits_for_the_second_use_and_skip_declines_it():
    state = twice("red gate 3")
    assert (state.phase, state.turn) == ("again", "A")
    state = after(state, "skip")
    assert (state.phase, state.turn, state.hour) == ("move", "B", 3)


def test_a_building_card_brings_a_second_monk_for_the_same_time():
    state = twice("red gate 3", "again blue gate")
    assert changes(state.suspicion, 10) == {"red": -4, "blue": -2}
    assert (state.hour, state.players["A"].held, state.turn) == (3, 2, "B")


def test_a_monk_card_moves_him_again_even_back_to_where_he_came_from():
    state = twice("tiles stable white3", "red gate 3", "again red stable")
    assert (state.figures["red"], state.suspicion["red"], state.hour) == ("stable", 9, 3)


@pytest.mark.parametrize(
    ("first", "second", "hour"),
    [
        ("adso", "adso", 0),
        ("adso", "william", 5),
        ("william", "adso", 5),
        ("william", "william", 5),
    ],
)
def test_their_own_card_moves_either_and_costs_five_once_if_william_moves(first, second, hour):
    state = twice(f"{first} pigsty", f"again {second} chapter")
    assert (state.hour, state.figures[second]) == (hour, "chapter")


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("red gate 3", "again blue pigsty", Reason.SECOND_USE_BUILDING),
        ("red gate 3", "again red gate", Reason.STAYING_PUT),
        ("red gate 3", "again black pigsty", Reason.SECOND_USE_FIGURE),
        ("red gate 3", "again adso gate +", Reason.SECOND_USE_FIGURE),
        ("red gate 3", "again blue gate 3", Reason.HOURS_ON_SECOND_USE),
        ("red gate 3", "again blue gate spend 1", Reason.SPEND_MORE_THAN_HOURS),
        ("adso pigsty", "again red pigsty", Reason.SECOND_USE_OF_OWN_CARD),
        ("adso pigsty", "again adso chapter spend 1", Reason.SPEND_MORE_THAN_HOURS),
        ("william pigsty", "again william chapter spend 1", Reason.SPEND_MORE_THAN_HOURS),
        ("red gate 3", "blue gate 1", Reason.NOT_NOW),
        ("red gate 3", "end day", Reason.NOT_NOW),
        ("red gate 3", "set event moved-monk", Reason.NOT_NOW),
    ],
)
def test_what_cannot_follow_a_first_use(first, second, reason):
    assert refusal(twice("set held A 5", first), second).reason == reason


def test_there_is_no_third_use():
    state = twice("red gate 3", "again red pigsty")
    assert refusal(state, "again red gate").reason == Reason.NOT_NOW


def test_tiles_may_be_spent_when_william_follows_adso():
    state = twice("set held A 3", "adso pigsty", "again william chapter spend 2")
    assert (state.hour, state.players["A"].held) == (3, 1)


def test_the_refill_comes_between_the_two_uses():
    state = twice("tiles gate red4", "red gate 3")
    assert refusal(state, "again blue gate").reason == Reason.TILES_UNKNOWN
    state = after(state, "tiles gate blue3 blue6", "again blue gate take 6")
    assert changes(state.suspicion, 10) == {"red": -4, "blue": -6}


@pytest.mark.parametrize(("second", "blue_earns"), [("skip", 5), ("again blue gate", 4)])
def test_the_day_cannot_end_between_the_two_uses(second, blue_earns):
    state = twice("set hour 23", "red gate 3")
    assert (state.day, state.hour, state.phase) == (1, 24, "again")
    state = after(state, second)
    assert (state.day, state.turn, state.players["A"].cards) == (2, "B", 1)
    assert state.clues["blue"] == 5 + blue_earns


def test_william_following_adso_can_end_the_day():
    assert twice("set hour 19", "adso pigsty", "again william chapter").day == 2


def test_hours_past_24_are_carried_across_the_second_use():
    assert twice("rule carry-time", "set hour 23", "red gate 3", "again blue gate").hour == 2


def test_correcting_the_hour_between_the_uses_keeps_the_day_going():
    state = twice("set hour 23", "red gate 3", "set hour 20", "skip")
    assert (state.day, state.hour) == (1, 20)


@pytest.mark.parametrize(
    ("first", "second"),
    [("red pigsty 2", "william pigsty +"), ("adso pigsty 2", "william pigsty")],
)
def test_under_any_figure_a_building_card_brings_william_for_nothing(first, second):
    state = twice("rule any-figure", first, f"again {second}")
    assert (state.hour, state.figures["william"]) == (2, "pigsty")


def test_under_any_figure_a_building_card_stays_tied_to_its_building():
    state = twice("rule any-figure", "william pigsty 2")
    assert refusal(state, "again william chapter").reason == Reason.SECOND_USE_FIGURE
    assert refusal(state, "again adso chapter").reason == Reason.SECOND_USE_BUILDING
    assert after(state, "again red pigsty").figures["red"] == "pigsty"
