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
from rose_companion.advisor.search.chances import win_chances
from rose_companion.advisor.weights import CALIBRATION, Calibration
from tools.arena.calibration import PLAYER_COUNTS
from tools.arena.games import FIRST_TUNING_SEED, PROCESSES, Game, play_game
from tools.arena.players import PLAYERS

DECISIONS_PER_GAME = 8
EVENINGS_PER_GAME = 3
# Each number is multiplied or divided by each of these in turn, for as long as that helps.
STEP_SIZES = (1.5, 1.25, 1.12)
SMALLEST_IMPROVEMENT = 2e-5


class Example(NamedTuple):
    """A position in which one seat's chance is stated, and its share of the win in the end."""

    position: Inference
    seat: str
    # That seat and its monk for advice, or None for a public chance.
    knowing: tuple[str, str] | None
    share_of_win: float


def game_among_hard_bots(seed: int) -> Game:
    player_count = PLAYER_COUNTS[seed % len(PLAYER_COUNTS)]
    return play_game([PLAYERS["hard"]] * player_count, seed)


def examples_from(game: Game, seed: int) -> list[Example]:
    rng = Random(seed)
    after_step = list(inferences(game.steps))
    examples = []
    for step_count, secret, _ in rng.sample(game.decisions, DECISIONS_PER_GAME):
        seat = secret.seat
        knowing = (seat, secret.monk)
        examples.append(Example(after_step[step_count], seat, knowing, game.share(seat)))
    for steps in rng.sample(game.evenings(), EVENINGS_PER_GAME):
        seat = rng.choice(list(game.monks))
        examples.append(Example(after_step[len(steps) - 1], seat, None, game.share(seat)))
    return examples


def log_loss(calibration: Calibration, examples: Sequence[Example]) -> float:
    losses = []
    for position, seat, knowing, share in examples:
        chance = win_chances(position, knowing, calibration)[seat]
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
    parser.add_argument("--games", type=int, default=1000)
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
