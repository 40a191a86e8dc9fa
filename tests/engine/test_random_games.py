"""What holds after every entry of every legal game."""

import copy
import itertools

import pytest

from rose_companion.engine.effects import (
    Converted,
    DayEnded,
    TileReturned,
    TileTaken,
    TimePassed,
    TrackChanged,
)
from rose_companion.engine.entries import Move, Skip, TurnUp
from rose_companion.engine.game import apply
from rose_companion.engine.state import State
from tests.support.games import RULE_IDS
from tools.driving.games import random_game

pytestmark = pytest.mark.slow
HOUSE_RULES = ("any-figure", "one-direction", "ties-skip", "carry-time")
MIXES = [mix for count in range(5) for mix in itertools.combinations(HOUSE_RULES, count)]
GAMES_A_MIX = 128


@pytest.mark.parametrize("mix", MIXES, ids=lambda mix: "+".join(mix) or "plain")
def test_random_games_keep_the_invariants(mix):
    events = set()
    for number in range(GAMES_A_MIX):
        steps = random_game(f"{mix} {number}", 2 + number % 4, mix)
        for step in steps:
            assert all(effect.rule in RULE_IDS for effect in step.effects)
            if isinstance(step.entry, Move | Skip):
                check_the_tracks_follow_the_effects(step)
                check_time_and_tiles(step, mix)
                check_the_turn(step)
            else:
                assert step.after.suspicion == step.before.suspicion
                assert step.after.clues == step.before.clues
        played = {step.entry.event for step in steps if isinstance(step.entry, TurnUp)}
        assert len(played) == 6
        events |= played
        check_the_result(steps)
    assert len(events) == 14


def check_the_tracks_follow_the_effects(step):
    suspicion, clues = dict(step.before.suspicion), dict(step.before.clues)
    for effect in step.effects:
        if isinstance(effect, TrackChanged):
            track = clues if effect.track == "clues" else suspicion
            assert effect.before == track[effect.monk]
            assert effect.after == max(0, effect.before + sum(effect.terms))
            track[effect.monk] = effect.after
        elif isinstance(effect, Converted):
            for row in effect.awards:
                assert (row.suspicion, row.clues_before) == (suspicion[row.monk], clues[row.monk])
                assert row.award == award(step.before, suspicion.values(), row.suspicion)
                assert row.clues_after == row.clues_before + row.award
                clues[row.monk] = row.clues_after
            assert len(effect.awards) == 6
            suspicion = dict.fromkeys(suspicion, 10)
    assert (suspicion, clues) == (step.after.suspicion, step.after.clues)


def award(state, values, value):
    above = [other for other in values if other > value]
    rank = len(above if "ties-skip" in state.house_rules else set(above))
    return (5 - rank) * (2 if state.event == "double-conversion" else 1)


def check_time_and_tiles(step, mix):
    before, after = step.before, step.after
    time, ended = before.time, False
    held = {seat: player.held for seat, player in before.players.items()}
    for effect in step.effects:
        if isinstance(effect, TimePassed):
            assert effect.before == time <= effect.after == time + effect.hours - effect.spent
            time = effect.after
            held[before.turn] -= effect.spent
            assert held[before.turn] >= 0
        elif isinstance(effect, TileTaken):
            assert effect.tile in before.tiles[effect.building]
            left = after.tiles[effect.building] or ()
            assert len(left) == len(before.tiles[effect.building]) - 1
            held[effect.seat] += 1
        elif isinstance(effect, TileReturned):
            held[effect.seat] -= 1
        ended |= isinstance(effect, DayEnded)
    assert held == {seat: player.held for seat, player in after.players.items()}
    assert min(held.values()) >= 0
    assert ended == (time >= 24 and after.phase != "again")
    assert after.day == before.day + ended
    if ended:
        time = time - 24 if "carry-time" in mix and before.day < 6 else 0
    assert after.hour == min(time, 24)


def check_the_turn(step):
    before, after = step.before, step.after
    seats = "".join(before.players) * 2
    assert after.turn == seats[seats.index(before.turn) + (after.phase != "again")]
    assert sum(player.cards for player in after.players.values()) == after.day - 1
    moved = {step.entry.figure: step.entry.building} if isinstance(step.entry, Move) else {}
    assert after.figures == {**before.figures, **moved}


def check_the_result(steps):
    state, monks = steps[-1].after, dict(steps[-1].entry.monks)
    guesses = [pair for step in steps[-1 - len(monks) : -1] for pair in step.entry.guesses]
    totals = {
        seat: state.clues[monk]
        + guesses.count((seat, monk)) * {2: 12, 3: 6, 4: 4, 5: 3}[len(monks)]
        + 2 * state.players[seat].cards
        for seat, monk in monks.items()
    }
    assert {line.seat: line.total for line in state.result.scores} == totals
    assert list(state.result.winners) == [s for s in totals if totals[s] == min(totals.values())]
    assert (state.phase, state.day, state.hour, state.event) == ("over", 7, 0, None)
    assert all(len(set(player.revealed)) == 3 for player in state.players.values())


def test_apply_never_changes_the_state_that_it_is_given():
    blank = copy.deepcopy(State())
    for seed, mix in enumerate(MIXES):
        state = State()
        for step in random_game(seed, 2 + seed % 4, mix):
            untouched = repr(state)
            made = apply(state, step.entry)
            assert repr(state) == untouched
            assert made == step
            state = made.after
    assert State() == blank


def test_a_seed_always_gives_the_same_game():
    assert random_game(7) == random_game(7) != random_game(8)
