"""What a player is offered: a few plays that really differ, each with its explanation."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.game import Step
from ..engine.state import Phase, State
from .beliefs.inference import infer
from .counsel import Beliefs, Play, Secret
from .explanations import Explainer, Explanation, meets_unknown_tiles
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
    explainer = Explainer(inference, secret, mix)
    doubt = tile_doubt(inference, secret)
    if doubt.buildings:
        plays = doubt.known_plays or ranked_plays(steps, secret, mix, seed)
        chosen = _most_different([explainer.explain(play) for play in plays])
        offered = _with_equal_chances(chosen, own_chance(inference, secret.seat, secret.monk))
    else:
        plays = ranked_plays(steps, secret, mix, seed)
        chosen = _worth_offering(plays, explainer, inference.state, secret)
        offered = _with_falling_chances(chosen)
    return Recommendations(
        explanations=offered,
        beliefs=explainer.beliefs_about_rivals,
        public_chances=win_chances(inference),
        unknown_tiles=doubt.buildings,
    )


def _worth_offering(
    ranked: Sequence[Play], explainer: Explainer, state: State, secret: Secret
) -> list[Explanation]:
    if state.phase == Phase.REVEAL:
        # The colours to reveal are few, and no two are alike.
        return [explainer.explain(play) for play in ranked]
    if state.phase == Phase.VERDICT:
        possible = set(possible_guesses(state, secret.seat, secret.monk))
        plays = [play for play in ranked if play.guesses in possible]
        return [explainer.explain(play) for play in plays[:PLAYS_OFFERED]]
    if not ranked:
        return []
    # Nobody can say how far behind the best a play on unknown tiles is.
    others = [play for play in ranked[1:] if not _needs_unknown_tiles(play, state)]
    return _most_different([explainer.explain(play) for play in [ranked[0], *others]])


def _needs_unknown_tiles(play: Play, state: State) -> bool:
    moves = [move for move in (play.move, play.then) if move is not None]
    return any(meets_unknown_tiles(state, move) for move in moves)


def _with_equal_chances(chosen: Sequence[Explanation], chance: float) -> tuple[Explanation, ...]:
    """Give every play the same chance, and call each as good as the first."""
    offered = []
    for place, explanation in enumerate(chosen):
        play = explanation.play._replace(win_chance=chance, behind=0.0, is_close=place > 0)
        offered.append(explanation._replace(play=play))
    return tuple(offered)


def _with_falling_chances(ranked: Sequence[Explanation]) -> tuple[Explanation, ...]:
    """Give each play its chance, but none a higher one than a better play has.

    The ranking sees further than a chance does, such as to the cards that are kept.
    """
    offered = []
    ceiling = 1.0
    for explanation in ranked:
        rated = explanation.rated(at_most=ceiling)
        offered.append(rated)
        ceiling = rated.play.win_chance
    return tuple(offered)


def _most_different(ranked: Sequence[Explanation]) -> list[Explanation]:
    """Pick the best play of each idea. If ideas are too few, smaller differences will do."""
    promising = [explanation for explanation in ranked if explanation.play.behind < _WORTH_A_LOOK]
    picked: list[Explanation] = []
    _add_those_that_differ(picked, promising, key=_idea)
    _add_those_that_differ(picked, ranked, key=_monks_touched)
    _add_those_that_differ(picked, ranked, key=_outcome)
    return sorted(picked, key=ranked.index)


def _add_those_that_differ(
    picked: list[Explanation],
    candidates: Sequence[Explanation],
    key: Callable[[Explanation], Hashable],
) -> None:
    """Add each candidate whose key no picked play has, until enough are picked."""
    for candidate in candidates:
        if len(picked) == PLAYS_OFFERED:
            return
        if all(key(candidate) != key(other) for other in picked):
            picked.append(candidate)


def _idea(explanation: Explanation) -> Hashable:
    return explanation.play.idea


def _monks_touched(explanation: Explanation) -> Hashable:
    """Return who is helped and who is harmed, but not by how much."""
    shifts = explanation.suspicion + explanation.clues
    effects = frozenset((shift.monk, shift.after > shift.before) for shift in shifts)
    return (effects, explanation.play.guesses)


def _outcome(explanation: Explanation) -> Hashable:
    return (explanation.suspicion, explanation.clues, explanation.clock, explanation.play.guesses)
