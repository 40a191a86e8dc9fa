"""Fits the weights that choose a play, with CMA-ES, and prints them for advisor/weights.py.

It needs `pip install -e ".[fit]"`. The held-out styles have no part in it.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

import cma
import numpy as np

from rose_companion.advisor.weights import WEIGHTS, Weights
from tools.arena.games import PROCESSES, match
from tools.arena.players import PLAYERS, Advised
from tools.arena.populations import table_of

_FIRST_SEED = 100_000
_CANDIDATES_PER_GENERATION = 96
_GAMES_PER_CANDIDATE = 8
_RIVAL_COUNTS = (1, 2, 3, 3, 3, 4)
_SHARE_WITH_A_HARD_BOT = 0.2
# The result is the mean of the last few generations, which evens out their luck.
_GENERATIONS_AVERAGED = 4


class SearchRange(NamedTuple):
    # How far the search first strays from the weight that is in use.
    step: float
    least: float
    most: float


_RANGES = {
    "spread": SearchRange(1.0, 0.3, 10),
    "spread_a_guess": SearchRange(0.2, 0, 2),
    "spread_to_come": SearchRange(4.0, 0, 30),
    "margin": SearchRange(0.006, 0.001, 0.1),
    "help_blur": SearchRange(1.0, 0.3, 10),
    "help_blur_to_come": SearchRange(1.8, 0, 15),
    "reading_blur": SearchRange(0.5, 0.2, 5),
    "owned_decoy": SearchRange(0.3, 0, 1),
    "naive_bluffers": SearchRange(0.25, 0, 1),
    "drift": SearchRange(1.2, 0.3, 10),
    "held_tile": SearchRange(0.8, 0, 5),
    "kept_investigator_card": SearchRange(0.9, -2, 6),
}


def weights_at(point: Sequence[float]) -> Weights:
    """Return the weights at a point of the search, which counts steps from those in use."""
    values = {}
    for name, steps in zip(_RANGES, point, strict=True):
        step, least, most = _RANGES[name]
        value = getattr(WEIGHTS, name) + step * float(steps)
        value = min(most, max(least, value))
        values[name] = round(value, 3)
    return Weights(**values)


def outcome(weights: Weights, seed: int) -> float:
    """Play one game, and score it from 0 to 1 by the lead over the best rival.

    Counting only wins would take many more games.
    """
    rng = Random(seed)
    rivals = table_of("fitting", rng.choice(_RIVAL_COUNTS), seed)
    if rng.random() < _SHARE_WITH_A_HARD_BOT:
        rivals[rng.randrange(len(rivals))] = PLAYERS["hard"]
    game, seat = match(Advised(weights), rivals, seed)
    return 1 / (1 + exp((2 - game.lead(seat)) / 4))


def mean_outcome(seeds: range, weights: Weights) -> float:
    return fmean(outcome(weights, seed) for seed in seeds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=8)
    options = parser.parse_args()
    settings = {
        "popsize": _CANDIDATES_PER_GENERATION,
        "CMA_diagonal": True,
        "seed": 1,
        "verbose": -9,
    }
    search = cma.CMAEvolutionStrategy([0.0] * len(_RANGES), 1.0, settings)
    means = []
    with ProcessPoolExecutor(PROCESSES) as pool:
        for generation in range(options.generations):
            # All the candidates of a generation meet the same rivals, on the same deals.
            first_seed = _FIRST_SEED + generation * _GAMES_PER_CANDIDATE
            seeds = range(first_seed, first_seed + _GAMES_PER_CANDIDATE)
            points = search.ask()
            candidates = [weights_at(point) for point in points]
            outcomes = list(pool.map(partial(mean_outcome, seeds), candidates))
            # CMA-ES looks for a minimum.
            search.tell(points, [-value for value in outcomes])
            means.append(search.mean.copy())
            print(f"{generation}: {fmean(outcomes):.3f} {weights_at(search.mean)}", flush=True)
    print(weights_at(np.mean(means[-_GENERATIONS_AVERAGED:], axis=0)))


if __name__ == "__main__":
    main()
