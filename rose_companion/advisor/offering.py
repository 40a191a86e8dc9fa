"""What a player is offered: a few plays that really differ, each with its explanation."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.game import Step
from ..engine.state import Phase, State
from .beliefs.inference import infer
from .counsel import Beliefs, Play, Secret
from .explanations import Explainer, Explanation, is_blind
from .search.chances import own_chance, win_chances
from .search.guesses import possible_guesses
from .search.ranking import ranked_plays
from .search.unknown_tiles import tile_doubt

PLAYS_OFFERED = 3
# A new idea is preferred to more of the same, unless it is this many points behind the best.
_WORTH_A_LOOK = 2.0


class Recommendations(NamedTuple):
    # The best first.
    explanations: tuple[Explanation, ...]
    # About the other players, knowing one's own monk.
    beliefs: Beliefs
    # Every seat's chance of winning, from public facts alone.
    public_chances: Mapping[str, float]
    # The buildings whose tiles could change the choice, the most decisive first. While there
    # are any, the plays are not ranked, and each has the chance of the present position.
    unknown_tiles: tuple[str, ...] = ()


def recommend(steps: Sequence[Step], secret: Secret, mix: Mix, seed: int) -> Recommendations:
    inference = infer(steps)
    examiner = Explainer(inference, secret, mix)
    doubt = tile_doubt(inference, secret)
    if doubt.buildings:
        plays = doubt.known_plays or ranked_plays(steps, secret, mix, seed)
        different = _most_different([examiner.explain(play) for play in plays])
        offered = _unranked(different, own_chance(inference, secret.seat, secret.monk))
    else:
        plays = ranked_plays(steps, secret, mix, seed)
        offered = _rated(_worth_offering(plays, examiner, inference.state, secret))
    return Recommendations(offered, examiner.rivals, win_chances(inference), doubt.buildings)


def _worth_offering(
    ranked: Sequence[Play], examiner: Explainer, state: State, secret: Secret
) -> list[Explanation]:
    if state.phase == Phase.REVEAL:
        # The colours to reveal are few, and no two are alike.
        return [examiner.explain(play) for play in ranked]
    if state.phase == Phase.VERDICT:
        possible = set(possible_guesses(state, secret.seat, secret.monk))
        plays = [play for play in ranked if play.guesses in possible]
        return [examiner.explain(play) for play in plays[:PLAYS_OFFERED]]
    # Nobody can say how far behind the best a play on unknown tiles is.
    others = [play for play in ranked[1:] if not _needs_unknown_tiles(play, state)]
    return _most_different([examiner.explain(play) for play in (*ranked[:1], *others)])


def _needs_unknown_tiles(play: Play, state: State) -> bool:
    return any(move and is_blind(state, move) for move in (play.move, play.then))


def _unranked(offered: Sequence[Explanation], chance: float) -> tuple[Explanation, ...]:
    return tuple(
        each._replace(play=each.play._replace(win_chance=chance, behind=0.0, is_close=place > 0))
        for place, each in enumerate(offered)
    )


def _rated(ranked: Sequence[Explanation]) -> tuple[Explanation, ...]:
    """No play gets a higher chance than a better one.

    The ranking sees further than a chance does, such as to the cards that are kept.
    """
    rated: list[Explanation] = []
    for explanation in ranked:
        ceiling = rated[-1].play.win_chance if rated else 1.0
        rated.append(explanation.rated(at_most=ceiling))
    return tuple(rated)


def _idea(explanation: Explanation) -> Hashable:
    return explanation.play.idea


def _monks_touched(explanation: Explanation) -> Hashable:
    """Who is helped and who is harmed, but not by how much."""
    shifts = (*explanation.suspicion, *explanation.clues)
    return frozenset((s.monk, s.after > s.before) for s in shifts), explanation.play.guesses


def _outcome(explanation: Explanation) -> Hashable:
    return explanation.suspicion, explanation.clues, explanation.clock, explanation.play.guesses


def _most_different(ranked: Sequence[Explanation]) -> list[Explanation]:
    """The best of each idea. Only if the hand has too few ideas are two alike."""
    picked: list[Explanation] = []
    promising = [explanation for explanation in ranked if explanation.play.behind < _WORTH_A_LOOK]
    for kind_of, choice in ((_idea, promising), (_monks_touched, ranked), (_outcome, ranked)):
        for explanation in choice:
            if len(picked) < PLAYS_OFFERED and kind_of(explanation) not in map(kind_of, picked):
                picked.append(explanation)
    return sorted(picked, key=ranked.index)
