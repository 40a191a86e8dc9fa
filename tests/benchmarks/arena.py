"""How strong the advisor and the bots are. docs/advisor.md has the method; --help has the flags."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from rose_companion.advisor.beliefs import beliefs

from .arena_players import FIRST_SEED, PLAYERS, PROCESSES, Advised, match

RIVALS = ("random", "greedy", "old-hard")
LADDER = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))


class Outcome(NamedTuple):
    share: float
    unmasked: float
    # The table's belief in the real monk, at the end of day 2 and of day 6.
    seen_early: float
    seen_late: float


def outcome(hero, rival, seed):
    game, me = match(hero, PLAYERS[rival], seed)
    mine = next(score for score in game.steps[-1].after.result.scores if score.seat == me)
    seen = [beliefs(so_far)[me][game.monks[me]] for so_far in game.evenings()[1::4]]
    return Outcome(game.share(me), len(mine.unmasked_by) / 3, *seen)


def wilson(share, games, z=1.96):
    middle = share + z * z / (2 * games)
    reach = z * sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2)
    return [(middle + sign * reach) / (1 + z * z / games) for sign in (-1, 1)]


def pairing(pool, name, hero, rival, seeds):
    found = list(pool.map(partial(outcome, hero, rival), seeds, chunksize=2))
    mean = Outcome(*map(fmean, zip(*found, strict=True)))
    low, high = wilson(mean.share, len(found))
    print(
        f"{name} against three {rival}: {mean.share:.1%} ({low:.1%} to {high:.1%}) of {len(found)} "
        f"games; named by {mean.unmasked:.0%} of guesses; the belief in the real monk is "
        f"{mean.seen_early:.0%} after day 2 and {mean.seen_late:.0%} after day 6",
        flush=True,
    )


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=400, help="against each kind of rival")
    add("--budget", type=int, default=0, help="the advisor's samples; with none it is a hard bot")
    add("--rivals", nargs="*", choices=PLAYERS, default=RIVALS)
    add("--ladder-games", type=int, default=200, help="for each bot against the level below")
    options = parser.parse_args(arguments)
    with ProcessPoolExecutor(PROCESSES) as pool:
        for rival in options.rivals:
            seeds = range(FIRST_SEED, FIRST_SEED + options.games)
            pairing(pool, f"{options.budget} samples", Advised(options.budget), rival, seeds)
        for level, below in LADDER if options.ladder_games > 0 else ():
            seeds = range(FIRST_SEED, FIRST_SEED + options.ladder_games)
            pairing(pool, level, PLAYERS[level], below, seeds)


if __name__ == "__main__":
    main(None)
