"""Opponents for a practice game. Each sees the public steps and its own secret, nothing more."""

from collections.abc import Sequence
from random import Random

from ..content.mix import Mix
from ..engine.game import Step
from .counsel import Play, Secret
from .habits import play_in_style
from .inference import infer
from .search import advise
from .styles import FAMILY

LEVELS = ("easy", "normal", "hard")

_STYLES = {"easy": FAMILY["plain"]._replace(whim=0.55, care=0.0), "normal": FAMILY["covered"]}


def bot_play(level: str, steps: Sequence[Step], secret: Secret, mix: Mix, seed: int) -> Play:
    """A move, a reveal or the guesses, whichever is due. A hard bot takes the first advice."""
    if style := _STYLES.get(level):
        # Whatever seed the caller keeps, each decision gets its own luck.
        luck = Random(f"{seed} {len(steps)} {secret.seat}")
        return play_in_style(style, infer(steps), secret, luck)
    advice = next(advise(steps, secret, mix, seed))
    return advice.plays[0] if advice.plays else Play()
