"""What a player is offered: a few plays that really differ, each with its grounds."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.game import Step
from ..engine.state import Phase, State
from .chances import own_chance, win_chances
from .counsel import Beliefs, Play, Secret
from .grounds import Examiner, Grounds, is_blind
from .guesses import possible_guesses
from .inference import infer
from .search import ranked_plays
from .unknown_tiles import tile_doubt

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
    # The buildings whose tiles could change the choice, the most decisive first. While there
    # are any, the plays are not ranked, and each has the chance of the present position.
    unknown_tiles: tuple[str, ...] = ()


def counsel(steps: Sequence[Step], secret: Secret, mix: Mix, seed: int) -> Counsel:
    inference = infer(steps)
    examiner = Examiner(inference, secret, mix)
    doubt = tile_doubt(inference, secret)
    if doubt.buildings:
        plays = doubt.known_plays or ranked_plays(steps, secret, mix, seed)
        different = _most_different([examiner.grounds(play) for play in plays])
        offered = _unranked(different, own_chance(inference, secret.seat, secret.monk))
    else:
        plays = ranked_plays(steps, secret, mix, seed)
        offered = _rated(_worth_offering(plays, examiner, inference.state, secret))
    return Counsel(offered, examiner.rivals, win_chances(inference), doubt.buildings)


def _worth_offering(
    ranked: Sequence[Play], examiner: Examiner, state: State, secret: Secret
) -> list[Grounds]:
    if state.phase == Phase.REVEAL:
        # The colours to reveal are few, and no two are alike.
        return [examiner.grounds(play) for play in ranked]
    if state.phase == Phase.VERDICT:
        possible = set(possible_guesses(state, secret.seat, secret.monk))
        plays = [play for play in ranked if play.guesses in possible]
        return [examiner.grounds(play) for play in plays[:PLAYS_OFFERED]]
    # Nobody can say how far behind the best a play on unknown tiles is.
    others = [play for play in ranked[1:] if not _needs_unknown_tiles(play, state)]
    return _most_different([examiner.grounds(play) for play in (*ranked[:1], *others)])


def _needs_unknown_tiles(play: Play, state: State) -> bool:
    return any(move and is_blind(state, move) for move in (play.move, play.then))


def _unranked(offered: Sequence[Grounds], chance: float) -> tuple[Grounds, ...]:
    return tuple(
        each._replace(play=each.play._replace(win_chance=chance, behind=0.0, is_close=place > 0))
        for place, each in enumerate(offered)
    )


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
