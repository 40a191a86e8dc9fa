"""Outside moves too, the questions lead to exactly the entries that the engine accepts."""

import contextlib
import itertools
from functools import partial

import pytest

from rose_companion.engine import choices, correction_choices
from rose_companion.engine.entries import (
    Correct,
    Guess,
    Identity,
    Place,
    Reveal,
    SwitchRule,
    Tiles,
    TurnUp,
)
from rose_companion.engine.events import EVENTS
from rose_companion.engine.game import apply, apply_all
from rose_companion.engine.pieces import BUILDINGS, FIGURES, MONKS, SEATS, Tile
from rose_companion.engine.refusals import Refusal
from rose_companion.engine.state import State
from rose_companion.engine.walker import walk
from tests.support.flows import every_outcome
from tests.support.games import PLACES, after, position

pytestmark = pytest.mark.slow
TILES = [Tile(monk, value) for monk in MONKS for value in range(1, 8)]
PILES = [(), *zip(TILES), *itertools.product(TILES, repeat=2), tuple(TILES[1:4])]
SHOWN = ("set revealed A red blue", "set revealed B white")
MOMENTS = {
    "nobody seated": State,
    "one player": lambda: after(State(), "player A Ann"),
    "event": lambda: position(event=None, players=5),
    "move": lambda: position("set played moved-monk", "set clues red 990", players=2),
    "again": lambda: position("set hour 23", "william pigsty", event="card-twice"),
    "reveal": lambda: position("end day"),
    "verdict": lambda: position("set day 7"),
}


def accepted(state, entries):
    found = set()
    for entry in entries:
        with contextlib.suppress(Refusal):
            found.add(apply(state, entry).entry)
    assert found
    return found


def offered(flow, subject, *answers):
    return {entry for (entry,) in every_outcome(partial(flow, subject), answers)}


def colourings(seats, colours=MONKS):
    for chosen in itertools.product(colours, repeat=len(seats)):
        yield tuple((seat, monk) for seat, monk in zip(seats, chosen, strict=True) if monk)


@pytest.mark.parametrize("lines", [[], ["set played card-twice", "event moved-monk", "end day"]])
def test_events(lines):
    state = position("set day 2", *lines, event=None)
    assert offered(choices.event_flow, state) == accepted(state, map(TurnUp, [*EVENTS, "none"]))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_reveals(players):
    state = position(*SHOWN, "end day", players=players)
    candidates = map(Reveal, colourings(state.players, (None, *MONKS)))
    assert offered(choices.reveal_flow, state) == accepted(state, candidates)


def test_refills():
    candidates = (Tiles("gate", pile) for pile in PILES)
    assert offered(choices.refill_flow, "gate") == accepted(State(), candidates)


def test_corrected_tiles_may_also_be_unknown():
    candidates = (Tiles("gate", pile) for pile in (None, *PILES))
    assert offered(correction_choices.tiles_flow, State(), "gate") == accepted(State(), candidates)
    assert walk(correction_choices.tiles_flow(State()), []).answers == BUILDINGS


def test_set_up_offers_each_unplaced_figure_a_building_of_its_own():
    state = after(State(), PLACES.removesuffix(", william kitchen, adso dormitory"))
    free = [building for building in BUILDINGS if not state.figures_in(building)]
    places = (Place((("william", a), ("adso", b))) for a, b in itertools.permutations(free, 2))
    assert offered(choices.figures_flow, state) == accepted(state, places)


def test_set_up_asks_for_unknown_tiles_until_the_answers_stop():
    state = position("tiles library none", event=None)
    entries = walk(choices.first_tiles_flow(state), ["red", 4, "none", "none", None])
    assert entries == (Tiles("church", (Tile("red", 4),)), Tiles("scriptorium", ()))


def test_any_figure_can_be_placed_anywhere():
    places = (Place((pair,)) for pair in itertools.product(FIGURES, BUILDINGS))
    assert offered(correction_choices.place_flow, position()) == accepted(position(), places)


def test_house_rules():
    rules = ("any-figure", "one-direction", "ties-skip", "carry-time")
    switches = (SwitchRule(rule, on) for rule in rules for on in (True, False))
    assert offered(correction_choices.rule_flow, position()) == accepted(position(), switches)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_guesses(players):
    state = position(*SHOWN, "set day 7", players=players)
    made = list(colourings(state.players, (None, *MONKS)))
    candidates = (Guess(seat, guesses) for seat in SEATS for guesses in made)
    assert offered(correction_choices.guess_flow, state) == accepted(state, candidates)


def test_guesses_are_not_asked_for_before_the_verdict():
    with pytest.raises(Refusal):
        walk(correction_choices.guess_flow(position()), [])


@pytest.mark.parametrize(
    ("players", "lines"),
    [(2, []), (2, ["guess A: B red"]), (3, ["guess A: B red", "guess C: A grey, B black"])],
)
def test_the_verdict_reaches_every_result_that_leaves_the_entered_guesses_standing(players, lines):
    state = position(*SHOWN, "set day 7", *lines, players=players)
    outcomes = every_outcome(partial(choices.verdict_flow, state))
    reached = {apply_all(state, outcome)[-1].after.result for outcome in outcomes}

    possible = set()
    for identity in accepted(state, map(Identity, colourings(state.players))):
        each = (right_guesses_added(state, seat, identity) for seat in state.players)
        for guesses in itertools.product(*each):
            possible.add(apply_all(state, (*guesses, identity))[-1].after.result)
    assert reached == possible


def right_guesses_added(state, seat, identity):
    """Wrong guesses need no trying: they score as missing ones do."""
    made = state.guesses.get(seat, {})
    others = [pair for pair in identity.monks if pair[0] not in made]
    extras = (e for count in range(len(others) + 1) for e in itertools.combinations(others, count))
    return accepted(state, (Guess(seat, (*made.items(), *extra)) for extra in extras))


@pytest.mark.parametrize("moment", MOMENTS)
def test_corrections(moment):
    """Only numbers near the present one are offered, and played events one new one at a time."""
    state = MOMENTS[moment]()
    near = {"suspicion": state.suspicion, "clues": state.clues}
    for field in ("held", "cards"):
        near[field] = {seat: getattr(state.players.get(seat), field, 0) for seat in SEATS}
    shown = [c for count in range(5) for c in itertools.product(MONKS, repeat=count)]
    candidates = [
        *(
            Correct(field, number, subject)
            for field, values in near.items()
            for subject, now in values.items()
            for number in range(now - 40, now + 41)
        ),
        *(Correct(field, number) for field in ("hour", "day") for number in range(-1, 30)),
        *(Correct("turn", seat) for seat in SEATS),
        *(Correct("event", event) for event in [*EVENTS, "none"]),
        *(Correct("played", (e,)) for e in EVENTS.keys() - state.earlier_events - {state.event}),
        *(Correct("revealed", colours, seat) for seat in SEATS for colours in shown),
    ]
    assert offered(correction_choices.set_flow, state) == accepted(state, candidates)
