"""Styles outside the family, which share only its way of turning aims into a move.

A style is a function of the player's own monk and their decoys, the favourite first. It returns
what one more clue is worth for each monk that it cares about. No fit has seen the held-out ones.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.bots.habits import play_for_aims, play_in_style
from rose_companion.advisor.counsel import Play, Secret
from rose_companion.advisor.search.exposure import decoys_of
from rose_companion.advisor.simulator.board import MONK_INDEXES, Board
from rose_companion.advisor.styles import STYLES
from rose_companion.engine.game import Step
from rose_companion.engine.pieces import MONKS
from rose_companion.engine.state import Phase

AimsByMonk = dict[int, float]
StrangeStyle = Callable[[int, list[int], Board, Random], AimsByMonk]

# The aim for a monk whom a style does not name, and how far every aim wavers.
_DEFAULT_AIM = 0.15
_NOISE = 0.15


def two_decoys(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    return {own: -0.8} | dict.fromkeys(decoys[:2], -0.6)


def saboteur(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    """Hardly helps anyone, and attacks the two monks who are doing best."""
    others = [monk for monk in MONK_INDEXES if monk != own]
    others.sort(key=lambda monk: board.clues[monk])
    return {own: -0.3} | dict.fromkeys(others[:2], 0.8)


def fickle(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    decoy_of_the_day = decoys[board.day % len(decoys)]
    return {own: -0.7, decoy_of_the_day: -1.0}


def regretful(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    """Plays openly for three days, and then tries to cover the tracks."""
    return {own: -1.0} if board.day <= 3 else {own: -0.2, decoys[0]: -1.0}


def moody(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    for_own_monk = {own: -1.0}
    for_a_decoy = {rng.choice(decoys): -1.0}
    for_nobody: AimsByMonk = {}
    return rng.choice([for_own_monk, for_own_monk, for_a_decoy, for_nobody])


def philanthropist(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    return {own: -0.7} | dict.fromkeys(decoys[:3], -0.4)


def alternating(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    return {own: -1.0} if board.day % 2 == 0 else {own: -0.3, decoys[0]: -1.0}


def anxious(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    """Helps a decoy while doing well, and the own monk once he is in the worse half."""
    monks_ahead = [monk for monk in MONK_INDEXES if board.clues[monk] < board.clues[own]]
    return {own: -1.0} if len(monks_ahead) >= 3 else {own: -0.4, decoys[0]: -0.8}


def evening(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    """Makes mischief while the day is young, and looks after the own monk near its end."""
    return {own: -1.0} if board.time >= 14 else {own: -0.1, rng.choice(decoys): 1.0}


def grudging(own: int, decoys: list[int], board: Board, rng: Random) -> AimsByMonk:
    return {own: -0.6, decoys[0]: -0.5, decoys[-1]: 1.0}


FITTING = (two_decoys, saboteur, fickle, regretful, moody)
HELD_OUT = (philanthropist, alternating, anxious, evening, grudging)


class Stranger(NamedTuple):
    style: StrangeStyle
    # It settles which decoys are this player's favourites for the whole game.
    seed: int

    def play(self, steps: Sequence[Step], secret: Secret, rng: Random) -> Play:
        inference = infer(steps)
        state = inference.state
        if state.phase == Phase.VERDICT:
            return play_in_style(STYLES["decoy"], inference, secret, rng)

        own = MONKS.index(secret.monk)
        favourites = Random(self.seed).sample(MONK_INDEXES, len(MONKS))
        decoys = sorted(decoys_of(state, secret.seat, own), key=favourites.index)
        if state.phase == Phase.REVEAL:
            least_liked = decoys[-2:]
            return Play(reveal=MONKS[rng.choice(least_liked)])

        named_aims = self.style(own, decoys, inference.board, rng)
        aims = [
            named_aims.get(monk, _DEFAULT_AIM) + rng.uniform(-_NOISE, _NOISE)
            for monk in MONK_INDEXES
        ]
        return play_for_aims(aims, inference, secret, rng)


def one_of(styles: Sequence[StrangeStyle], rng: Random) -> Stranger:
    return Stranger(rng.choice(styles), rng.getrandbits(32))
