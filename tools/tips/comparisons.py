"""Tests the advice in the rulebook's "How to play well". docs/tips.md has the method."""

import argparse
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from tools.arena.games import FIRST_SEED

from .claims import CLAIMS
from .table import game


class Outcome(NamedTuple):
    lead: float
    lead_against_readers: float
    share: float
    unmasked: float


def lead_of(seat, scores):
    """The rivals' mean score minus this player's."""
    totals = {score.seat: score.total for score in scores}
    mine = totals.pop(seat)
    return fmean(totals.values()) - mine


@cache
def outcome(player, seed, size, event):
    table = game(player, seed, size, event)
    scores, winners = table.state.result
    (mine,) = (score for score in scores if score.seat == table.me)
    return Outcome(
        lead_of(table.me, scores),
        0 if event else lead_of(table.me, table.scores_against_readers()),
        (table.me in winners) / len(winners),
        len(mine.unmasked_by) / (size - 1),
    )


def interval(values, scale=1, form="+.1f"):
    """The mean, with its 95% interval."""
    reach = 1.96 * stdev(values) / sqrt(len(values))
    return f"{scale * fmean(values):{form}} ±{scale * reach:{form.lstrip('+')}}"


def comparison(name, seeds):
    follows, ignores, size, event = CLAIMS[name]
    pairs = [
        [outcome(player, seed, size, event) for player in (follows, ignores)] for seed in seeds
    ]
    lead, against_readers, share, unmasked = zip(
        *([a - b for a, b in zip(*pair, strict=True)] for pair in pairs), strict=True
    )
    if event:
        return f"{name}: lead {interval(lead, form='+.2f')}, wins {interval(share, 100)}"
    return (
        f"{name}: lead {interval(lead)}, against readers {interval(against_readers)}, "
        f"wins {interval(share, 100, '+.0f')}, unmasked {interval(unmasked, 100, '+.0f')}"
    )


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("claims", nargs="*", metavar="CLAIM", help=", ".join(CLAIMS))
    add("--games", type=int, default=600, help="pairs of games for each claim")
    add("--event-games", type=int, default=2000, help="pairs of last days for each event")
    add("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args(arguments)
    if unknown := set(options.claims) - set(CLAIMS):
        parser.error(f"unknown: {', '.join(sorted(unknown))}")
    if min(options.games, options.event_games) < 2:
        parser.error("an interval needs at least 2 games")
    first = options.first_seed
    for name in options.claims or CLAIMS:
        games = options.event_games if CLAIMS[name].event else options.games
        print(comparison(name, range(first, first + games)), flush=True)
