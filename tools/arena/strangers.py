"""Styles outside the family, which share only its way of turning aims into a move.

No fit has seen the held-out ones.
"""

import random
from typing import NamedTuple

from rose_companion.advisor.beliefs.inference import infer
from rose_companion.advisor.bots.habits import play_for_aims, play_in_style
from rose_companion.advisor.counsel import Play
from rose_companion.advisor.search.forecast import decoys_of
from rose_companion.advisor.simulator.board import MONK_INDEXES
from rose_companion.advisor.styles import STYLES
from rose_companion.engine.pieces import MONKS
from rose_companion.engine.state import Phase


def two_decoys(own, decoys, board, rng):
    return {own: -0.8} | dict.fromkeys(decoys[:2], -0.6)


def saboteur(own, decoys, board, rng):
    """Hardly helps anyone, and attacks the two monks who are doing best."""
    best = sorted((monk for monk in MONK_INDEXES if monk != own), key=board.clues.__getitem__)
    return {own: -0.3} | dict.fromkeys(best[:2], 0.8)


def fickle(own, decoys, board, rng):
    return {own: -0.7, decoys[board.day % len(decoys)]: -1.0}


def regretful(own, decoys, board, rng):
    """Plays openly for three days, and then tries to cover the tracks."""
    return {own: -1.0} if board.day <= 3 else {own: -0.2, decoys[0]: -1.0}


def moody(own, decoys, board, rng):
    return rng.choice([{own: -1.0}, {own: -1.0}, {rng.choice(decoys): -1.0}, {}])


def philanthropist(own, decoys, board, rng):
    return {own: -0.7} | dict.fromkeys(decoys[:3], -0.4)


def alternating(own, decoys, board, rng):
    return {own: -1.0} if board.day % 2 == 0 else {own: -0.3, decoys[0]: -1.0}


def anxious(own, decoys, board, rng):
    """Helps a decoy while doing well, and the own monk once he is in the worse half."""
    is_worried = sum(clues < board.clues[own] for clues in board.clues) >= 3
    return {own: -1.0} if is_worried else {own: -0.4, decoys[0]: -0.8}


def evening(own, decoys, board, rng):
    """Makes mischief while the day is young, and looks after the own monk near its end."""
    return {own: -1.0} if board.time >= 14 else {own: -0.1, rng.choice(decoys): 1.0}


def grudging(own, decoys, board, rng):
    return {own: -0.6, decoys[0]: -0.5, decoys[-1]: 1.0}


class Stranger(NamedTuple):
    cares: object
    # It settles which decoys are this player's favourites for the whole game.
    taste: int

    def play(self, steps, secret, rng):
        inference, own = infer(steps), MONKS.index(secret.monk)
        state = inference.state
        order = random.Random(self.taste).sample(MONK_INDEXES, len(MONKS))
        decoys = sorted(decoys_of(state, secret.seat, own), key=order.index)
        if state.phase == Phase.VERDICT:
            return play_in_style(STYLES["decoy"], inference, secret, rng)
        if state.phase == Phase.REVEAL:
            return Play(reveal=MONKS[rng.choice(decoys[-2:])])
        cares = self.cares(own, decoys, inference.board, rng)
        aims = [cares.get(monk, 0.15) + rng.uniform(-0.15, 0.15) for monk in MONK_INDEXES]
        return play_for_aims(aims, inference, secret, rng)


FITTING = (two_decoys, saboteur, fickle, regretful, moody)
HELD_OUT = (philanthropist, alternating, anxious, evening, grudging)


def one_of(styles, rng):
    return Stranger(rng.choice(styles), rng.getrandbits(32))
