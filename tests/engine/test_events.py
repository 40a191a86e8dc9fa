"""Thirteen of the events. `card-twice` has a file of its own."""

import pytest

from rose_companion.engine.effects import Converted, TileReturned, TrackChanged
from rose_companion.engine.events import EVENTS
from rose_companion.engine.pieces import BUILDINGS
from rose_companion.engine.refusals import Reason
from tests.support.games import RULE_IDS, after, changes, position, refusal, step, suspicions


def under(event, *lines):
    """No building has tiles, so that only the event changes anything."""
    return position(*(f"tiles {building} none" for building in BUILDINGS), *lines, event=event)


def test_there_are_fourteen_events():
    assert len(RULE_IDS & EVENTS.keys()) == len(EVENTS) == 14


@pytest.mark.parametrize(
    ("event", "lines", "gained"),
    [
        ("empty-building", ["red pigsty 1"], {"red": -1}),
        ("empty-building", ["tiles pigsty red2 blue2", "red pigsty 1"], {"red": -1}),
        ("empty-building", ["red gate 1"], {}),
        ("empty-building", ["red kitchen 1"], {}),
        ("empty-building", ["red dormitory 1"], {}),
        ("empty-building", ["william pigsty"], {}),
        ("empty-building", ["set clues red 0", "red pigsty 1"], {"red": -5}),
        ("crowded-building", ["red gate 1"], {"red": 1, "black": 1}),
        ("crowded-building", ["place blue gate", "red gate 1"], {"red": 1, "black": 1, "blue": 1}),
        ("crowded-building", ["red pigsty 1"], {}),
        ("crowded-building", ["red kitchen 1"], {}),
        ("crowded-building", ["place blue gate", "adso gate +"], {}),
        ("beside-william", ["red kitchen 1 give orange"], {"orange": 2}),
        ("beside-william", ["red kitchen 1 give red"], {"red": 2}),
        ("beside-william", ["red kitchen 1 give red red"], {"red": 2}),
        ("beside-william", ["red kitchen 1 give red white"], {"red": 1, "white": 1}),
        ("beside-william", ["red dormitory 1"], {}),
        ("beside-william", ["adso kitchen"], {}),
        ("beside-william", ["william gate +"], {"black": 3}),
        ("library-clues", ["red library 1"], {"red": 2}),
        ("library-clues", ["grey gate 1"], {}),
        ("library-clues", ["adso library +"], {}),
        ("moved-monk", ["red gate 0"], {"red": 1}),
        ("moved-monk", ["adso gate +"], {}),
        ("moved-monk", ["william pigsty"], {}),
        ("william-allocates", ["william pigsty give blue"], {"blue": 2}),
        ("william-allocates", ["william gate + give blue black"], {"blue": 1, "black": 4}),
        ("william-allocates", ["adso pigsty"], {}),
        ("william-allocates", ["red kitchen 1"], {}),
        ("double-investigators", ["william gate +"], {"black": 6}),
        ("double-investigators", ["william gate -"], {"black": -5}),
        ("most-suspicious", ["adso gate +"], {"black": 1}),
        ("most-suspicious", ["adso gate +", "red pigsty 0"], {"black": 2}),
        ("most-suspicious", ["adso gate +", "adso stable +"], {"black": 2, "red": 1}),
        ("william-meets-adso", ["red kitchen 1"], {}),
        ("william-meets-adso", ["place adso kitchen", "red kitchen 1"], {}),
        ("william-meets-adso", ["place adso kitchen", "adso pigsty"], {}),
    ],
    ids=str,
)
def test_the_clues_that_an_event_gives(event, lines, gained):
    assert changes(under(event, *lines).clues, 5) == gained


@pytest.mark.parametrize(
    ("event", "line"),
    [
        ("empty-building", "red pigsty 1"),
        ("crowded-building", "red gate 1"),
        ("beside-william", "red kitchen 1 give blue"),
        ("church-discard", "red church 1"),
        ("library-clues", "red library 1"),
        ("hours-as-suspicion", "red gate 1"),
        ("moved-monk", "red gate 1"),
        ("william-allocates", "william pigsty give blue"),
        ("double-conversion", "end day"),
        ("double-investigators", "adso gate +"),
        ("most-suspicious", "red gate 1"),
        ("william-meets-adso", "adso kitchen"),
    ],
)
def test_an_events_effect_comes_last_and_cites_it(event, line):
    assert step(under(event, "set held B 1"), line).effects[-1].rule == event


