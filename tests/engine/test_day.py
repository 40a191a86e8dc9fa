"""A day's end, the conversion and the reveals."""

import pytest

from rose_companion.engine.effects import Award, Converted, DayEnded
from rose_companion.engine.refusals import Reason
from tests.support.games import after, changes, position, refusal, step, suspicions


@pytest.mark.parametrize(("hours", "day", "hour"), [(1, 1, 23), (2, 2, 0), (5, 2, 0)])
def test_the_day_ends_at_24_and_hours_past_it_are_lost(hours, day, hour):
    state = position("set hour 22", "tiles gate none", f"red gate {hours}")
    assert (state.day, state.hour) == (day, hour)


@pytest.mark.parametrize(
    ("suspicion", "earned"),
    [
        ((6, 5, 4, 3, 2, 1), [5, 4, 3, 2, 1, 0]),
        ((0, 7, 30, 2, 99, 8), [0, 2, 4, 1, 5, 3]),
        ((20, 15, 15, 13, 12, 11), [5, 4, 4, 3, 2, 1]),
        ((9, 9, 9, 2, 2, 0), [5, 5, 5, 4, 4, 3]),
        ((0, 0, 0, 0, 0, 0), [5, 5, 5, 5, 5, 5]),
    ],
)
def test_suspicion_becomes_clues_with_no_award_skipped_and_returns_to_ten(suspicion, earned):
    state = position(*suspicions(*suspicion), "set hour 23", "william pigsty")
    assert [clues - 5 for clues in state.clues.values()] == earned
    assert changes(state.suspicion, 10) == {}


def test_the_last_turn_is_played_out_under_the_days_event_before_the_conversion():
    state = position("set hour 23", "tiles gate white5 blue2", event="moved-monk")
    made = step(state, "red gate 1")
    assert made.find(DayEnded).dusk.suspicion["red"] == 17
    assert made.find(Converted).awards[0] == Award("red", 17, 6, 5, 11)
    assert made.find(Converted).rule == "day-end"


def test_who_ends_the_day_takes_the_card_and_the_next_player_starts():
    state = position("set turn C", "set hour 23", "william pigsty")
    assert [player.cards for player in state.players.values()] == [0, 0, 1]
    assert (state.turn, state.event) == ("A", None)


def test_tiles_and_figures_stay_overnight():
    made = step(position("set held B 2", "tiles gate red4"), "end day")
    assert (made.after.tiles, made.after.figures) == (made.before.tiles, made.before.figures)
    assert made.after.players["B"].held == 2


@pytest.mark.parametrize(
    ("day", "awaited"),
    [(1, "reveal"), (2, "event"), (3, "reveal"), (4, "event"), (5, "reveal"), (6, "verdict")],
)
def test_what_follows_each_day(day, awaited):
    state = position(f"set day {day}", "set hour 23", "william pigsty")
    assert (state.day, state.hour, state.phase) == (day + 1, 0, awaited)
    assert state.players["A"].cards == 1


def test_no_event_comes_twice():
    refused = refusal(position("end day", "skip", event="moved-monk"), "event moved-monk")
    assert refused.reason == Reason.EVENT_PLAYED
    assert len(refused.values["events"]) == 13


def test_reveals_are_kept_in_the_order_shown_and_players_may_show_the_same_colour():
    state = position("end day", "reveal B red, A red", players=2)
    state = after(state, "set day 3", "event moved-monk", "end day", "reveal A white, B blue")
    assert [p.revealed for p in state.players.values()] == [("red", "white"), ("red", "blue")]
    assert state.phase == "event"


def test_a_skipped_reveal_records_nothing():
    made = step(position("end day"), "skip")
    assert made.after == made.before._replace(phase="event")
