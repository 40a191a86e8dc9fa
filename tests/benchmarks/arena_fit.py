"""Fits the weights that turn a lead into a chance, and prints them for advisor/weights.py."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from math import log
from statistics import fmean

from rose_companion.advisor.board import Board
from rose_companion.advisor.inference import infer
from rose_companion.advisor.outlook import Outlook
from rose_companion.advisor.weights import WEIGHTS
from rose_companion.content.mix import assumed_mix

from .arena import ARENA_BUDGET, PROCESSES, TUNING_SEEDS
from .arena_players import PLAYERS, Advised, match

# A subtle rival is taken to be the advised player's equal. Left free, that edge fits noise.
FITTED = ("spread", "spread_to_come", "edge_on_careless", "edge_on_greedy")
RIVALS = ("greedy", "random", "random", "greedy", "greedy")


def positions(seed):
    """The outlook and board after every other move of the advisor, with how the game ended."""
    game, me = match(Advised(ARENA_BUDGET), PLAYERS[RIVALS[seed % len(RIVALS)]], seed)
    moves = [at for at, secret, play in game.decisions if secret.seat == me and play.move]
    readings = [infer(game.steps[: at + 1], assumed_mix()) for at in moves[seed % 2 :: 2]]
    return [
        (Outlook(reading, me, game.monks[me], WEIGHTS), reading.state, game.share(me))
        for reading in readings
    ]


def loss(weights, samples):
    losses = []
    for outlook, board, share in samples:
        outlook.weights = weights
        chance = min(0.999, max(0.001, outlook.chance(board, outlook.helped)))
        losses.append(-share * log(chance) - (1 - share) * log(1 - chance))
    return fmean(losses)


def fit(samples):
    """Coordinate descent on the log loss, in ever smaller strides."""
    weights, least = WEIGHTS, loss(WEIGHTS, samples)
    for stride in (2, 1, 1, 0.5, 0.25):
        for name in FITTED:
            for change in (stride, -stride):
                while (value := getattr(weights, name) + change) > 0:
                    trial = weights._replace(**{name: value})
                    if (found := loss(trial, samples)) > least - 1e-5:
                        break
                    weights, least = trial, found
    return weights, least


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    seeds = range(TUNING_SEEDS, TUNING_SEEDS + parser.parse_args(arguments).games)
    with ProcessPoolExecutor(PROCESSES) as pool:
        games = list(pool.map(positions, seeds))
    samples = [(outlook, Board(state), won) for game in games for outlook, state, won in game]
    weights, least = fit(samples)
    print(f"log loss {loss(WEIGHTS, samples):.4f} to {least:.4f} on {len(samples)} positions")
    for name in FITTED:
        print(f"{name}: float = {getattr(weights, name)}")


if __name__ == "__main__":
    main(None)
