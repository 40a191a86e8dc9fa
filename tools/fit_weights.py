"""Fits the weights that choose a play, with CMA-ES, and prints them for advisor/weights.py.

It needs `pip install -e ".[fit]"`. The held-out styles have no part in it.
"""

import argparse
import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import exp
from statistics import fmean

import cma
import numpy as np

from rose_companion.advisor.weights import WEIGHTS, Weights
from tools.arena.players import PLAYERS, PROCESSES, Advised, match
from tools.arena.populations import table_of

_FIRST_SEED = 100_000
_CANDIDATES = 96
_GAMES_EACH = 8
_RIVALS = (1, 2, 3, 3, 3, 4)
_GAMES_WITH_A_HARD_BOT = 0.2
# The result is the mean of the last few generations, which evens out their luck.
_GENERATIONS_AVERAGED = 5
# For each weight: how far the search first reaches, and the least and most that it may be.
_RANGES = {
    "spread": (1.0, 0.3, 10),
    "spread_a_guess": (0.2, 0, 2),
    "spread_to_come": (4.0, 0, 30),
    "margin": (0.006, 0.001, 0.1),
    "help_blur": (1.0, 0.3, 10),
    "help_blur_to_come": (1.8, 0, 15),
    "reading_blur": (0.5, 0.2, 5),
    "reading_blur_to_come": (1.5, 0, 12),
    "owned_decoy": (0.3, 0, 1),
    "shared_decoy": (0.3, 0, 1),
    "naive_bluffers": (0.25, 0, 1),
    "blind_guessers": (0.2, 0, 0.9),
    "own_help_to_come": (3.0, -10, 20),
    "rival_help_to_come": (6.0, 0, 30),
    "drift": (1.2, 0.3, 10),
    "held_tile": (0.8, 0, 5),
    "kept_investigator_card": (0.9, -2, 6),
    "kept_own_monk_card": (0.6, -2, 4),
    "kept_hour": (0.12, -1, 1),
}


def weights_at(point: Sequence[float]) -> Weights:
    """A point counts reaches from the weights that are in use."""
    values = {}
    for (name, (reach, least, most)), distance in zip(_RANGES.items(), point, strict=True):
        value = getattr(WEIGHTS, name) + reach * float(distance)
        values[name] = round(min(most, max(least, value)), 3)
    return Weights(**values)


def outcome(weights: Weights, seed: int) -> float:
    """From 0 to 1, by the lead over the best rival. A win alone would take many more games."""
    rng = random.Random(seed)
    rivals = table_of("fitting", rng.choice(_RIVALS), seed)
    if rng.random() < _GAMES_WITH_A_HARD_BOT:
        rivals[rng.randrange(len(rivals))] = PLAYERS["hard"]
    game, seat = match(Advised(weights), rivals, seed)
    return 1 / (1 + exp((2 - game.lead(seat)) / 4))


def mean_outcome(seeds: range, weights: Weights) -> float:
    return fmean(outcome(weights, seed) for seed in seeds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=14)
    options = {"popsize": _CANDIDATES, "CMA_diagonal": True, "seed": 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0.0] * len(_RANGES), 1.0, options)
    means = []
    with ProcessPoolExecutor(PROCESSES) as pool:
        for generation in range(parser.parse_args().generations):
            # All the candidates of a generation meet the same rivals, on the same deals.
            first = _FIRST_SEED + generation * _GAMES_EACH
            play = partial(mean_outcome, range(first, first + _GAMES_EACH))
            points = search.ask()
            outcomes = list(pool.map(play, map(weights_at, points)))
            search.tell(points, [-each for each in outcomes])
            means.append(search.mean.copy())
            print(f"{generation}: {fmean(outcomes):.3f} {weights_at(search.mean)}", flush=True)
    print(weights_at(np.mean(means[-_GENERATIONS_AVERAGED:], axis=0)))


if __name__ == "__main__":
    main()
