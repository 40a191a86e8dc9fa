import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from rose_companion.advisor.bots.dealing import Dealer
from rose_companion.advisor.counsel import Secret
from rose_companion.engine.cards import Card, plays_of
from rose_companion.engine.day import unrevealed
from rose_companion.engine.entries import Skip, Tiles
from rose_companion.engine.events import EVENTS
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import BUILDINGS, MONKS
from rose_companion.engine.state import Phase
from rose_companion.engine.variants import HOUSE_RULES
from tests.advisor.positions import MIX, plays_for, steps_of
from tools.driving.games import random_game

SECRET = Secret("A", "red", (Card(), Card("red", 3), Card("library", 4)))


def played(state, move):
    """The engine's next state, with unknown tiles taken to be none."""
    if state.tiles[move.building] is None:
        state = apply(state, Tiles(move.building, ())).after
    return apply(state, move).after


@pytest.mark.parametrize("event", EVENTS)
def test_every_play_is_legal(event):
    rng = random.Random(event)
    rules = [rule for rule in HOUSE_RULES if rng.random() < 0.5]
    games = (random_game(seed, rng.randint(2, 5), rules) for seed in range(99))
    game = next(g for g in games if event in g[-1].after.earlier_events)
    moments = [at for at, step in enumerate(game) if step.after.event == event]
    for at in moments[:: 1 if event == "card-twice" else 3]:
        steps = [*game[: at + 1], apply(game[at].after, Tiles(rng.choice(BUILDINGS), None))]
        state = steps[-1].after
        hand = tuple(rng.sample(MIX.cards, rng.randint(1, 3)))
        if first := state.first_use:
            hand = (Card() if first.own_card else Card(first.building, 1),)
        secret = Secret(state.turn, unrevealed(state, state.turn)[0], hand)
        plays = plays_for(steps, secret)
        chances = [play.win_chance for play in plays]
        assert plays and not plays[0].is_close
        assert chances == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1
        for play in plays:
            after = played(state, play.move) if play.move else apply(state, Skip()).after
            if play.move:
                assert play.card in hand and play.card.allows(play.move.figure, play.move.building)
            if play.then:
                assert play.card.allows(play.then.figure, play.then.building)
                played(after, play.then)


def test_advice_is_the_same_whatever_the_others_hold():
    one, other = Dealer("ABC", MIX, 1), Dealer("ABC", MIX, 2)
    spare = [monk for monk in MONKS if monk not in one.monks.values()]
    other.monks = {"A": one.monks["A"], "B": spare[0], "C": spare[1]}
    other.hands["A"] = one.hands["A"]
    assert one.hands["B"] != other.hands["B"]
    record = ("william stable red-", "adso gate black+", "william church white+")
    advice = []
    for dealer in (one, other):
        steps = steps_of(*record)
        advice.append(plays_for(steps, dealer.secret("A", steps[-1].after)))
    assert advice[0] and advice[0] == advice[1]


def test_a_seed_gives_one_answer_in_any_process():
    code = (
        "from tests.advisor.test_search import *;"
        "print(plays_for(steps_of(event='card-twice'), SECRET, seed=5))"
    )
    answers = {
        subprocess.check_output(
            [sys.executable, "-c", code],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": order},
            text=True,
        ).strip()
        for order in "12"
    }
    steps = steps_of(event="card-twice")
    assert (
        answers
        == {str(plays_for(steps, SECRET, seed=5))}
        != {str(plays_for(steps, SECRET, seed=6))}
    )


def test_it_spends_tiles_to_avoid_the_event_card():
    steps = steps_of("set hour 22", "set held A 3")
    best = plays_for(steps, Secret("A", "red", (Card("blue", 3),)))[0]
    assert best.move.spend >= 2


def test_it_takes_a_win_that_no_guess_can_undo_and_calls_it_certain():
    clues = [f"set clues {monk} {21 if monk == 'red' else 30}" for monk in MONKS]
    steps = steps_of(*clues, "set day 6", "set hour 23", event="double-investigators")
    best = plays_for(steps, Secret("A", "red", (Card(),)))[0]
    assert (best.move.figure, best.move.directions) == ("william", (("red", -1),))
    assert best.win_chance == pytest.approx(1)


def test_clues_are_never_handed_to_the_own_monk():
    steps = steps_of("set day 6", event="william-allocates")
    gives = [p.move.give for p in plays_for(steps, Secret("A", "red", (Card(),)))]
    assert any(gives) and not any("red" in give for give in gives)


def test_a_second_use_can_be_passed_up():
    steps = steps_of("adso stable red+", event="card-twice")
    assert steps[-1].after.phase == Phase.AGAIN
    assert [p.move for p in plays_for(steps, Secret("A", "red", (Card("red", 1),)))] == [None]


def test_a_reveal_keeps_the_decoy_and_never_shows_the_own_monk():
    plays = plays_for(steps_of("william baths blue-", "end day"), SECRET)
    assert {play.reveal for play in plays} == set(MONKS) - {"red"}
    assert plays[-1].reveal == "blue"


def test_nothing_to_decide_gives_no_plays():
    crowded = steps_of("place " + ", ".join(f"{monk} gate" for monk in MONKS))
    assert not list(plays_of(crowded[-1].after, Card("gate", 0)))
    for steps, secret in (
        (crowded, Secret("A", "red", (Card("gate", 0),))),
        (crowded, Secret("A", "red", ())),
        (crowded, SECRET._replace(seat="B")),
        ([], SECRET),
    ):
        assert plays_for(steps, secret) == ()


@pytest.mark.parametrize("clues", [3, 93])
def test_a_game_that_is_won_or_lost_still_has_a_best_play(clues):
    others = [f"set clues {monk} 45" for monk in MONKS]
    steps = steps_of(*others, f"set clues red {clues}", "set day 6", "set hour 23")
    plays = plays_for(steps, Secret("A", "red", (Card("red", 3), Card())))
    assert round(plays[0].win_chance, 2) == (clues == 3) and plays[-1].behind > 1
    assert plays[0].move.figure in ("adso", "william")


def test_a_colour_is_guessed_for_the_rival_who_would_win_with_it():
    shown = ["set revealed B white grey black", "set revealed C white grey orange"]
    tracks = ["set clues red 20", "set clues blue 18", "set clues orange 40", "set clues black 18"]
    plays = plays_for(steps_of(*shown, *tracks, "set day 7"), Secret("A", "red", ()))
    assert dict(plays[0].guesses) == {"B": "blue", "C": "black"}
    possible, impossible = plays[:3], plays[3:]
    assert {tuple(monk for _, monk in play.guesses) for play in possible} == {
        ("blue", "black"),
        ("orange", "black"),
        ("orange", "blue"),
    }
    for group in (possible, impossible):
        assert [play.behind for play in group] == sorted(play.behind for play in group)
