"""Opponents for a practice game. Each sees the public steps and its own secret, nothing more."""

from collections.abc import Sequence
from random import Random

from ..content.mix import Mix
from ..engine.game import Step
from ..engine.pieces import MONKS
from ..engine.state import Phase
from .acts import move_of
from .beliefs import beliefs, best_guesses
from .board import Board
from .counsel import Play, Secret
from .forecast import decoys_of
from .inference import infer
from .playout import GREEDY_AIMS, choose, shuffled
from .search import advise

LEVELS = ("easy", "normal", "hard")
_EASY, _NORMAL, _HARD = LEVELS
_HARD_BUDGET = 8
# How often an easy bot plays without a thought.
_WHIM = 0.6
# Below any tally of help, so that a revealed colour is never the guess.
_RULED_OUT = -1e6


def bot_play(level: str, steps: Sequence[Step], secret: Secret, mix: Mix, seed: int) -> Play:
    """Only a hard bot estimates its chance; the others state an even share."""
    state = steps[-1].after
    even = 1 / len(state.players)
    if level == _HARD:
        *_, advice = advise(steps, secret, mix, seed, _HARD_BUDGET)
        return advice.plays[0] if advice.plays else Play(even)
    # Whatever seed the caller keeps, each decision gets its own luck.
    rng = Random(f"{seed} {len(steps)} {secret.seat}")
    own = MONKS.index(secret.monk)
    if state.phase == Phase.REVEAL:
        return Play(even, reveal=MONKS[shuffled(decoys_of(state, secret.seat, own), rng)[0]])
    aims = None if level == _EASY and rng.random() < _WHIM else GREEDY_AIMS[own]
    chosen = choose(Board(state), secret.hand, aims, rng.random(), state.first_use)
    if chosen is None:
        return Play(even)
    card, act = chosen
    return Play(even, card, move_of(act, card, again=state.phase == Phase.AGAIN))


def bot_guesses(
    level: str, steps: Sequence[Step], secret: Secret, mix: Mix, seed: int
) -> dict[str, str]:
    if level == _HARD:
        return best_guesses(beliefs(steps, mix, (secret.seat, secret.monk)), secret.seat)
    inference, rng = infer(steps, mix), Random(f"{seed} {secret.seat}")
    hunches = {
        seat: {
            monk: _RULED_OUT
            if monk == secret.monk or monk in player.revealed
            else rng.random() + (helped if level == _NORMAL else 0)
            for monk, helped in zip(MONKS, inference.helped(seat), strict=True)
        }
        for seat, player in inference.state.players.items()
    }
    return best_guesses(hunches, secret.seat)
