"""Tables of varied players: some to fit the advisor to, and some kept out of every fit."""

import random
from typing import Any

from rose_companion.advisor.styles import STYLES, PlayerType
from tools import rivals

from . import strangers
from .players import PLAYERS, Styled

# Of the seats at a table for fitting.
_SHARES = {"rival": 60, "family": 22, "stranger": 10, "greedy": 5, "random": 3}
_OPEN_RIVALS = {"plain": PlayerType.PLAIN, "casual": PlayerType.PLAIN}
_HABITS = (
    "random_move_rate",
    "noise",
    "bluff_until",
    "own_weight",
    "decoy_weight",
    "cover_weight",
    "careful_reveal_rate",
)


def someone_to_fit_to(rng: random.Random) -> tuple[Any, PlayerType]:
    """A player, and their type."""
    (kind,) = rng.choices(list(_SHARES), list(_SHARES.values()))
    if kind == "rival":
        name = rng.choice(list(rivals.FITTING))
        return rivals.FITTING[name](rng), _OPEN_RIVALS.get(name, PlayerType.BLUFFING)
    if kind == "family":
        style = rng.choice(list(STYLES.values()))
        varied = {habit: getattr(style, habit) * rng.uniform(0.6, 1.4) for habit in _HABITS}
        return Styled(style._replace(**varied, targeting=rng.random())), style.player_type
    if kind == "stranger":
        return strangers.one_of(strangers.FITTING, rng), PlayerType.BLUFFING
    return PLAYERS[kind], PlayerType.PLAIN if kind == "greedy" else PlayerType.CARELESS


def table_of(population: str, count: int, seed: int) -> list[Any]:
    """`population` is one of `POPULATIONS`, or of `PLAYERS` for copies of that one."""
    rng = random.Random(f"{population} {seed}")
    if population == "fitting":
        return [someone_to_fit_to(rng)[0] for _ in range(count)]
    if population == "held-out":
        styles = list(rivals.HELD_OUT.values())
        return [rng.choice(styles)(rng) for _ in range(count)]
    if population == "strangers":
        return [strangers.one_of(strangers.HELD_OUT, rng) for _ in range(count)]
    return [PLAYERS[population]] * count


POPULATIONS = ("fitting", "held-out", "strangers")
