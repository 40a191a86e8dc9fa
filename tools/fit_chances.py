"""Fits the numbers that turn a lead into a chance, on hard bots' games, and prints them."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from rose_companion.advisor.beliefs.inference import Inference, inferences
from rose_companion.advisor.counsel import Secret
from rose_companion.advisor.search.chances import own_chance
from rose_companion.advisor.weights import CALIBRATION, Calibration
from tools.arena.calibration import PLAYER_COUNTS
from tools.arena.games import FIRST_TUNING_SEED, PROCESSES, Game, play_game
from tools.arena.players import PLAYERS

EXAMPLES_PER_GAME = 8
# Each number is multiplied or divided by each of these in turn, for as long as that helps.
STEP_SIZES = (1.5, 1.25, 1.12)
SMALLEST_IMPROVEMENT = 2e-5


class Example(NamedTuple):
    """The position after one player's decision, and their share of the win in the end."""

    position: Inference
    secret: Secret
    share_of_win: float


def game_among_hard_bots(seed: int) -> Game:
    player_count = PLAYER_COUNTS[seed % len(PLAYER_COUNTS)]
    return play_game([PLAYERS["hard"]] * player_count, seed)


def examples_from(game: Game, seed: int) -> list[Example]:
    after_step = list(inferences(game.steps))
    decisions = Random(seed).sample(game.decisions, EXAMPLES_PER_GAME)
    return [
        Example(after_step[step_count], secret, game.share(secret.seat))
        for step_count, secret, _ in decisions
    ]


def log_loss(calibration: Calibration, examples: Sequence[Example]) -> float:
    losses = []
    for position, secret, share in examples:
        chance = own_chance(position, secret.seat, secret.monk, calibration)
        chance = min(0.999, max(0.001, chance))
        losses.append(-share * log(chance) - (1 - share) * log(1 - chance))
    return fmean(losses)


def fit(examples: Sequence[Example]) -> tuple[Calibration, float]:
    """Return the best calibration that coordinate descent finds, and its loss."""
    best = CALIBRATION
    best_loss = log_loss(best, examples)
    for step_size, name in product(STEP_SIZES, Calibration._fields):
        for factor in (step_size, 1 / step_size):
            while True:
                value = round(getattr(best, name) * factor, 2)
                trial = best._replace(**{name: value})
                trial_loss = log_loss(trial, examples)
                if trial_loss > best_loss - SMALLEST_IMPROVEMENT:
                    break
                best = trial
                best_loss = trial_loss
    return best, best_loss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    options = parser.parse_args()
    seeds = range(FIRST_TUNING_SEED, FIRST_TUNING_SEED + options.games)
    examples = []
    with ProcessPoolExecutor(PROCESSES) as pool:
        for seed, game in zip(seeds, pool.map(game_among_hard_bots, seeds), strict=True):
            examples += examples_from(game, seed)
    best, best_loss = fit(examples)
    print(f"log loss {log_loss(CALIBRATION, examples):.4f} to {best_loss:.4f}: {best}")


if __name__ == "__main__":
    main()
