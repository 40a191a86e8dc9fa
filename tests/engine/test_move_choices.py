"""The moves that the questions lead to are exactly those that the engine accepts."""

import itertools
import random
from dataclasses import replace
from functools import partial

import pytest

from rose_companion.engine.choices import move_flow
from rose_companion.engine.entries import Move, Tiles
from rose_companion.engine.events import EVENTS
from rose_companion.engine.game import apply, apply_all
from rose_companion.engine.pieces import BUILDINGS, FIGURES, MONKS, Tile
from rose_companion.engine.refusals import Refusal
from rose_companion.engine.walker import walk
from tests.support.flows import every_outcome
from tests.support.games import position
from tools.driving.games import random_game

pytestmark = pytest.mark.slow
GIVES = [(), *zip(MONKS), *itertools.product(MONKS, repeat=2), MONKS[:3]]
BOARD = (
    *(f"tiles {building} white2 blue5" for building in BUILDINGS),
    *("tiles gate red3 red6", "tiles kitchen red4 red4", "tiles pigsty none"),
    *("place blue gate", "set held A 2"),
)


def accepted(state, moves):
    """The canonical form of each move that the engine takes."""
    found = set()
    for move in moves:
        try:
            found.add(apply(state, move).entry)
        except Refusal:
            continue
    return found


def by_brute_force(state, figure, building):
    """Every mix of the other parts at no cost, then every cost for the mixes that passed."""
    there = state.monks_in(building)
    named = (*there, *[monk for monk in MONKS if monk not in there][:1])
    signings = [
        tuple((monk, sign) for monk, sign in zip(named, signs, strict=True) if sign)
        for signs in itertools.product((0, 1, -1), repeat=len(named))
    ]
    again = state.phase == "again"
    hours = 0 if figure in MONKS and not again else None
    gives = GIVES if state.event in ("beside-william", "william-allocates") else GIVES[:2]
    bare = accepted(
        state,
        (
            Move(figure, building, hours, signing, None, take, 0, give, again)
            for signing, take, give in itertools.product(signings, (None, *range(2, 7)), gives)
        ),
    )
    costs = list(itertools.product((None, *range(7)), range(7)))
    return accepted(state, (replace(m, hours=h, spend=s) for m in bare for h, s in costs))


def offered(state, figure, building):
    outcomes = every_outcome(partial(move_flow, state), (figure, building))
    return {apply(state, move).entry for (move,) in outcomes}


def can_move(state, figure, building):
    """Whether some way to finish this move is accepted."""
    again, is_monk = state.phase == "again", figure in MONKS
    takes = (None, *(tile.value for tile in state.tiles[building][:1]))
    moves = (
        Move(figure, building, hours, (), None if is_monk else 1, take, 0, give, again)
        for hours, take, give in itertools.product((None, 0), takes, GIVES[:2])
    )
    return any(accepted(state, [move]) for move in moves)


def check_routes(state):
    routes = {f: walk(move_flow(state), [f]).answers for f in walk(move_flow(state), []).answers}
    assert all(routes.values())
    pairs = [(figure, building) for figure in routes for building in routes[figure]]
    assert pairs == [p for p in itertools.product(FIGURES, BUILDINGS) if can_move(state, *p)]
    return pairs


def check_parts(state, figure, building):
    assert offered(state, figure, building) == by_brute_force(state, figure, building) != set()


@pytest.mark.parametrize("event", EVENTS)
def test_under_each_event(event):
    state = position(*BOARD, event=event)
    check_routes(state)
    for pair in [("red", "gate"), ("red", "kitchen"), ("william", "gate"), ("adso", "kitchen")]:
        check_parts(state, *pair)


@pytest.mark.parametrize(
    "rules", [["any-figure"], ["one-direction"], ["any-figure", "one-direction"]], ids="+".join
)
def test_under_the_house_rules_that_change_what_is_legal(rules):
    state = position(*BOARD, "set held A 9", *(f"rule {rule}" for rule in rules))
    check_routes(state)
    for pair in itertools.product(("red", "william", "adso"), ("gate", "pigsty")):
        check_parts(state, *pair)


@pytest.mark.parametrize(
    "lines",
    [
        ["white gate 2"],
        ["adso pigsty"],
        ["william pigsty"],
        ["rule any-figure", "white gate 2"],
        ["rule any-figure", "adso gate 2 +"],
        ["rule any-figure", "adso pigsty"],
        ["rule any-figure", "william gate 2 +", "rule any-figure off"],
        ["white gate 2", "place white pigsty"],
    ],
    ids="; ".join,
)
def test_for_a_second_use(lines):
    state = position(*BOARD, *lines, event="card-twice")
    for figure, building in check_routes(state):
        if building in ("gate", "pigsty"):
            check_parts(state, figure, building)


@pytest.mark.parametrize("seed", range(12))
def test_in_positions_from_random_games(seed):
    rng = random.Random(seed)
    steps = random_game(seed, 2 + seed % 4, rng.sample(["any-figure", "one-direction"], seed % 3))
    for step in rng.sample([step for step in steps if isinstance(step.entry, Move)], 4):
        check_parts(step.before, *rng.choice(check_routes(step.before)))
        assert step.entry in offered(step.before, step.entry.figure, step.entry.building)


def test_unknown_tiles_are_asked_for_and_entered_before_the_move():
    state = position()
    outcomes = list(every_outcome(partial(move_flow, state), ("red", "gate", 3)))
    assert all(apply_all(state, outcome)[-1].after.turn == "B" for outcome in outcomes)
    assert len({tiles for tiles, _ in outcomes}) == 1 + 30 + 30 * 30
    both = Tiles("gate", (Tile("red", 3), Tile("red", 6)))
    assert {move.take for tiles, move in outcomes if tiles == both} == {3, 6}


def test_an_investigator_does_not_ask_for_tiles():
    outcomes = every_outcome(partial(move_flow, position()), ("adso", "pigsty"))
    assert list(outcomes) == [(Move("adso", "pigsty"),)]


@pytest.mark.parametrize("answers", [["red", "stable"], ["red", "gate", 6], ["adso", "gate", 1]])
def test_an_illegal_answer_is_refused_at_once(answers):
    with pytest.raises(Refusal):
        walk(move_flow(position()), answers)
