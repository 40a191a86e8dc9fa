"""Tables of varied players: some to fit the advisor to, and some kept out of every fit."""

import random
from typing import Any

from rose_companion.advisor.styles import FAMILY, Manner
from tools import rivals

from . import strangers
from .players import PLAYERS, Styled

# Of the seats at a table for fitting.
_SHARES = {"rival": 60, "family": 22, "stranger": 10, "greedy": 5, "random": 3}
_OPEN_RIVALS = {"plain": Manner.PLAIN, "casual": Manner.PLAIN}
_HABITS = ("whim", "waver", "cash_in", "own", "decoy", "cover", "care")


def someone_to_fit_to(rng: random.Random) -> tuple[Any, Manner]:
    """A player, and the manner in which they play."""
    (kind,) = rng.choices(list(_SHARES), list(_SHARES.values()))
    if kind == "rival":
        name = rng.choice(list(rivals.FITTING))
        return rivals.FITTING[name](rng), _OPEN_RIVALS.get(name, Manner.BLUFFING)
    if kind == "family":
        style = rng.choice(list(FAMILY.values()))
        varied = {habit: getattr(style, habit) * rng.uniform(0.6, 1.4) for habit in _HABITS}
        return Styled(style._replace(**varied, spite=rng.random())), style.manner
    if kind == "stranger":
        return strangers.one_of(strangers.FITTING, rng), Manner.BLUFFING
    return PLAYERS[kind], Manner.PLAIN if kind == "greedy" else Manner.CARELESS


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
