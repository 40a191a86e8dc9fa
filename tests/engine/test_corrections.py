"""`set` and `end day`: the board is right."""

import pytest

from rose_companion.engine.refusals import Reason
from rose_companion.engine.state import State
from tests.support.games import after, changes, position, refusal, step, suspicions

MOMENTS = {
    "setup": lambda: after(State(), "player A Ann", "player B Ben"),
    "event": lambda: position(event=None),
    "move": position,
    "again": lambda: position("adso pigsty", event="card-twice"),
    "reveal": lambda: position("end day"),
    "verdict": lambda: position("set day 7"),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_correction_changes_one_thing_at_any_point(moment):
    state = MOMENTS[moment]()
    assert state.phase == moment
    expected = {
        "set suspicion red 999": state._replace(suspicion={**state.suspicion, "red": 999}),
        "set clues red 0": state._replace(clues={**state.clues, "red": 0}),
        "set held B 2": state.with_player("B", held=2),
        "set cards B 4": state.with_player("B", cards=4),
        "set revealed B red blue": state.with_player("B", revealed=("red", "blue")),
        "set turn B": state._replace(turn="B"),
        "place red gate": state._replace(figures={**state.figures, "red": "gate"}),
        "tiles gate none": state._replace(tiles={**state.tiles, "gate": ()}),
        "rule ties-skip": state._replace(house_rules={"ties-skip"}),
    }
    assert {line: after(state, line) for line in expected} == expected


@pytest.mark.parametrize("moment", ["setup", "event", "move", "again", "reveal"])
def test_setting_the_clock_keeps_the_event_and_what_is_awaited(moment):
    state = MOMENTS[moment]()
    assert after(state, "set day 6", "set hour 23") == state._replace(day=6, time=23)


@pytest.mark.parametrize(
    "line",
    [
        *("set suspicion red 1000", "set clues red 1000", "set held A 1000", "set cards A 1000"),
        *("set hour 24", "set day 0", "set day 8"),
    ],
)
def test_a_number_just_out_of_range_is_refused(line):
    assert refusal(position(), line).reason == Reason.OUT_OF_RANGE


def test_a_correction_says_what_it_replaced():
    (noted,) = step(position(), "set clues red 7").effects
    assert (noted.field, noted.subject, noted.before, noted.after) == ("clues", "red", 5, 7)


@pytest.mark.parametrize("moment", MOMENTS)
def test_day_seven_goes_straight_to_the_verdict_and_converts_nothing(moment):
    before = after(MOMENTS[moment](), "set suspicion red 20")
    state = after(before, "set day 7")
    assert (state.phase, state.day, state.hour, state.event) == ("verdict", 7, 0, None)
    assert (state.suspicion, state.clues) == (before.suspicion, before.clues)
    assert state.players == before.players
    assert refusal(state, "player D Dee").reason == Reason.TOO_LATE_TO_JOIN


def test_day_seven_clears_the_hour():
    assert position("set hour 14", "set day 7").hour == 0


def test_going_back_from_the_verdict_awaits_an_event_and_forgets_a_half_used_card():
    state = after(MOMENTS["again"](), "set day 7", "set day 6")
    assert (state.phase, state.day) == ("event", 6)
    assert after(state, "event moved-monk", "tiles gate none", "red gate 2").hour == 2


def test_going_back_from_the_verdict_still_needs_the_figures():
    state = after(MOMENTS["setup"](), "set day 7", "set day 2")
    assert refusal(state, "event moved-monk").reason == Reason.FIGURES_UNPLACED


def test_a_replaced_event_holds_from_its_line_on_and_frees_the_old_one():
    state = position("tiles library none", "red library 1", event="moved-monk")
    state = after(state, "set event library-clues", "blue library 1")
    assert changes(state.clues, 5) == {"red": 1, "blue": 2}
    state = after(state, "end day", "skip")
    assert after(state, "event moved-monk").event == "moved-monk"
    assert refusal(state, "event library-clues").reason == Reason.EVENT_PLAYED


def test_played_events_add_up_and_cannot_become_todays():
    state = position("set played card-twice", "set played moved-monk library-clues")
    for event in ("card-twice", "moved-monk", "library-clues"):
        assert refusal(state, f"set event {event}").reason == Reason.EVENT_PLAYED


def test_set_revealed_replaces_all_that_was_shown():
    state = position("set revealed A blue red white", "set revealed A grey")
    assert state.players["A"].revealed == ("grey",)
    assert after(state, "set revealed A none").players["A"].revealed == ()


@pytest.mark.parametrize(("turn", "taker"), [("A", "C"), ("B", "A"), ("C", "B")])
def test_end_day_gives_the_card_to_the_seat_before_the_one_to_move(turn, taker):
    state = position(f"set turn {turn}", "end day")
    assert [seat for seat, player in state.players.items() if player.cards] == [taker]
    assert state.turn == turn


def test_end_day_converts_as_usual_but_is_no_turn():
    state = position(*suspicions(6, 5, 4, 3, 2, 1), "end day", event="most-suspicious")
    assert list(state.clues.values()) == [10, 9, 8, 7, 6, 5]
    assert (state.day, state.hour, state.phase) == (2, 0, "reveal")
