"""Players, figures and tiles before the first event."""

import pytest

from rose_companion.engine.entries import Join
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import Tile
from rose_companion.engine.refusals import Reason, Refusal
from rose_companion.engine.state import State
from tests.support.games import PLACES, after, position, refusal


def test_every_monk_starts_at_ten_suspicion_and_five_clues_at_every_player_count():
    monks = ("white", "grey", "black", "blue", "red", "orange")
    for players in (2, 3, 4, 5):
        state = position(players=players)
        assert state.suspicion == dict.fromkeys(monks, 10)
        assert state.clues == dict.fromkeys(monks, 5)
        assert (state.day, state.hour, state.turn, state.phase) == (1, 0, "A", "move")


def test_all_fourteen_buildings_start_with_unknown_tiles():
    assert list(State().tiles.values()) == [None] * 14


@pytest.mark.parametrize("at", [0, 1, 2])
def test_set_up_is_over_once_two_players_and_eight_figures_are_there(at):
    lines = ["player A Ann", "player B Ben"]
    lines.insert(at, PLACES)
    assert after(State(), *lines[:-1]).phase == "setup"
    assert after(State(), *lines).phase == "event"


def test_a_player_may_still_join_while_the_first_event_is_awaited():
    assert list(position("player C Cy", event=None, players=2).players) == ["A", "B", "C"]


def test_the_refusal_names_the_figures_still_to_place():
    state = after(State(), "player A Ann", "player B Ben", PLACES.removesuffix(", adso dormitory"))
    assert refusal(state, "event moved-monk").values == {"figures": ("adso",)}


@pytest.mark.parametrize("name", ["x", "x" * 40, "美" * 40, "No. #1", "Ann  Lee", "👩‍👩‍👧"])
def test_a_name_is_kept_as_typed(name):
    assert after(State(), f"player A {name}").names == {"A": name}


@pytest.mark.parametrize("name", ["Ann", "ANN", "Ａｎｎ"])
def test_no_two_names_are_alike(name):
    assert refusal(after(State(), "player A Ann"), f"player B {name}").reason == Reason.NAME_TAKEN


@pytest.mark.parametrize("control", ["\0", "\t", "\x1b", "\x7f", "\x9b", "\u2028", "\u202e"])
def test_a_name_holds_no_control_character(control):
    with pytest.raises(Refusal) as caught:
        apply(State(), Join("A", f"a{control}b"))
    assert caught.value.reason == Reason.NAME_CHARACTERS


def test_placing_figures_has_no_effect_even_together_and_in_mid_game():
    before = position("tiles gate red4 blue2", event="crowded-building")
    state = after(before, "place red gate, william gate")
    assert state.figures_in("gate") == ("black", "red", "william")
    assert state._replace(figures=before.figures) == before


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("red2 blue6", (Tile("red", 2), Tile("blue", 6))),
        ("red4 red4", (Tile("red", 4), Tile("red", 4))),
        ("red4", (Tile("red", 4),)),
        ("none", ()),
        ("unknown", None),
    ],
)
def test_a_tiles_line_replaces_what_lay_there(typed, tiles):
    assert position("tiles gate white3 grey3", f"tiles gate {typed}").tiles["gate"] == tiles


def test_the_supply_is_never_checked():
    state = position(*(f"tiles {building} red6 red6" for building in State().tiles))
    assert set(state.tiles.values()) == {(Tile("red", 6), Tile("red", 6))}
