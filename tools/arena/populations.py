"""Tables of varied players: some to fit the advisor to, and some kept out of every fit."""

from random import Random

from rose_companion.advisor.styles import STYLES, PlayerType, Style
from tools import rivals

from . import strangers
from .games import Player
from .players import PLAYERS, Styled

POPULATIONS = ("fitting", "held-out", "strangers")

# The percentage of the seats at a table for fitting that each kind of player takes.
_PERCENT_OF_SEATS = {"rival": 60, "family": 22, "stranger": 10, "greedy": 5, "random": 3}


def table_of(population: str, count: int, seed: int) -> list[Player]:
    """Draw players from one of `POPULATIONS`, or return copies of one of `PLAYERS`."""
    rng = Random(f"{population} {seed}")
    return [_someone_from(population, rng) for _ in range(count)]


def _someone_from(population: str, rng: Random) -> Player:
    match population:
        case "fitting":
            player, _ = someone_to_fit_to(rng)
            return player
        case "held-out":
            style = rng.choice(list(rivals.HELD_OUT.values()))
            return style(rng)
        case "strangers":
            return strangers.one_of(strangers.HELD_OUT, rng)
        case _:
            return PLAYERS[population]


def someone_to_fit_to(rng: Random) -> tuple[Player, PlayerType]:
    """Draw a player, and return them with their type."""
    kind = rng.choices(list(_PERCENT_OF_SEATS), weights=list(_PERCENT_OF_SEATS.values()))[0]
    match kind:
        case "rival":
            rival_style = rng.choice(list(rivals.FITTING.values()))
            player_type = PlayerType.BLUFFING if rival_style.bluffs else PlayerType.PLAIN
            return rival_style(rng), player_type
        case "family":
            style = rng.choice(list(STYLES.values()))
            return Styled(_varied(style, rng)), style.player_type
        case "stranger":
            return strangers.one_of(strangers.FITTING, rng), PlayerType.BLUFFING
        case "greedy":
            return PLAYERS["greedy"], PlayerType.PLAIN
        case _:
            return PLAYERS["random"], PlayerType.CARELESS


def _varied(style: Style, rng: Random) -> Style:
    def vary(habit: float) -> float:
        return habit * rng.uniform(0.6, 1.4)

    return style._replace(
        random_move_rate=vary(style.random_move_rate),
        noise=vary(style.noise),
        bluff_until=vary(style.bluff_until),
        own_weight=vary(style.own_weight),
        decoy_weight=vary(style.decoy_weight),
        cover_weight=vary(style.cover_weight),
        careful_reveal_rate=vary(style.careful_reveal_rate),
        targeting=rng.random(),
    )
