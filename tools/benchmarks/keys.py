"""Keys a turn through the real prompt, with refills, events and reveals."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from rose_companion.engine.entries import Guess, Move, TurnUp
from rose_companion.engine.game import Step
from tools.driving.games import index_of_first, random_game, record_of
from tools.driving.laptop import Laptop, laptop
from tools.driving.typists import by_keys, by_picking, with_arrows

from .common import home

SEEDS = range(100, 120)

Typist = Callable[[Laptop, list[Step]], Awaitable[None]]
TYPISTS: dict[str, Typist] = {"keys": by_keys, "arrows": partial(by_picking, pick=with_arrows)}


async def count_keys(typist: Typist, steps: list[Step]) -> int:
    """Enter the game from its first event to its last move, and return how many keys it took."""
    first_event = index_of_first(TurnUp, steps)
    verdict = index_of_first(Guess, steps)
    async with laptop(home() / "keys.rose", record_of(steps[:first_event])) as table:
        await typist(table, steps[first_event:verdict])
        assert table.saved["clues"] == steps[-1].after.clues
    return table.keys_pressed


def count_turns(steps: list[Step]) -> int:
    moves = [step.entry for step in steps if isinstance(step.entry, Move)]
    return len([move for move in moves if not move.again])


def main() -> None:
    games = [random_game(seed) for seed in SEEDS]
    turns = sum(count_turns(steps) for steps in games)
    for name, typist in TYPISTS.items():
        keys = sum(asyncio.run(count_keys(typist, steps)) for steps in games)
        print(f"by {name}: {keys / turns:.2f} keys a turn over {turns} turns of {len(games)} games")
