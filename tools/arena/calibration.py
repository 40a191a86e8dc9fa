"""Whether stated chances come true: of winning among hard bots, and beliefs about strangers."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

from rose_companion.advisor.beliefs.inference import infer, inferences
from rose_companion.advisor.beliefs.public import beliefs
from rose_companion.advisor.search.chances import own_chance, win_chances

from .players import FIRST_SEED, PLAYERS, PROCESSES, play_game
from .populations import POPULATIONS, table_of

COUNTS = (2, 3, 4, 5)


def beliefs_in(game):
    return [
        (chance, game.monks[seat] == monk)
        for so_far in game.evenings()
        for seat, row in beliefs(so_far).items()
        for monk, chance in row.items()
        if chance > 0
    ]


def decisions_of(game):
    """For each decision: the position whose chance the advice states, and how the game ended."""
    positions = list(inferences(game.steps))
    for at, secret, play in game.decisions:
        position = positions[at - 1] if play.reveal or play.guesses else positions[at]
        yield position, secret.seat, secret.monk, game.share(secret.seat)


def among_hard_bots(count, seed):
    """For each kind of statement, pairs of a stated chance and what happened."""
    game = play_game([PLAYERS["hard"]] * count, seed)
    public = (win_chances(infer(so_far)).items() for so_far in game.evenings())
    return {
        "advice": [(own_chance(*position), share) for *position, share in decisions_of(game)],
        "public chances": [(chance, game.share(seat)) for row in public for seat, chance in row],
    }


def among(population, count, seed):
    return {"beliefs": beliefs_in(play_game(table_of(population, count, seed), seed))}


TABLES = {name: partial(among, name) for name in POPULATIONS} | {"hard": among_hard_bots}


def fifth(games, which):
    """Cases within a game are not independent, so the interval counts each game once."""
    inside = [[pair for pair in game if min(4, int(pair[0] * 5)) == which] for game in games]
    if not (cases := sum(map(len, inside))):
        return "none"
    stated, happened = (sum(pair[at] for game in inside for pair in game) / cases for at in (0, 1))
    misses = (sum(true - said - (happened - stated) for said, true in game) for game in inside)
    reach = 1.96 * sqrt(sum(miss**2 for miss in misses)) / cases
    seen = sum(map(bool, inside))
    return f"{100 * stated:.0f}, {100 * happened:.0f} ±{100 * reach:.0f} ({seen} games)"


def report(found):
    """`found` holds each player count's games."""
    tables = {**found, "all": [game for games in found.values() for game in games]}
    for kind in tables["all"][0]:
        print(f"{kind}: stated, then came true, in percent")
        for count, games in tables.items():
            cells = (fifth([game[kind] for game in games], which) for which in range(5))
            print(f"| {count} |", " | ".join(cells), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each player count")
    parser.add_argument(
        "--tables", nargs="+", choices=TABLES, default=("strangers", "held-out", "hard")
    )
    options = parser.parse_args()
    seeds = range(2 * FIRST_SEED, 2 * FIRST_SEED + options.games)
    with ProcessPoolExecutor(PROCESSES) as pool:
        for name in options.tables:
            print(f"== {name}")
            report({n: list(pool.map(partial(TABLES[name], n), seeds)) for n in COUNTS})


if __name__ == "__main__":
    main()
