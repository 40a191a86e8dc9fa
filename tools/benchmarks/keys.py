"""Keys a turn through the real prompt, with refills, events and reveals."""

import asyncio
import os
from functools import partial
from pathlib import Path

from rose_companion.engine.entries import Guess, Move, TurnUp
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop
from tools.driving.typists import by_keys, by_picking, with_arrows

GAMES = 20


async def count(typist, seed):
    steps = random_game(seed)
    first = next(i for i, step in enumerate(steps) if isinstance(step.entry, TurnUp))
    verdict = next(i for i, step in enumerate(steps) if isinstance(step.entry, Guess))
    path = Path(os.environ["ROSE_COMPANION_HOME"], "keys.rose")
    async with laptop(path, record_of(steps[:first])) as table:
        await typist(table, steps[first:verdict])
        assert table.saved["clues"] == steps[-1].after.clues
    turns = sum(isinstance(step.entry, Move) and not step.entry.again for step in steps)
    return table.keys_pressed, turns


def main():
    for name, typist in (("keys", by_keys), ("arrows", partial(by_picking, pick=with_arrows))):
        counts = [asyncio.run(count(typist, seed)) for seed in range(100, 100 + GAMES)]
        keys, turns = map(sum, zip(*counts, strict=True))
        print(f"by {name}: {keys / turns:.2f} keys a turn over {turns} turns of {GAMES} games")
