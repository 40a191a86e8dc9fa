"""Games kept by each day's scores, or by their result."""

import pytest

from rose_companion.engine.effects import DayEnded
from rose_companion.engine.entries import Guess, Identity, Join, Reveal, SwitchRule, TurnUp
from rose_companion.engine.state import Phase, State
from rose_companion.record.writer import write_entry
from tests.support.games import PLACES, after, by_days, opening, position, suspicions
from tools.driving.games import random_game


@pytest.mark.parametrize("seed", range(6))
def test_each_days_scores_give_the_result_that_every_move_gives(seed):
    steps = random_game(seed, 2 + seed % 4, ["ties-skip"] * (seed % 2))
    state = steps[0].before
    for made in steps:
        if isinstance(made.entry, Join | SwitchRule | TurnUp | Reveal | Guess | Identity):
            state = after(
                state, *["track days"] * state.has_enough_players, write_entry(made.entry)
            )
        elif ended := made.find(DayEnded):
            clues = (f"set clues {monk} {count}" for monk, count in ended.dusk.clues.items())
            scores = suspicions(*ended.dusk.suspicion.values())
            state = after(state, *scores, *clues, f"end day {ended.seat}")
    assert state.result == steps[-1].after.result


def test_back_at_moves_the_figures_are_awaited_and_then_the_event_unless_there_is_one():
    for event, awaited in (([], Phase.EVENT), (["event moved-monk"], Phase.MOVE)):
        state = after(State(), *by_days(), *event, "track moves")
        assert state.phase == Phase.SETUP
        assert after(state, PLACES).phase == awaited


def test_a_switch_forgets_the_board_but_a_repeated_one_does_not():
    state = position("tiles gate red2")
    assert after(state, "track moves") == state
    back = after(state, "track days", "track moves")
    assert (back.figures, back.tiles) == (State().figures, State().tiles)


def test_a_switch_keeps_a_reveal_that_is_due():
    state = position("end day", "track days")
    assert (state.phase, after(state, "skip").phase) == (Phase.REVEAL, Phase.DAY)
    assert after(state, "track moves", "skip").phase == Phase.SETUP


def test_a_switch_passes_up_a_second_use():
    state = position("set hour 22", "william pigsty", "track days", event="card-twice")
    assert (state.day, state.players["A"].cards, state.first_use) == (2, 1, None)


def test_the_card_may_go_to_any_seat_while_moves_are_entered_too():
    state = position("end day B")
    assert (state.players["B"].cards, state.turn) == (1, "C")


def test_a_player_may_still_sit_down_before_the_first_day_is_over():
    assert len(after(State(), *by_days(2), "player C Cho").players) == 3


def test_a_meeting_converts_and_the_day_goes_on():
    state = after(State(), *by_days(), "set suspicion red 14", "convert now")
    assert (state.day, state.phase, state.clues["red"], state.clues["blue"]) == (1, "day", 10, 9)
    assert state.suspicion["red"] == 10


@pytest.mark.parametrize(
    "lines", [opening(None)[:3], opening(), [*opening(), "end day"], [*by_days(), "set day 7"]]
)
@pytest.mark.parametrize(
    "result",
    [
        "result C 0, A 31 blue, B 0",
        "result Ann 31 b Ben 0 小美 0",
        "結果 A 31 藍色，B 0，C 0",
        "result A blue 31 B 0 C 0",
    ],
)
def test_a_result_ends_the_game_wherever_it_stands(lines, result):
    state = after(State(), *lines, result)
    assert state.result == ((("A", 31, "blue"), ("B", 0, None), ("C", 0, None)), ("B", "C"))
