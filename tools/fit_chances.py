"""Fits the numbers that turn a lead into a chance, on hard bots' games, and prints them."""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from math import log
from statistics import fmean

from rose_companion.advisor.beliefs.inference import inferences
from rose_companion.advisor.search.chances import own_chance
from rose_companion.advisor.weights import CALIBRATION
from tools.arena.calibration import COUNTS
from tools.arena.players import PLAYERS, PROCESSES, TUNING_SEEDS, play_game

LOOKS = 8


def game_of(seed):
    return play_game([PLAYERS["hard"]] * COUNTS[seed % len(COUNTS)], seed)


def positions(game, seed):
    """A few decisions of one game: how things stood after each, for whom, and how it ended."""
    after = list(inferences(game.steps))
    return [
        (after[at], secret.seat, secret.monk, game.share(secret.seat))
        for at, secret, _ in random.Random(seed).sample(game.decisions, LOOKS)
    ]


def loss(calibration, samples):
    losses = []
    for *position, share in samples:
        chance = min(0.999, max(0.001, own_chance(*position, calibration)))
        losses.append(-share * log(chance) - (1 - share) * log(1 - chance))
    return fmean(losses)


def fit(samples):
    """Coordinate descent on the log loss, in ever smaller strides."""
    best, least = CALIBRATION, loss(CALIBRATION, samples)
    for stride in (1.5, 1.25, 1.12):
        for name in best._fields:
            for factor in (stride, 1 / stride):
                while True:
                    trial = best._replace(**{name: round(getattr(best, name) * factor, 2)})
                    if (found := loss(trial, samples)) > least - 2e-5:
                        break
                    best, least = trial, found
    return best, least


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    seeds = range(TUNING_SEEDS, TUNING_SEEDS + parser.parse_args(arguments).games)
    with ProcessPoolExecutor(PROCESSES) as pool:
        games = pool.map(game_of, seeds)
        samples = [each for pair in zip(games, seeds, strict=True) for each in positions(*pair)]
    best, least = fit(samples)
    print(f"log loss {loss(CALIBRATION, samples):.4f} to {least:.4f}: {best}")


if __name__ == "__main__":
    main(None)
