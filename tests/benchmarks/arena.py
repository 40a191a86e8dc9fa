"""The advisor against three baselines of one kind, and how true its stated chances are.

python -m tests.benchmarks.arena --help lists the flags. docs/advisor.md has the method.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from rose_companion.advisor.beliefs import beliefs
from rose_companion.advisor.inference import infer
from rose_companion.advisor.search import SHIPPED_BUDGET, win_chances
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.effects import DayEnded
from rose_companion.engine.entries import TurnUp

from .arena_players import PLAYERS, Advised, match

ARENA_BUDGET = 8
PROCESSES = 2
BASELINES = ("random", "greedy")
LADDER = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
# Tuning and fitting use seeds from here up. Reported games use those below.
TUNING_SEEDS = 10_000


class Outcome(NamedTuple):
    share: float
    unmasked: float
    events: list
    # Pairs of a stated chance and what happened.
    chances: list
    beliefs: list
    reviewed: list


def outcome(hero, rival, seed):
    game, me = match(hero, PLAYERS[rival], seed)
    steps, share, mix = game.steps, game.share(me), assumed_mix()
    evenings = [steps[: at + 1] for at, step in enumerate(steps) if step.find(DayEnded)]
    mine = next(score for score in steps[-1].after.result.scores if score.seat == me)
    return Outcome(
        share,
        len(mine.unmasked_by) / 3,
        [step.entry.event for step in steps if isinstance(step.entry, TurnUp)],
        [(play.win_chance, share) for _, secret, play in game.decisions if secret.seat == me],
        [
            (chance, game.monks[seat] == monk)
            for so_far in evenings
            for seat, row in beliefs(so_far, mix).items()
            for monk, chance in row.items()
            if seat != me and chance > 0
        ],
        [
            (chance, game.share(seat))
            for so_far in evenings
            for seat, chance in win_chances(infer(so_far, mix), game.monks).items()
        ],
    )


def wilson(share, games, z=1.96):
    middle = share + z * z / (2 * games)
    reach = z * sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2)
    return [(middle + sign * reach) / (1 + z * z / games) for sign in (-1, 1)]


def pairing(pool, name, hero, rival, seeds):
    found = list(pool.map(partial(outcome, hero, rival), seeds, chunksize=2))
    share = fmean(game.share for game in found)
    low, high = wilson(share, len(found))
    print(
        f"{name} against three {rival}: {share:.1%} ({low:.1%} to {high:.1%}) of {len(found)} "
        f"games, named by {fmean(game.unmasked for game in found):.0%} of guesses, "
        f"{len({event for game in found for event in game.events})} events seen",
        flush=True,
    )
    return found


def calibration(title, games, field):
    print(title)
    pairs = [
        (min(4, int(p[0] * 5)), at, *p) for at, g in enumerate(games) for p in getattr(g, field)
    ]
    for fifth in range(5):
        if inside := [pair[1:] for pair in pairs if pair[0] == fifth]:
            origins, stated, happened = zip(*inside, strict=True)
            print(
                f"  {fifth * 20:>2} to {fifth * 20 + 20:>3}%: stated {fmean(stated):.1%}, "
                f"happened {fmean(happened):.1%}, {len(inside)} from {len(set(origins))} games"
            )


def advised(pool, rivals, budget, seeds):
    print(f"budget {budget} samples, seeds {seeds[0]} to {seeds[-1]}", flush=True)
    found = {rival: pairing(pool, "advisor", Advised(budget), rival, seeds) for rival in rivals}
    games = [game for played in found.values() for game in played]
    calibration("chances of winning, all pairings", games, "chances")
    calibration("beliefs, all pairings", games, "beliefs")
    for rival, played in found.items():
        calibration(f"chances of winning against {rival}", played, "chances")
        calibration(f"beliefs about {rival}", played, "beliefs")
    calibration("the review's chances, all pairings", games, "reviewed")


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=400, help="a pairing, at --budget")
    add("--budget", type=int, default=ARENA_BUDGET, help="in samples")
    add("--shipped-games", type=int, default=50, help="a pairing, at the shipped budget")
    add("--ladder-games", type=int, default=100, help="for each bot against the level below")
    add("--first-seed", type=int, default=1000)
    add("--rivals", nargs="+", choices=PLAYERS, default=BASELINES)
    options = parser.parse_args(arguments)
    start, first = time.perf_counter(), options.first_seed
    with ProcessPoolExecutor(PROCESSES) as pool:
        for budget, games in (
            (options.budget, options.games),
            (SHIPPED_BUDGET, options.shipped_games),
        ):
            if games > 0:
                advised(pool, options.rivals, budget, range(first, first + games))
        for level, below in LADDER if options.ladder_games > 0 else ():
            pairing(pool, level, PLAYERS[level], below, range(first, first + options.ladder_games))
    print(f"par is 25%; {time.perf_counter() - start:.0f} s on {PROCESSES} processes")


if __name__ == "__main__":
    main(None)
