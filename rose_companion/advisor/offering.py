"""What a player is offered: a few plays that really differ, each with its grounds."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.game import Step
from .chances import win_chances
from .counsel import Beliefs, Secret
from .grounds import Examiner, Grounds
from .inference import infer
from .search import ranked_plays

PLAYS_OFFERED = 3
# A new idea is preferred to more of the same, unless it is this many points behind the best.
_WORTH_A_LOOK = 2.0


class Counsel(NamedTuple):
    # The best first.
    grounds: tuple[Grounds, ...]
    # About the other players, knowing one's own monk.
    beliefs: Beliefs
    # Every seat's chance of winning, from public facts alone.
    public_chances: Mapping[str, float]

    @property
    def unknown_tiles(self) -> list[str]:
        """The buildings whose tiles decide a play that is offered, and have not been entered."""
        return [*dict.fromkeys(g.building for each in self.grounds for g in each.gambles)]


def counsel(steps: Sequence[Step], secret: Secret, mix: Mix, seed: int) -> Counsel:
    inference = infer(steps)
    examiner = Examiner(inference, secret, mix)
    plays = ranked_plays(steps, secret, mix, seed)
    if plays and plays[0].guesses:
        plays = plays[:PLAYS_OFFERED]
    grounds = [examiner.grounds(play) for play in plays]
    # The colours to reveal are few, and no two are alike.
    if plays and not plays[0].reveal:
        grounds = _most_different(grounds)
    return Counsel(_rated(grounds), examiner.rivals, win_chances(inference))


def _rated(ranked: Sequence[Grounds]) -> tuple[Grounds, ...]:
    """No play gets a higher chance than a better one.

    The ranking sees further than a chance does, such as to the cards that are kept.
    """
    rated: list[Grounds] = []
    for grounds in ranked:
        ceiling = rated[-1].play.win_chance if rated else 1.0
        rated.append(grounds.rated(at_most=ceiling))
    return tuple(rated)


def _idea(grounds: Grounds) -> Hashable:
    return grounds.play.idea


def _monks_touched(grounds: Grounds) -> Hashable:
    """Who is helped and who is harmed, but not by how much."""
    shifts = (*grounds.suspicion, *grounds.clues)
    return frozenset((s.monk, s.after > s.before) for s in shifts), grounds.play.guesses


def _outcome(grounds: Grounds) -> Hashable:
    return grounds.suspicion, grounds.clues, grounds.clock, grounds.play.guesses


def _most_different(ranked: Sequence[Grounds]) -> list[Grounds]:
    """The best of each idea. Only if the hand has too few ideas are two alike."""
    picked: list[Grounds] = []
    promising = [grounds for grounds in ranked if grounds.play.behind < _WORTH_A_LOOK]
    for kind_of, choice in ((_idea, promising), (_monks_touched, ranked), (_outcome, ranked)):
        for grounds in choice:
            if len(picked) < PLAYS_OFFERED and kind_of(grounds) not in map(kind_of, picked):
                picked.append(grounds)
    return sorted(picked, key=ranked.index)
