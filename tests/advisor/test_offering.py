"""The plays that are offered, and their reasons."""

import random

import pytest

from rose_companion.advisor.counsel import Secret
from rose_companion.advisor.offering import recommend
from rose_companion.engine.cards import Card
from rose_companion.engine.day import unrevealed
from rose_companion.engine.game import apply
from rose_companion.text.reasons import reasons
from rose_companion.text.words import Words
from tests.advisor.positions import MIX, steps_of
from tools.driving.games import random_game


def recommend_for(steps, secret):
    return recommend(steps, secret, MIX, 0)


@pytest.mark.parametrize("seed", range(4))
def test_three_plays_differ_and_no_reason_is_given_for_all(seed):
    rng, game = random.Random(seed), random_game(seed, 2 + seed)
    turns = [at for at, step in enumerate(game, 1) if step.after.mover and not step.after.first_use]
    for steps in (game[:at] for at in rng.sample(turns, 8)):
        state = steps[-1].after
        secret = Secret(state.turn, unrevealed(state, state.turn)[0], (*rng.sample(MIX.cards, 3),))
        offered = recommend_for(steps, secret).explanations
        assert len({(each.suspicion, each.clues, each.clock) for each in offered}) == 3
        _, of_each = reasons(offered, state, Words("en"))
        sentences = [{s.strip(" .") for r in own for s in r.text.split(". ")} for own in of_each]
        assert all(sentences) and not set.intersection(*sentences)


def test_the_numbers_given_are_those_that_the_move_then_makes():
    steps = steps_of("tiles library red4 blue2", "set hour 15")
    for explanation in recommend_for(steps, Secret("A", "red", (Card("library", 3),))).explanations:
        after, (shift,) = apply(steps[-1].after, explanation.play.move).after, explanation.suspicion
        assert shift == (explanation.play.move.figure, 10, after.suspicion[shift.monk])
        assert (explanation.clock, explanation.held_tiles) == (
            (15, 18),
            (0, after.players["A"].held),
        )
        assert 0 < explanation.card_risk < 1


def test_unknown_tiles_are_named_with_the_chance_of_the_monks_own():
    found = recommend_for(steps_of(), Secret("A", "red", (Card("library", 3),)))
    assert found.unknown_tiles == ("library",)
    # Two tiles from 42, of which 7 are his.
    assert found.explanations[0].gambles[0].chance == pytest.approx(1 - 35 / 42 * 34 / 41)
