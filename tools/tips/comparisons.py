"""Tests the advice in the rulebook's "How to play well". docs/tips.md has the method."""

import argparse
from collections.abc import Sequence
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from rose_companion.engine.state import Score
from tools.arena.games import FIRST_SEED

from .claims import CLAIMS
from .player import Player
from .table import play_game


class Outcome(NamedTuple):
    lead: float
    lead_against_readers: float
    win_share: float
    # The share of the rivals who guessed the player's monk.
    unmasked: float

    def minus(self, other: "Outcome") -> "Outcome":
        return Outcome(
            self.lead - other.lead,
            self.lead_against_readers - other.lead_against_readers,
            self.win_share - other.win_share,
            self.unmasked - other.unmasked,
        )


def lead_of(seat: str, scores: Sequence[Score]) -> float:
    """Return the rivals' mean score minus this player's."""
    totals = {score.seat: score.total for score in scores}
    mine = totals.pop(seat)
    return fmean(totals.values()) - mine


@cache
def outcome(player: Player, seed: int, players: int, event: str | None) -> Outcome:
    table = play_game(player, seed, players, event)
    scores, winners = table.state.result
    mine = next(score for score in scores if score.seat == table.me)
    return Outcome(
        lead=lead_of(table.me, scores),
        lead_against_readers=0 if event else lead_of(table.me, table.scores_against_readers()),
        win_share=1 / len(winners) if table.me in winners else 0,
        unmasked=len(mine.unmasked_by) / (players - 1),
    )


def interval(values: Sequence[float], decimals: int, scale: int = 1) -> str:
    """Write the mean with its 95% interval."""
    mean = scale * fmean(values)
    margin = scale * (1.96 * stdev(values) / sqrt(len(values)))
    return f"{mean:+.{decimals}f} ±{margin:.{decimals}f}"


def comparison(name: str, seeds: range) -> str:
    """Play each seed with and without the advice, and write what the advice gains."""
    claim = CLAIMS[name]
    gains = []
    for seed in seeds:
        following = outcome(claim.follows, seed, claim.players, claim.event)
        ignoring = outcome(claim.ignores, seed, claim.players, claim.event)
        gains.append(following.minus(ignoring))
    leads = [gain.lead for gain in gains]
    wins = [gain.win_share for gain in gains]
    if claim.event:
        return f"{name}: lead {interval(leads, 2)}, wins {interval(wins, 1, scale=100)}"
    against_readers = [gain.lead_against_readers for gain in gains]
    unmasked = [gain.unmasked for gain in gains]
    return (
        f"{name}: lead {interval(leads, 1)}, against readers {interval(against_readers, 1)}, "
        f"wins {interval(wins, 0, scale=100)}, unmasked {interval(unmasked, 0, scale=100)}"
    )


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("claims", nargs="*", metavar="CLAIM", help=", ".join(CLAIMS))
    parser.add_argument("--games", type=int, default=600, help="pairs of games for each claim")
    parser.add_argument(
        "--event-games", type=int, default=2000, help="pairs of last days for each event"
    )
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args(arguments)
    unknown = set(options.claims) - set(CLAIMS)
    if unknown:
        parser.error(f"unknown: {', '.join(sorted(unknown))}")
    if min(options.games, options.event_games) < 2:
        parser.error("an interval needs at least 2 games")
    for name in options.claims or CLAIMS:
        games = options.event_games if CLAIMS[name].event else options.games
        seeds = range(options.first_seed, options.first_seed + games)
        print(comparison(name, seeds), flush=True)
