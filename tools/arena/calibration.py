"""Whether stated chances come true: of winning among hard bots, and beliefs about strangers."""

import argparse
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from math import sqrt
from typing import NamedTuple

from rose_companion.advisor.beliefs.inference import infer, inferences
from rose_companion.advisor.beliefs.public import beliefs
from rose_companion.advisor.search.chances import own_chance, win_chances
from tools.wilson import Z

from .games import FIRST_SEED, PROCESSES, Game, play_game
from .players import PLAYERS
from .populations import POPULATIONS, table_of

PLAYER_COUNTS = (2, 3, 4, 5)
# The stated chances are grouped in bands: 0 to 20%, 20 to 40%, and so on.
BANDS = 5


class Claim(NamedTuple):
    """A chance that was stated, and what happened: 1, 0, or a share of a tied win."""

    stated: float
    happened: float


# One game's claims, by the kind of statement.
GameClaims = dict[str, list[Claim]]


def claims_at_table(table: str, player_count: int, seed: int) -> GameClaims:
    """Play one game. `table` is "hard" or one of `POPULATIONS`."""
    if table == "hard":
        return among_hard_bots(player_count, seed)
    game = play_game(table_of(table, player_count, seed), seed)
    return {"beliefs": belief_claims(game)}


def among_hard_bots(player_count: int, seed: int) -> GameClaims:
    game = play_game([PLAYERS["hard"]] * player_count, seed)
    return {"advice": advice_claims(game), "public chances": public_claims(game)}


def belief_claims(game: Game) -> list[Claim]:
    """Return the public beliefs at each day's end, without the colours that are ruled out."""
    claims = []
    for steps in game.evenings():
        for seat, chances in beliefs(steps).items():
            for monk, chance in chances.items():
                if chance > 0:
                    claims.append(Claim(chance, 1.0 if game.monks[seat] == monk else 0.0))
    return claims


def advice_claims(game: Game) -> list[Claim]:
    """Return the chance of winning that the advice states at each decision."""
    after_step = list(inferences(game.steps))
    claims = []
    for step_count, secret, play in game.decisions:
        # A move has the chance of the position after it, and a ballot that of the one before.
        is_ballot = play.reveal or play.guesses
        position = after_step[step_count - 1] if is_ballot else after_step[step_count]
        chance = own_chance(position, secret.seat, secret.monk)
        claims.append(Claim(chance, game.share(secret.seat)))
    return claims


def public_claims(game: Game) -> list[Claim]:
    """Return the public chances of winning at each day's end."""
    claims = []
    for steps in game.evenings():
        for seat, chance in win_chances(infer(steps)).items():
            claims.append(Claim(chance, game.share(seat)))
    return claims


def in_band(claims: Sequence[Claim], band: int) -> list[Claim]:
    return [claim for claim in claims if min(BANDS - 1, int(claim.stated * BANDS)) == band]


def summary(claims_by_game: Sequence[Sequence[Claim]]) -> str:
    """Return a cell of the report: the mean stated chance, and how often it came true."""
    claims = list(chain.from_iterable(claims_by_game))
    if not claims:
        return "none"
    stated = sum(claim.stated for claim in claims) / len(claims)
    happened = sum(claim.happened for claim in claims) / len(claims)

    # Claims within a game are not independent, so the interval counts each game once.
    mean_error = happened - stated
    squares = 0.0
    for game_claims in claims_by_game:
        game_error = sum(claim.happened - claim.stated - mean_error for claim in game_claims)
        squares += game_error**2
    margin = Z * sqrt(squares) / len(claims)
    games = len([game_claims for game_claims in claims_by_game if game_claims])
    return f"{100 * stated:.0f}, {100 * happened:.0f} ±{100 * margin:.0f} ({games} games)"


def print_report(games_by_player_count: Mapping[int, Sequence[GameClaims]]) -> None:
    all_games = list(chain.from_iterable(games_by_player_count.values()))
    for kind in all_games[0]:
        print(f"{kind}: stated, then came true, in percent")
        for player_count, games in games_by_player_count.items():
            print_row(str(player_count), [game[kind] for game in games])
        print_row("all", [game[kind] for game in all_games])


def print_row(label: str, claims_by_game: Sequence[Sequence[Claim]]) -> None:
    cells = []
    for band in range(BANDS):
        cells.append(summary([in_band(claims, band) for claims in claims_by_game]))
    print(f"| {label} |", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each player count")
    parser.add_argument(
        "--tables",
        nargs="+",
        choices=(*POPULATIONS, "hard"),
        default=("strangers", "held-out", "hard"),
    )
    options = parser.parse_args()
    seeds = range(2 * FIRST_SEED, 2 * FIRST_SEED + options.games)
    with ProcessPoolExecutor(PROCESSES) as pool:
        for table in options.tables:
            print(f"== {table}")
            games_by_player_count = {}
            for player_count in PLAYER_COUNTS:
                play = partial(claims_at_table, table, player_count)
                games_by_player_count[player_count] = list(pool.map(play, seeds))
            print_report(games_by_player_count)


if __name__ == "__main__":
    main()
