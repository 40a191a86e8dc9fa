"""The plays that would have been better, by what the player knew at the time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.entries import Guess, Move, Reveal, Skip
from ..engine.game import Step, apply
from .beliefs.inference import infer
from .counsel import Play, Secret
from .explanations import Explainer, Explanation
from .search.chances import with_chances
from .search.ranking import Search, ranked_plays
from .weights import WEIGHTS

# A play is called better only if it is worth this many points more.
CLEAR_MARGIN = 1.0
_ROUNDING = 0.002


class BetterPlay(NamedTuple):
    step: int
    played: Explanation
    best: Explanation

    @property
    def gain(self) -> float:
        return self.best.play.win_chance - self.played.play.win_chance


class ReviewProgress(NamedTuple):
    """How many decisions have been weighed, and what was found, the widest gap first."""

    done: int = 0
    found: tuple[BetterPlay, ...] = ()


def find_better_plays(
    steps: Sequence[Step], secrets: Mapping[int, Secret], mix: Mix
) -> Iterator[ReviewProgress]:
    """Ask for the advice that the player would have had at each move, reveal and guess."""
    found: list[BetterPlay] = []
    for done, (index, secret) in enumerate(sorted(secrets.items()), start=1):
        # A turn with two uses of its card is faulted once.
        is_told = (
            steps[index].before.first_use and found and found[-1].step == _last_move(steps, index)
        )
        if not is_told:
            plays = ranked_plays(steps[:index], secret, mix)
            played = _as_played(steps, index, secret, plays, mix)
            if played and not played.is_close and played.behind >= CLEAR_MARGIN:
                explain = Explainer(infer(steps[:index]), secret, mix).explain
                better = BetterPlay(index, *(explain(p).rated() for p in (played, plays[0])))
                if better.gain > -_ROUNDING:
                    # So that no rounding shows the better play with the lower chance.
                    capped = better.played.rated(at_most=better.best.play.win_chance)
                    found.append(better._replace(played=capped))
        yield ReviewProgress(
            done, tuple(sorted(found, key=lambda better: -better.played.play.behind))
        )


def _last_move(steps: Sequence[Step], index: int) -> int:
    return max(at for at in range(index) if isinstance(steps[at].entry, Move))


def _second_use(steps: Sequence[Step], index: int) -> Move | None:
    """The one that the player made of the card played at this step, if any."""
    first = steps[index].entry
    if not isinstance(first, Move) or first.again:
        return None
    later = next((s.entry for s in steps[index + 1 :] if isinstance(s.entry, Move)), None)
    if later is None or not later.again:
        return None
    if steps[index].after.tiles[later.building] is None:
        # It took a tile of the refill, so it is weighed as it stood before the refill.
        return replace(later, take=None)
    return later


def _as_played(
    steps: Sequence[Step], index: int, secret: Secret, plays: Sequence[Play], mix: Mix
) -> Play | None:
    entry = steps[index].entry
    if isinstance(entry, Reveal):
        return next((p for p in plays if (secret.seat, p.reveal) in entry.colours), None)
    if isinstance(entry, Guess):
        return next((p for p in plays if set(p.guesses) == set(entry.guesses)), None)
    if not plays:
        return None
    state, move = steps[index].before, entry if isinstance(entry, Move) else None
    then = _second_use(steps, index)
    for play in plays:
        # By outcome, since one move can be written in several ways.
        if apply(state, play.move or Skip()).after == steps[index].after:
            return play._replace(then=then)
    # The advice lists only its best few, so any other play is placed by how far it falls short.
    played = Play(move=move, then=then)
    behind = Search(steps[:index], secret, mix, 0, WEIGHTS).points_behind(played, plays[0])
    rated = with_chances(
        [played._replace(behind=behind)], plays[0].win_chance, infer(steps[:index])
    )
    return rated[0]
