"""The package's own bots as players of the arena, and the players that have names."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.bots.habits import play_in_style
from rose_companion.advisor.bots.levels import LEVELS, advised_play, bot_play
from rose_companion.advisor.counsel import Play, Secret
from rose_companion.advisor.styles import Style
from rose_companion.advisor.weights import WEIGHTS, Weights
from rose_companion.content.mix import assumed_mix
from rose_companion.engine.game import Step

from .baselines import GreedyPlayer, RandomPlayer
from .games import Player

_SEED_LIMIT = 2**30


class Styled(NamedTuple):
    """Plays in one of the advisor's family of styles."""

    style: Style

    def play(self, steps: Sequence[Step], secret: Secret, rng: Random) -> Play:
        return play_in_style(self.style, infer(steps), secret, rng)


class Advised(NamedTuple):
    """A hard bot with other weights."""

    weights: Weights = WEIGHTS

    def play(self, steps: Sequence[Step], secret: Secret, rng: Random) -> Play:
        return advised_play(steps, secret, assumed_mix(), rng.randrange(_SEED_LIMIT), self.weights)


class Bot(NamedTuple):
    """A bot of a practice game."""

    level: str

    def play(self, steps: Sequence[Step], secret: Secret, rng: Random) -> Play:
        return bot_play(self.level, steps, secret, assumed_mix(), rng.randrange(_SEED_LIMIT))


PLAYERS: dict[str, Player] = {"random": RandomPlayer(), "greedy": GreedyPlayer()}
PLAYERS.update({level: Bot(level) for level in LEVELS})
