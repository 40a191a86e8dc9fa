"""The network in NumPy: its loss, the gradient of that, and the descent."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from rose_companion.advisor.simulator.board import MONK_INDEXES
from rose_companion.advisor.styles import PlayerType

from .examples import Array, Batch

HIDDEN_UNITS = 20
# The log odds of owning a monk, and then those of each type of player.
OUTPUTS = 1 + len(PlayerType)
ROUNDS = 6000
EXAMPLES_PER_ROUND = 192
LEARNING_RATE = 0.008
WEIGHT_DECAY = 0.05
# How much telling a player's type counts, beside telling the deal.
TYPE_LOSS_WEIGHT = 0.5
# The log odds of a colour that was revealed.
RULED_OUT = -99


class Parameters(NamedTuple):
    hidden_weights: Array
    hidden_biases: Array
    output_weights: Array
    output_biases: Array


def fit(batches: Sequence[Batch], rounds: int = ROUNDS) -> Parameters:
    """Fit by Adam, with a little weight decay and a learning rate that falls to 0."""
    rng = np.random.default_rng(0)
    parameters = _random_parameters(batches[0].inputs.shape[-1], rng)
    # Adam's running means of each gradient and of its square.
    means = [np.zeros_like(values) for values in parameters]
    squares = [np.zeros_like(values) for values in parameters]
    for done in range(rounds):
        batch = batches[done % len(batches)]
        rows = rng.integers(len(batch.inputs), size=EXAMPLES_PER_ROUND)
        _, gradients = loss_and_gradients(parameters, batch.select(rows))
        rate = LEARNING_RATE * (1 - done / rounds)
        for values, gradient, mean, square in zip(
            parameters, gradients, means, squares, strict=True
        ):
            # These change the arrays in place.
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / (done + 1)) * (gradient**2 - square)
            direction = mean / (np.sqrt(square) + 1e-8)
            values -= rate * (direction + WEIGHT_DECAY * values)
    return parameters


def _random_parameters(input_count: int, rng: np.random.Generator) -> Parameters:
    def draw(*shape: int) -> Array:
        return rng.normal(0, 0.15, shape).astype(np.float32)

    return Parameters(
        hidden_weights=draw(input_count, HIDDEN_UNITS),
        hidden_biases=draw(HIDDEN_UNITS),
        output_weights=draw(HIDDEN_UNITS, OUTPUTS),
        output_biases=draw(OUTPUTS),
    )


def loss_and_gradients(parameters: Parameters, batch: Batch) -> tuple[float, Parameters]:
    """Return the log loss of the deal, a seat, and the gradients of that and of the types' loss."""
    # The axes are the example, the seat, the monk and the unit.
    hidden = np.maximum(0, batch.inputs @ parameters.hidden_weights + parameters.hidden_biases)
    outputs = hidden @ parameters.output_weights + parameters.output_biases
    # 1 for each seat's true monk, and 0 for the others.
    truth = np.eye(len(MONK_INDEXES))[batch.true_monks]

    log_odds = np.where(batch.possible, outputs[..., 0], RULED_OUT)
    loss, deal_gradient = _deal_loss_and_gradient(log_odds, truth)
    output_gradient = np.zeros_like(outputs)
    output_gradient[..., 0] = deal_gradient
    output_gradient[..., 1:] = _type_gradient(outputs[..., 1:], truth, batch.player_types)

    # Back through the layers, with one row for each monk of each seat of each example.
    seats_in_batch = batch.true_monks.size
    output_gradient = output_gradient.reshape(-1, OUTPUTS) / seats_in_batch
    hidden = hidden.reshape(-1, HIDDEN_UNITS)
    inputs = batch.inputs.reshape(len(hidden), -1)
    hidden_gradient = np.where(hidden > 0, output_gradient @ parameters.output_weights.T, 0)
    return loss, Parameters(
        hidden_weights=inputs.T @ hidden_gradient,
        hidden_biases=hidden_gradient.sum(axis=0),
        output_weights=hidden.T @ output_gradient,
        output_biases=output_gradient.sum(axis=0),
    )


def _deal_loss_and_gradient(log_odds: Array, truth: Array) -> tuple[float, Array]:
    """Score a softmax over every deal, whose log odds are the sum of its seats' log odds."""
    example_count, seat_count, _ = truth.shape
    deals = _every_deal(seat_count)
    log_odds = log_odds.reshape(example_count, -1)
    deal_log_odds = log_odds @ deals.T
    highest = deal_log_odds.max(axis=1, keepdims=True)
    deal_odds = np.exp(deal_log_odds - highest)

    log_of_total_odds = np.log(deal_odds.sum(axis=1)) + highest[:, 0]
    true_log_odds = (log_odds * truth.reshape(example_count, -1)).sum(axis=1)
    loss = (log_of_total_odds - true_log_odds).mean() / seat_count

    deal_chances = deal_odds / deal_odds.sum(axis=1, keepdims=True)
    beliefs = (deal_chances @ deals).reshape(truth.shape)
    return float(loss), beliefs - truth


def _every_deal(seat_count: int) -> Array:
    """Return a row for each deal, with a column for each seat and monk that is 1 if he is dealt."""
    monks_by_deal = list(permutations(MONK_INDEXES, seat_count))
    one_hot = np.eye(len(MONK_INDEXES), dtype=np.float32)[monks_by_deal]
    return one_hot.reshape(len(monks_by_deal), -1)


def _type_gradient(type_log_odds: Array, truth: Array, player_types: Array) -> Array:
    """Return the gradient of the log loss of each player's type, given their true monk."""
    odds = np.exp(type_log_odds - type_log_odds.max(axis=-1, keepdims=True))
    chances = odds / odds.sum(axis=-1, keepdims=True)
    true_types = np.eye(len(PlayerType))[player_types]
    errors = chances - true_types[:, :, np.newaxis]
    gradient: Array = truth[..., np.newaxis] * errors * TYPE_LOSS_WEIGHT
    return gradient
