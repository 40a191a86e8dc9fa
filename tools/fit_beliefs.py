"""Fits the network that reads who is who, on games among varied players, and writes it.

It needs NumPy: pip install -e ".[fit]". The held-out styles have no part in it.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations

import numpy as np

from rose_companion.advisor.beliefs.inference import inferences
from rose_companion.advisor.beliefs.move_features import network_inputs
from rose_companion.advisor.beliefs.network import BELIEFS_FILE
from rose_companion.advisor.styles import PlayerType
from rose_companion.content.files import ROOT
from rose_companion.engine.pieces import MONKS
from tools.arena.players import PLAYERS, PROCESSES, TUNING_SEEDS, play_game
from tools.arena.populations import someone_to_fit_to

HIDDEN, LOOKS = 20, 7
COUNTS = (2, 3, 4, 4, 5)
# Of the seats. They know how they are read, and so fool the reading most.
HARD_BOTS = 0.05


def someone(rng):
    if rng.random() < HARD_BOTS:
        return PLAYERS["hard"], PlayerType.BLUFFING
    return someone_to_fit_to(rng)


def looks_at(seed):
    """At a few points of one game: each seat's signs for each monk, and the truth."""
    rng = random.Random(f"fit {seed}")
    players, player_types = zip(
        *(someone(rng) for _ in range(COUNTS[seed % len(COUNTS)])), strict=True
    )
    game = play_game(players, seed)
    seen = [each for each in inferences(game.steps[:-1]) if each.state.begun]
    looks = []
    for inference in (*rng.sample(seen, LOOKS - 1), seen[-1]):
        board, signs, possible = inference.board, [], []
        for seat in game.monks:
            monks, standing = (
                inference.possible_monks(seat),
                board.projected_clues(board.suspicion, board.clues),
            )
            found = network_inputs(
                inference.move_features(seat),
                monks,
                standing,
                1 - board.share_to_come,
                len(players),
            )
            signs.append([found[monks.index(m) if m in monks else 0] for m in range(len(MONKS))])
            possible.append([m in monks for m in range(len(MONKS))])
        owners = [MONKS.index(monk) for monk in game.monks.values()]
        looks.append((np.array(signs, np.float32), possible, owners, player_types))
    return looks


def loss_and_slopes(layers, signs, possible, owners, player_types):
    """The log loss of the whole deal, and of each player's type given their monk."""
    (w1, b1, w2, b2), (games, seats) = layers, owners.shape
    hidden = np.maximum(0, signs @ w1 + b1)
    outputs = hidden @ w2 + b2
    deals = np.eye(len(MONKS), dtype=np.float32)[list(permutations(range(len(MONKS)), seats))]
    deals = deals.reshape(len(deals), -1)
    owns = np.where(possible, outputs[..., 0], -99).reshape(games, -1)
    odds = owns @ deals.T
    top = odds.max(1, keepdims=True)
    odds = np.exp(odds - top)
    truth = np.eye(len(MONKS))[owners]
    loss = (
        np.log(odds.sum(1)) + top[:, 0] - (owns * truth.reshape(games, -1)).sum(1)
    ).mean() / seats
    slope = np.zeros_like(outputs)
    slope[..., 0] = (odds / odds.sum(1, keepdims=True) @ deals).reshape(truth.shape) - truth
    styles = np.exp(outputs[..., 1:] - outputs[..., 1:].max(-1, keepdims=True))
    styles /= styles.sum(-1, keepdims=True)
    slope[..., 1:] = (
        truth[..., None] * (styles - np.eye(len(PlayerType))[player_types][:, :, None]) / 2
    )
    slope = slope.reshape(-1, slope.shape[-1]) / (games * seats)
    hidden, signs = hidden.reshape(-1, HIDDEN), signs.reshape(-1, signs.shape[-1])
    back = (slope @ w2.T) * (hidden > 0)
    return loss, (signs.T @ back, back.sum(0), hidden.T @ slope, slope.sum(0))


def by_player_count(looks):
    groups = ([look for look in looks if len(look[2]) == count] for count in sorted(set(COUNTS)))
    return [[np.array(column) for column in zip(*group, strict=True)] for group in groups]


def fit(fitting, checking, rounds=6000):
    """Adam, with a little weight decay."""
    rng, inputs, outputs = np.random.default_rng(0), fitting[0][0].shape[-1], 1 + len(PlayerType)
    shapes = ((inputs, HIDDEN), HIDDEN, (HIDDEN, outputs), outputs)
    layers = [rng.normal(0, 0.15, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for done in range(rounds):
        group = fitting[done % len(fitting)]
        rows = rng.integers(len(group[0]), size=192)
        slopes = loss_and_slopes(layers, *(column[rows] for column in group))[1]
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.005, 1 / (done + 1)) * (slope**2 - square)
            layer -= 0.008 * (1 - done / rounds) * (mean / (np.sqrt(square) + 1e-8) + 0.05 * layer)
    for name, groups in (("fitted on", fitting), ("set aside", checking)):
        losses = (loss_and_slopes(layers, *(c[:3000] for c in group))[0] for group in groups)
        print(f"log loss a seat, games {name}:", *(f"{loss:.3f}" for loss in losses))
    return layers


def write(layers):
    lines = ["# Made by tools/fit_beliefs.py. A row for each unit: its weights, then its bias."]
    for name, weights, biases in (("hidden", *layers[:2]), ("output", *layers[2:])):
        rows = (
            ", ".join(f"{x:.3f}" for x in (*row, bias))
            for row, bias in zip(weights.T, biases, strict=True)
        )
        lines += [f"{name}:", *(f"  - [{row}]" for row in rows)]
    (ROOT / "data" / BELIEFS_FILE).write_text("\n".join(lines) + "\n", "utf-8")


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    seeds = range(TUNING_SEEDS, TUNING_SEEDS + parser.parse_args(arguments).games)
    with ProcessPoolExecutor(PROCESSES) as pool:
        looks = [look for game in pool.map(looks_at, seeds, chunksize=50) for look in game]
    aside = len(looks) // 10
    write(fit(by_player_count(looks[aside:]), by_player_count(looks[:aside])))


if __name__ == "__main__":
    main(None)
