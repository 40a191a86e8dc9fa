"""How strong the advisor and the bots are. docs/advisor.md has the method; --help has the flags."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from rose_companion.advisor.beliefs.public import beliefs
from tools.wilson import wilson

from .players import FIRST_SEED, PLAYERS, PROCESSES, match
from .populations import POPULATIONS, table_of

RIVALS = ("held-out", "strangers", "old-hard", "greedy", "random")
LADDER = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))


class Outcome(NamedTuple):
    share: float
    unmasked: float
    # The table's belief in the real monk, at the end of day 2 and of day 6.
    seen_early: float
    seen_late: float


def outcome(level, rivals, seed):
    game, me = match(PLAYERS[level], table_of(rivals, 3, seed), seed)
    mine = next(score for score in game.steps[-1].after.result.scores if score.seat == me)
    seen = [beliefs(so_far)[me][game.monks[me]] for so_far in game.evenings()[1::4]]
    return Outcome(game.share(me), len(mine.unmasked_by) / 3, *seen)


def pairing(pool, level, rivals, games):
    """Prints how this bot does against three rivals, and returns its share of each game."""
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    found = list(pool.map(partial(outcome, level, rivals), seeds, chunksize=2))
    mean = Outcome(*map(fmean, zip(*found, strict=True)))
    low, high = wilson(mean.share, len(found))
    print(
        f"{level} against three {rivals}: {mean.share:.1%} ({low:.1%} to {high:.1%}) of {games} "
        f"games; named by {mean.unmasked:.0%} of guesses; the belief in the real monk is "
        f"{mean.seen_early:.0%} after day 2 and {mean.seen_late:.0%} after day 6",
        flush=True,
    )
    return [each.share for each in found]


def print_gain(shares, earlier_shares):
    """Deal by deal, so that the luck of the deals cancels out."""
    gains = [100 * (now - then) for now, then in zip(shares, earlier_shares, strict=False)]
    reach = 1.96 * stdev(gains) / sqrt(len(gains))
    print(f"  {fmean(gains):+.1f} ±{reach:.1f} points over {len(gains)} paired games", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=400, help="against each kind of rival")
    add("--rivals", nargs="*", choices=(*POPULATIONS, *PLAYERS), default=RIVALS)
    add("--ladder-games", type=int, default=200, help="for each bot against the level below")
    add("--save", type=Path, help="a file for each game's outcome")
    add("--against", type=Path, help="a file saved by another version, to compare with")
    options = parser.parse_args()
    earlier = json.loads(options.against.read_bytes()) if options.against else {}
    shares = {}
    with ProcessPoolExecutor(PROCESSES) as pool:
        for rivals in options.rivals:
            shares[rivals] = pairing(pool, "hard", rivals, options.games)
            if rivals in earlier:
                print_gain(shares[rivals], earlier[rivals])
        for level, below in LADDER if options.ladder_games > 0 else ():
            pairing(pool, level, below, options.ladder_games)
    if options.save:
        options.save.write_text(json.dumps(shares), "utf-8")


if __name__ == "__main__":
    main()
