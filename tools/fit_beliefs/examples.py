"""Positions from games among varied players, each with the truth about who was who."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rose_companion.advisor.beliefs.inference import Inference, inferences
from rose_companion.advisor.beliefs.move_features import network_inputs
from rose_companion.advisor.simulator.board import MONK_INDEXES
from rose_companion.advisor.styles import PlayerType
from rose_companion.engine.pieces import MONKS
from tools.arena.games import Player, play_game
from tools.arena.players import PLAYERS
from tools.arena.populations import someone_to_fit_to

Array = NDArray[Any]

EXAMPLES_PER_GAME = 7
# Games take these in turn, so four players come twice as often as the rest.
PLAYER_COUNTS = (2, 3, 4, 4, 5)
# They know how they are read, and so fool the reading most.
SHARE_OF_HARD_BOTS = 0.05


class Example(NamedTuple):
    """One position. Every field is by seat."""

    # By monk: the network's inputs, and whether the seat may still own him.
    inputs: Array
    possible: list[list[bool]]
    true_monks: list[int]
    player_types: list[PlayerType]


class Batch(NamedTuple):
    """Examples with the same number of players. Each field has them along its first axis."""

    inputs: Array
    possible: Array
    true_monks: Array
    player_types: Array

    def select(self, rows: Array | slice) -> "Batch":
        return Batch(
            self.inputs[rows], self.possible[rows], self.true_monks[rows], self.player_types[rows]
        )


def examples_from_game(seed: int) -> list[Example]:
    """Play one game, and return its last position before the verdict and a few others."""
    rng = Random(f"fit {seed}")
    players = []
    player_types = []
    for _ in range(PLAYER_COUNTS[seed % len(PLAYER_COUNTS)]):
        player, player_type = _someone(rng)
        players.append(player)
        player_types.append(player_type)

    game = play_game(players, seed)
    true_monks = [MONKS.index(monk) for monk in game.monks.values()]
    positions = [position for position in inferences(game.steps[:-1]) if position.state.begun]
    chosen = rng.sample(positions, EXAMPLES_PER_GAME - 1)
    chosen.append(positions[-1])
    return [_example(position, true_monks, player_types) for position in chosen]


def _someone(rng: Random) -> tuple[Player, PlayerType]:
    if rng.random() < SHARE_OF_HARD_BOTS:
        return PLAYERS["hard"], PlayerType.BLUFFING
    return someone_to_fit_to(rng)


def _example(position: Inference, true_monks: list[int], player_types: list[PlayerType]) -> Example:
    inputs = []
    possible = []
    for seat in position.state.players:
        monks = position.possible_monks(seat)
        rows = network_inputs(position.move_features(seat), monks, position.board)
        rows_by_monk = dict(zip(monks, rows, strict=True))
        # Any row will do for a revealed colour, since the loss leaves it out.
        inputs.append([rows_by_monk.get(monk, rows[0]) for monk in MONK_INDEXES])
        possible.append([monk in monks for monk in MONK_INDEXES])
    return Example(np.array(inputs, np.float32), possible, true_monks, player_types)


def by_player_count(examples: Sequence[Example]) -> list[Batch]:
    batches = []
    for player_count in sorted(set(PLAYER_COUNTS)):
        group = [example for example in examples if len(example.true_monks) == player_count]
        batch = Batch(
            inputs=np.array([example.inputs for example in group]),
            possible=np.array([example.possible for example in group]),
            true_monks=np.array([example.true_monks for example in group]),
            player_types=np.array([example.player_types for example in group]),
        )
        batches.append(batch)
    return batches
