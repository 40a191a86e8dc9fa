"""Keys from the prompt to the prompt, for a table that only checks the board every third turn."""

import asyncio
import statistics
from typing import NamedTuple

from rose_companion.engine.entries import Move
from rose_companion.engine.game import Step
from rose_companion.tui.screens.game.board_check import BoardCheckScreen
from tools.driving.catching_up import keys_to_catch_up, on_the_table, stretches
from tools.driving.games import random_game, record_of
from tools.driving.laptop import laptop

from .common import home, percentile_95

SEEDS = range(100, 120)
TARGET = 30
ORDINARY = "three ordinary moves"


class Count(NamedTuple):
    kind: str
    keys: int
    # How many values differed.
    values: int


def kind_of(missed: list[Step]) -> str:
    if missed[0].before.day != missed[-1].after.day:
        return "across a day's end"
    if any(isinstance(step.entry, Move) and step.entry.again for step in missed):
        return "with second uses"
    return ORDINARY


async def count_keys(seed: int) -> list[Count]:
    """Catch up with each stretch of one game, and count the keys."""
    steps = random_game(seed, players=2 + seed % 4)
    all_missed = stretches(steps)
    path = home() / f"{seed}.rose"
    counts = []
    async with laptop(path, record_of(steps[: steps.index(all_missed[0][0])])) as table:
        game = table.app.game_in_play
        assert game
        for missed in all_missed:
            board = missed[-1].after
            pressed_before = table.keys_pressed
            await table.press("f7", *keys_to_catch_up(game.state, board))
            form = table.page
            assert isinstance(form, BoardCheckScreen)
            values = len(form.check.changed_spots())
            await table.press("enter")
            assert table.page is not form and on_the_table(game.state) == on_the_table(board)
            counts.append(Count(kind_of(missed), table.keys_pressed - pressed_before, values))
    return counts


def main() -> None:
    counts = []
    for seed in SEEDS:
        counts += asyncio.run(count_keys(seed))
    for kind in sorted({count.kind for count in counts}, reverse=True):
        keys = [count.keys for count in counts if count.kind == kind]
        values = sum(count.values for count in counts if count.kind == kind)
        within = len([number for number in keys if number <= TARGET]) / len(keys)
        print(
            f"{kind}: median {statistics.median(keys):g} keys, "
            f"95th percentile {percentile_95(keys):.0f}, most {max(keys)}, "
            f"{within:.1%} of {len(keys)} within {TARGET}; "
            f"{(sum(keys) - 2 * len(keys)) / values:.2f} keys a value, without F7 and Enter"
        )
