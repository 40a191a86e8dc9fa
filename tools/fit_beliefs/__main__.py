"""Fits the network that reads who is who, on games among varied players, and writes it.

It needs NumPy: pip install -e ".[fit]". The held-out styles have no part in it.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from rose_companion.advisor.beliefs.network import BELIEFS_FILE
from rose_companion.content.files import ROOT
from tools.arena.games import FIRST_TUNING_SEED, PROCESSES

from .examples import Array, Batch, by_player_count, examples_from_game
from .training import Parameters, fit, loss_and_gradients

# The most examples of one player count that a reported loss is measured on.
EXAMPLES_MEASURED = 3000


def print_losses(name: str, parameters: Parameters, batches: Sequence[Batch]) -> None:
    losses = []
    for batch in batches:
        loss, _ = loss_and_gradients(parameters, batch.select(slice(EXAMPLES_MEASURED)))
        losses.append(f"{loss:.3f}")
    print(f"log loss a seat, games {name}:", " ".join(losses))


def write(parameters: Parameters) -> None:
    lines = ["# Made by tools/fit_beliefs. A row for each unit: its weights, then its bias."]
    lines += layer_lines("hidden", parameters.hidden_weights, parameters.hidden_biases)
    lines += layer_lines("output", parameters.output_weights, parameters.output_biases)
    (ROOT / "data" / BELIEFS_FILE).write_text("\n".join(lines) + "\n", "utf-8")


def layer_lines(name: str, weights: Array, biases: Array) -> list[str]:
    lines = [f"{name}:"]
    for unit_weights, bias in zip(weights.T, biases, strict=True):
        row = ", ".join(f"{value:.3f}" for value in (*unit_weights, bias))
        lines.append(f"  - [{row}]")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    options = parser.parse_args()
    seeds = range(FIRST_TUNING_SEED, FIRST_TUNING_SEED + options.games)
    examples = []
    with ProcessPoolExecutor(PROCESSES) as pool:
        for game_examples in pool.map(examples_from_game, seeds, chunksize=50):
            examples += game_examples

    count_set_aside = len(examples) // 10
    set_aside = by_player_count(examples[:count_set_aside])
    fitted_on = by_player_count(examples[count_set_aside:])
    parameters = fit(fitted_on)
    print_losses("fitted on", parameters, fitted_on)
    print_losses("set aside", parameters, set_aside)
    write(parameters)


if __name__ == "__main__":
    main()
