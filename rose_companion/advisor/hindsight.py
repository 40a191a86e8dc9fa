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
# Two chances of winning that are nearer than this count as the same.
_CHANCE_TOLERANCE = 0.002


class BetterPlay(NamedTuple):
    # The index of the step that was played.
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
    """Weigh each move, reveal and guess against the advice that its player would have had.

    `secrets` has what the player knew, by the index of each step to weigh.
    """
    found: list[BetterPlay] = []
    for done, index in enumerate(sorted(secrets), start=1):
        if not _is_turn_already_faulted(steps, index, found):
            better = _better_play(steps, index, secrets[index], mix)
            if better is not None:
                found.append(better)
        widest_first = sorted(found, key=lambda each: each.played.play.behind, reverse=True)
        yield ReviewProgress(done, tuple(widest_first))


def _is_turn_already_faulted(
    steps: Sequence[Step], index: int, found: Sequence[BetterPlay]
) -> bool:
    """Whether this is a second use of a card whose first use has a better play."""
    if steps[index].before.first_use is None or not found:
        return False
    first_use_index = max(at for at in range(index) if isinstance(steps[at].entry, Move))
    return found[-1].step == first_use_index


def _better_play(steps: Sequence[Step], index: int, secret: Secret, mix: Mix) -> BetterPlay | None:
    plays = ranked_plays(steps[:index], secret, mix)
    played = _as_played(steps, index, secret, plays, mix)
    if played is None or played.is_close or played.behind < CLEAR_MARGIN:
        return None
    explainer = Explainer(infer(steps[:index]), secret, mix)
    better = BetterPlay(
        step=index,
        played=explainer.explain(played).rated(),
        best=explainer.explain(plays[0]).rated(),
    )
    if better.gain <= -_CHANCE_TOLERANCE:
        return None
    # So that no rounding shows the better play with the lower chance.
    return better._replace(played=better.played.rated(at_most=better.best.play.win_chance))


def _as_played(
    steps: Sequence[Step], index: int, secret: Secret, plays: Sequence[Play], mix: Mix
) -> Play | None:
    """Return what was done at this step, rated against the ranked `plays`, if it can be."""
    entry = steps[index].entry
    if isinstance(entry, Reveal):
        return next((play for play in plays if (secret.seat, play.reveal) in entry.colours), None)
    if isinstance(entry, Guess):
        return next((play for play in plays if set(play.guesses) == set(entry.guesses)), None)
    if not plays:
        return None
    return _turn_as_played(steps, index, secret, plays, mix)


def _turn_as_played(
    steps: Sequence[Step], index: int, secret: Secret, plays: Sequence[Play], mix: Mix
) -> Play:
    step = steps[index]
    second_use = _second_use(steps, index)
    for play in plays:
        # By outcome, since one move can be written in several ways.
        if apply(step.before, play.move or Skip()).after == step.after:
            return play._replace(then=second_use)

    # The advice lists only its best few, so any other play is placed by how far it falls short.
    best = plays[0]
    move = step.entry if isinstance(step.entry, Move) else None
    played = Play(move=move, then=second_use)
    search = Search(steps[:index], secret, mix, seed=0, weights=WEIGHTS)
    played = played._replace(behind=search.points_behind(played, best))
    return with_chances([played], best.win_chance, infer(steps[:index]))[0]


def _second_use(steps: Sequence[Step], index: int) -> Move | None:
    """Return the second use that was made of the card played at this step, if any."""
    entry = steps[index].entry
    if not isinstance(entry, Move) or entry.again:
        return None
    later_moves = (step.entry for step in steps[index + 1 :] if isinstance(step.entry, Move))
    next_move = next(later_moves, None)
    if next_move is None or not next_move.again:
        return None
    if steps[index].after.tiles[next_move.building] is None:
        # It took a tile of the refill, so it is weighed as it stood before the refill.
        return replace(next_move, take=None)
    return next_move
