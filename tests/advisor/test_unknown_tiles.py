"""Advice that does not ask for tiles must be right whatever they are."""

import random

import pytest

from rose_companion.advisor.counsel import Secret
from rose_companion.advisor.offering import recommend
from rose_companion.advisor.search.ranking import Search
from rose_companion.advisor.weights import NEGLIGIBLE_POINTS, WEIGHTS
from rose_companion.engine.day import unrevealed
from rose_companion.engine.entries import Tiles
from rose_companion.engine.game import apply
from rose_companion.engine.pieces import BUILDINGS
from tests.advisor.positions import MIX
from tools.driving.games import random_game


def with_tiles(steps, piles):
    steps = list(steps)
    for building, pile in piles.items():
        steps.append(apply(steps[-1].after, Tiles(building, pile)))
    return steps


def turns_with_nine_unknown_buildings(seed):
    rng = random.Random(seed)
    game = random_game(seed, 2 + seed)
    turns = [at for at, step in enumerate(game, 1) if step.after.mover and not step.after.first_use]
    for at in rng.sample(turns, 10):
        steps = with_tiles(game[:at], dict.fromkeys(rng.sample(BUILDINGS, 9)))
        state = steps[-1].after
        hand = tuple(rng.sample(MIX.cards, 3))
        yield steps, Secret(state.turn, unrevealed(state, state.turn)[0], hand)


@pytest.mark.parametrize("seed", range(4))
def test_tiles_that_are_not_asked_for_do_not_change_the_choice(seed):
    rng = random.Random(seed)
    for steps, secret in turns_with_nine_unknown_buildings(seed):
        while asked := recommend(steps, secret, MIX, 0).unknown_tiles:
            assert steps[-1].after.tiles[asked[0]] is None
            steps = with_tiles(steps, {asked[0]: tuple(rng.sample(MIX.tiles, 2))})
        advised = recommend(steps, secret, MIX, 0).explanations[0].play
        unknown = [building for building, pile in steps[-1].after.tiles.items() if pile is None]
        for _ in range(3):
            piles = {building: tuple(rng.sample(MIX.tiles, 2)) for building in unknown}
            search = Search(with_tiles(steps, piles), secret, MIX, 0, WEIGHTS)
            assert search.points_behind(advised, search.best()) < 2 * NEGLIGIBLE_POINTS
