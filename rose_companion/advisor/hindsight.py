"""The plays that would have been better, by what the player knew at the time."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.entries import Move, Reveal, Skip
from ..engine.game import Step, apply
from .acts import act_of
from .counsel import Play, Secret
from .inference import infer
from .outlook import Outlook
from .playout import futures
from .search import advise
from .shortlist import Shortlist
from .weights import WEIGHTS

# Samples for each turn that is weighed again.
BUDGET = 48
_TILE_SAMPLES = 12
# A play is called better only if it adds this much to the chance of winning.
CLEAR_MARGIN = 0.05


class BetterPlay(NamedTuple):
    step: int
    played: Play
    best: Play

    @property
    def margin(self) -> float:
        return self.best.win_chance - self.played.win_chance


class Weighing(NamedTuple):
    """How many of the known turns have been searched, and what was found, the widest gap first."""

    done: int = 0
    found: tuple[BetterPlay, ...] = ()


def weigh_turns(
    steps: Sequence[Step], known_hands: Mapping[int, Secret], mix: Mix, budget: int = BUDGET
) -> Iterator[Weighing]:
    """Ask the advisor about each known turn, telling it only what the player knew then."""
    found: list[BetterPlay] = []
    for done, (index, secret) in enumerate(sorted(known_hands.items()), start=1):
        # A turn with two uses of its card is faulted once.
        is_told = (
            steps[index].before.first_use and found and found[-1].step == _last_move(steps, index)
        )
        if not is_told:
            *_, advice = advise(steps[:index], secret, mix, seed=index, budget=budget)
            played = _as_played(steps, index, secret, advice.plays, mix)
            if played and not played.is_close:
                better = BetterPlay(index, played, advice.plays[0])
                found += [better] if better.margin >= CLEAR_MARGIN else []
        yield Weighing(done, tuple(sorted(found, key=lambda better: -better.margin)))


def _last_move(steps: Sequence[Step], index: int) -> int:
    return max(at for at in range(index) if isinstance(steps[at].entry, Move))


def _as_played(
    steps: Sequence[Step], index: int, secret: Secret, plays: Sequence[Play], mix: Mix
) -> Play | None:
    entry = steps[index].entry
    if isinstance(entry, Reveal):
        return next((p for p in plays if (secret.seat, p.reveal) in entry.colours), None)
    if not plays:
        return None
    state, move = steps[index].before, entry if isinstance(entry, Move) else None
    later = next((s.entry for s in steps[index + 1 :] if isinstance(s.entry, Move)), None)
    then = later if move and later and later.again else None
    for play in plays:
        # By outcome, since one move can be written in several ways.
        if apply(state, play.move or Skip()).after == steps[index].after:
            return play._replace(move=move, then=None)
    # The advice lists only its best few, so any other play is placed by how far it falls short.
    played = Play(0.0, move=move, then=then)
    best, own = _forecasts(steps[:index], secret, (plays[0], played), mix)
    return played._replace(win_chance=max(0.0, plays[0].win_chance - best + own))


def _forecasts(
    steps: Sequence[Step], secret: Secret, plays: Sequence[Play], mix: Mix
) -> Iterator[float]:
    reading = infer(steps, mix)
    state, outlook = reading.state, Outlook(reading, secret.seat, secret.monk, WEIGHTS)
    sampled = list(islice(futures(state, secret.hand, outlook, mix, Random(0)), _TILE_SAMPLES))
    shortlist = Shortlist(state, secret.hand, outlook, sampled)
    for play in plays:
        acts = [act_of(state, play.move)] if play.move else []
        if play.move and play.then:
            # The tile that he took may have come with a refill, which was not known yet.
            acts.append(act_of(apply(state, play.move).after, play.then)._replace(take=0))
        yield fmean(outlook.chance(*shortlist.enact(acts, future)) for future in sampled)
