"""Moving a monk, William and Adso, and paying for it."""

import pytest

from rose_companion.engine.effects import Moved, TileTaken, TimePassed, TrackChanged
from rose_companion.engine.pieces import Tile
from rose_companion.engine.refusals import Reason
from rose_companion.record.writer import write_entry
from tests.support.games import after, changes, position, refusal, step


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_turn_goes_clockwise_and_comes_round(players):
    state, seats = position(players=players), ""
    for building in ("pigsty", "chapter") * 3:
        seats += state.turn
        state = after(state, f"adso {building}")
    assert seats == ("ABCDE"[:players] * 3)[:6]


def test_a_monk_takes_the_tile_of_his_colour_and_loses_its_value():
    made = step(position("tiles gate red4 blue2"), "red gate 3")
    assert changes(made.after.suspicion, 10) == {"red": -4}
    assert made.after.players["A"].held == 1
    assert made.after.tiles["gate"] == (Tile("blue", 2),)
    assert made.effects == (
        TimePassed(before=0, hours=3, spent=0, after=3, rule="time"),
        Moved("red", "stable", "gate", rule="turn"),
        TrackChanged("suspicion", "red", before=10, terms=(-4,), after=6, rule="monk-move"),
        TileTaken("A", Tile("red", 4), "gate", was_last=False, rule="monk-move"),
    )


def test_a_monk_without_a_tile_gains_the_sum_and_the_tiles_stay():
    made = step(position("tiles gate white5 blue2"), "red gate 1")
    assert made.find_all(TrackChanged) == [
        TrackChanged("suspicion", "red", 10, (5, 2), 17, "monk-move")
    ]
    assert made.after.tiles == made.before.tiles
    assert made.after.players["A"].held == 0


@pytest.mark.parametrize(("take", "left"), [(3, 6), (6, 3)])
def test_the_player_chooses_between_two_tiles_of_the_colour(take, left):
    state = position("tiles gate red3 red6", f"red gate 1 take {take}")
    assert (state.suspicion["red"], state.tiles["gate"]) == (10 - take, (Tile("red", left),))


def test_two_equal_tiles_need_no_choice_and_only_one_is_taken():
    state = position("tiles gate red3 red3", "red gate 1")
    assert (state.suspicion["red"], state.tiles["gate"]) == (7, (Tile("red", 3),))


def test_taking_the_last_tile_makes_the_building_unknown_to_the_next_monk():
    made = step(position("tiles gate red3"), "red gate 1")
    assert made.find(TileTaken).was_last
    assert refusal(made.after, "blue gate 1").reason == Reason.TILES_UNKNOWN


def test_a_building_without_tiles_changes_nothing():
    state = position("tiles gate none", "red gate 1")
    assert (changes(state.suspicion, 10), state.tiles["gate"]) == ({}, ())


def test_suspicion_stops_at_zero_and_the_effect_keeps_the_whole_sum():
    made = step(position("set suspicion red 3", "tiles gate red6"), "red gate 1")
    assert made.find(TrackChanged) == TrackChanged("suspicion", "red", 3, (-6,), 0, "monk-move")


def test_clues_stop_at_zero():
    assert position("set clues black 2", "william gate black-").clues["black"] == 0


def test_neither_track_has_a_top():
    state = position("set suspicion black 999", "set clues black 999")
    state = after(state, "adso gate +", "william gate +")
    assert (state.suspicion["black"], state.clues["black"]) == (1004, 1002)


def test_adso_moves_each_monks_suspicion_by_five_for_no_time():
    made = step(position("place red gate"), "adso gate red+ black-")
    assert changes(made.after.suspicion, 10) == {"red": 5, "black": -5}
    assert (changes(made.after.clues, 5), made.after.hour) == ({}, 0)
    assert {effect.rule for effect in made.find_all(TrackChanged)} == {"adso"}


def test_william_moves_each_monks_clues_by_three_for_five_hours():
    made = step(position("place red gate"), "william gate red+ black-")
    assert changes(made.after.clues, 5) == {"red": 3, "black": -3}
    assert (changes(made.after.suspicion, 10), made.after.hour) == ({}, 5)
    assert {effect.rule for effect in made.find_all(TrackChanged)} == {"william"}


@pytest.mark.parametrize("figure", ["william", "adso"])
def test_the_investigators_take_no_tiles(figure):
    made = step(position("tiles pigsty red4 blue2"), f"{figure} pigsty")
    assert (made.after.tiles, made.after.players) == (made.before.tiles, made.before.players)


def test_a_monk_who_joins_an_investigator_is_not_investigated():
    state = position("tiles kitchen none", "tiles dormitory none")
    state = after(state, "red kitchen 0", "blue dormitory 0")
    assert (changes(state.suspicion, 10), changes(state.clues, 5)) == ({}, {})


def test_a_tile_takes_one_hour_off_the_card():
    state = position("set hour 22", "set held A 3", "tiles gate none")
    made = step(state, "red gate 2 spend 1")
    assert made.find(TimePassed) == TimePassed(before=22, hours=2, spent=1, after=23)
    assert (made.after.day, made.after.hour, made.after.players["A"].held) == (1, 23, 2)


def test_tiles_may_pay_for_all_of_williams_hours_early_in_the_day():
    state = position("set held A 5", "william pigsty spend 5")
    assert (state.hour, state.players["A"].held) == (0, 0)


def test_a_tile_cannot_pay_for_the_move_that_wins_it():
    refused = refusal(position("set held A 1", "tiles gate red4"), "red gate 3 spend 2")
    assert (refused.reason, refused.values["held"]) == (Reason.SPEND_MORE_THAN_HELD, 1)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("red gate 3 spend 0", "red gate 3"),
        ("red gate 3 take 4", "red gate 3"),
        ("william gate black+ give red red", "william gate black+ give red"),
        ("adso gate -", "adso gate black-"),
        ("adso pigsty +", "adso pigsty"),
    ],
)
def test_a_needless_part_is_accepted_and_not_written(typed, written):
    state = position("tiles gate red4 blue2", event="william-allocates")
    assert step(state, typed) == step(state, written)
    assert write_entry(step(state, typed).entry) == written
