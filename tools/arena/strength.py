"""How strong the advisor and the bots are. docs/advisor.md has the method; --help has the flags."""

import argparse
import json
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from rose_companion.advisor.beliefs.public import beliefs
from rose_companion.engine.state import Score
from tools.wilson import Z, wilson

from .games import FIRST_SEED, PROCESSES, Game, match
from .players import PLAYERS
from .populations import POPULATIONS, table_of

DEFAULT_RIVALS = ("held-out", "strangers", "greedy", "random")
# Each level of bot, with the player below it.
LADDER = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
RIVAL_COUNT = 3


class Outcome(NamedTuple):
    """How a bot did in one game."""

    share_of_win: float
    # The share of the rivals who guessed its monk.
    unmasked: float
    # The table's belief in its real monk.
    belief_after_day_2: float
    belief_after_day_6: float


def outcome(level: str, rivals: str, seed: int) -> Outcome:
    game, seat = match(PLAYERS[level], table_of(rivals, RIVAL_COUNT, seed), seed)
    score = next(score for score in game.result.scores if score.seat == seat)
    assert isinstance(score, Score)
    return Outcome(
        share_of_win=game.share(seat),
        unmasked=len(score.unmasked_by) / RIVAL_COUNT,
        belief_after_day_2=belief_in_real_monk(game, seat, day=2),
        belief_after_day_6=belief_in_real_monk(game, seat, day=6),
    )


def belief_in_real_monk(game: Game, seat: str, day: int) -> float:
    steps = game.evenings()[day - 1]
    return beliefs(steps)[seat][game.monks[seat]]


def measure(pool: Executor, level: str, rivals: str, games: int) -> list[float]:
    """Print how this bot does against three rivals, and return its share of each game."""
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    outcomes = list(pool.map(partial(outcome, level, rivals), seeds, chunksize=2))
    shares = [each.share_of_win for each in outcomes]
    mean_share = fmean(shares)
    low, high = wilson(mean_share, games)
    unmasked = fmean(each.unmasked for each in outcomes)
    early_belief = fmean(each.belief_after_day_2 for each in outcomes)
    late_belief = fmean(each.belief_after_day_6 for each in outcomes)
    print(
        f"{level} against three {rivals}: {mean_share:.1%} ({low:.1%} to {high:.1%}) of {games} "
        f"games; named by {unmasked:.0%} of guesses; the belief in the real monk is "
        f"{early_belief:.0%} after day 2 and {late_belief:.0%} after day 6",
        flush=True,
    )
    return shares


def print_gain(shares: Sequence[float], earlier_shares: Sequence[float]) -> None:
    """Compare two runs deal by deal, so that the luck of the deals cancels out."""
    gains = [100 * (now - then) for now, then in zip(shares, earlier_shares, strict=False)]
    margin = Z * stdev(gains) / sqrt(len(gains))
    print(f"  {fmean(gains):+.1f} ±{margin:.1f} points over {len(gains)} paired games", flush=True)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="against each kind of rival")
    parser.add_argument(
        "--rivals", nargs="*", choices=(*POPULATIONS, *PLAYERS), default=DEFAULT_RIVALS
    )
    parser.add_argument(
        "--ladder-games", type=int, default=200, help="for each bot against the level below"
    )
    parser.add_argument("--save", type=Path, help="a file for each game's outcome")
    parser.add_argument(
        "--against", type=Path, help="a file saved by another version, to compare with"
    )
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    earlier_shares = json.loads(options.against.read_bytes()) if options.against else {}
    shares = {}
    with ProcessPoolExecutor(PROCESSES) as pool:
        for rivals in options.rivals:
            shares[rivals] = measure(pool, "hard", rivals, options.games)
            if rivals in earlier_shares:
                print_gain(shares[rivals], earlier_shares[rivals])
        if options.ladder_games > 0:
            for level, level_below in LADDER:
                measure(pool, level, level_below, options.ladder_games)
    if options.save:
        options.save.write_text(json.dumps(shares), "utf-8")


if __name__ == "__main__":
    main()