def test_an_event_ends_with_its_day():
    state = under("moved-monk", "end day", "skip", "event library-clues")
    assert after(state, "red gate 1").clues == state.clues


def test_no_time_tiles_forbids_spending_but_not_taking():
    state = under("no-time-tiles", "set held A 2", "tiles gate red4")
    refused = refusal(state, "red gate 3 spend 1")
    assert (refused.reason, refused.rule) == (Reason.SPENDING_FORBIDDEN, "no-time-tiles")
    assert after(state, "red gate 3 spend 0").players["A"].held == 3


@pytest.mark.parametrize(
    ("event", "line"),
    [("beside-william", "red kitchen 1"), ("william-allocates", "william pigsty")],
)
def test_handing_out_clues_is_compulsory(event, line):
    refused = refusal(under(event), line)
    assert (refused.reason, refused.rule) == (Reason.GIVE_MISSING, event)


def test_clues_are_handed_out_after_williams_own_effect_has_stopped_at_zero():
    state = under("william-allocates", "set clues black 1", "william gate - give black")
    assert state.clues["black"] == 2


def test_at_the_church_every_other_player_with_a_tile_returns_one():
    made = step(under("church-discard", "set held A 1", "set held B 3"), "red church 1")
    assert [player.held for player in made.after.players.values()] == [1, 2, 0]
    assert made.find_all(TileReturned) == [TileReturned("B", 3, 2, "church-discard")]


@pytest.mark.parametrize("line", ["red gate 1", "white gate 1", "william church +"])
def test_only_a_monk_entering_the_church_costs_tiles(line):
    assert under("church-discard", "set held B 3", line).players["B"].held == 3


def test_the_printed_hours_become_suspicion_whatever_was_spent():
    state = under("hours-as-suspicion", "set held A 2", "red gate 3 spend 2")
    assert (changes(state.suspicion, 10), state.hour) == ({"red": 3}, 1)


def test_the_hours_are_added_after_the_tile_has_stopped_suspicion_at_zero():
    made = step(under("hours-as-suspicion", "set suspicion red 2", "tiles gate red6"), "red gate 3")
    assert [(e.before, e.after) for e in made.find_all(TrackChanged)] == [(2, 0), (0, 3)]


def test_williams_hours_make_nobody_suspicious():
    assert changes(under("hours-as-suspicion", "william gate +").suspicion, 10) == {}


@pytest.mark.parametrize(
    ("suspicion", "earned"),
    [((6, 5, 4, 3, 2, 1), [10, 8, 6, 4, 2, 0]), ((6, 5, 5, 3, 2, 1), [10, 8, 8, 6, 4, 2])],
)
def test_double_conversion_doubles_the_awards(suspicion, earned):
    state = under("double-conversion", *suspicions(*suspicion), "end day")
    assert [clues - 5 for clues in state.clues.values()] == earned


def test_doubled_adso_moves_suspicion_by_ten():
    state = under("double-investigators", "place red gate", "adso gate red+ black-")
    assert changes(state.suspicion, 10) == {"red": 10, "black": -10}


def test_all_six_monks_gain_a_clue_when_all_are_most_suspicious():
    assert set(under("most-suspicious", "adso pigsty").clues.values()) == {6}


def test_the_most_suspicious_gains_on_the_days_last_turn_before_suspicion_is_reset():
    state = under("most-suspicious", "set suspicion red 11", "set hour 23", "william pigsty")
    assert (state.clues["red"], state.clues["blue"]) == (5 + 1 + 5, 5 + 4)


def test_adso_meeting_william_converts_after_his_own_effect_and_the_day_goes_on():
    state = under("william-meets-adso", "place red kitchen", "set hour 9", "adso kitchen red-")
    assert changes(state.clues, 10) == {"red": -1}
    assert changes(state.suspicion, 10) == {}
    assert (state.day, state.hour, state.phase, state.players["A"].cards) == (1, 9, "move", 0)


def test_william_meeting_adso_on_the_last_turn_converts_twice():
    state = under("william-meets-adso", *suspicions(6, 5, 4, 3, 2, 1), "set hour 23")
    made = step(state, "william dormitory")
    assert [e.rule for e in made.find_all(Converted)] == ["william-meets-adso", "day-end"]
    assert list(made.after.clues.values()) == [15, 14, 13, 12, 11, 10]
