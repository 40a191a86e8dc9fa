"""Reveals and guesses, each ranked by what it does to the verdict."""

from collections.abc import Mapping, Sequence
from itertools import permutations, product
from operator import eq

from ...engine.pieces import MONKS
from ..beliefs.inference import Inference
from ..beliefs.move_features import MoveFeatures
from ..counsel import Play, Secret
from ..weights import NEGLIGIBLE_POINTS, Weights
from .chances import own_chance, with_chances
from .forecast import card_points
from .guesses import possible_guesses
from .outlook import Evaluator, merit_of, spread_of


def ranked_reveals(inference: Inference, secret: Secret, weights: Weights) -> tuple[Play, ...]:
    outlook, board = Evaluator(inference, secret.seat, secret.monk, weights), inference.board
    decoys, merits = outlook.decoys, {}
    for shown in decoys:
        outlook.decoys = [monk for monk in decoys if monk != shown]
        guise = outlook.guise_after(MoveFeatures(), board)
        merits[Play(reveal=MONKS[shown])] = outlook.merit(board, guise)
    return _rated(_best_first(merits), merits, outlook, secret)


def ranked_guesses(inference: Inference, secret: Secret, weights: Weights) -> tuple[Play, ...]:
    """Not only by what is likeliest: unmasking a rival who trails anyway gains little.

    Sets that cannot be right come last. They are rated only so that a review can fault them.
    """
    possible = set(possible_guesses(inference.state, secret.seat, secret.monk))
    if not any(possible):
        return ()
    outlook, board = Evaluator(inference, secret.seat, secret.monk, weights), inference.board
    seats, rivals = [*inference.state.players], outlook.rivals
    points, spread = card_points(board, weights), spread_of(weights, 0, len(seats))
    mine = board.clues[outlook.monk] + points[outlook.me] + outlook.unmasking(outlook.guise, 0)
    opponents = [seats[rival] for rival in rivals]
    full_sets = [
        tuple(zip(opponents, monks, strict=True)) for monks in permutations(MONKS, len(rivals))
    ]
    # A guess that is left out is None.
    colours = {
        guesses: [dict(guesses).get(opponent) for opponent in opponents]
        for guesses in (*full_sets, *sorted(possible))
    }
    totals = dict.fromkeys(colours, 0.0)
    for monks, chance in outlook.deals:
        owned = [MONKS[monks[rival]] for rival in rivals]
        scores = [
            board.clues[monks[r]] + points[r] + outlook.by_others[r][monks[r]] for r in rivals
        ]
        by_hits = {}
        for hits in product((False, True), repeat=len(rivals)):
            theirs = [s + hit * outlook.guess_points for s, hit in zip(scores, hits, strict=True)]
            by_hits[hits] = chance * merit_of(mine, theirs, spread, weights.margin)
        for guesses, made in colours.items():
            totals[guesses] += by_hits[tuple(map(eq, made, owned))]
    merits = {Play(guesses=guesses): total for guesses, total in totals.items()}
    ranked = sorted(_best_first(merits), key=lambda play: play.guesses not in possible)
    return _rated(ranked, merits, outlook, secret)


def _best_first(merits: Mapping[Play, float]) -> list[Play]:
    return sorted(merits, key=lambda play: -merits[play])


def _rated(
    ranked: Sequence[Play], merits: Mapping[Play, float], outlook: Evaluator, secret: Secret
) -> tuple[Play, ...]:
    gaps = [max(0.0, outlook.points_between(merits[ranked[0]], merits[play])) for play in ranked]
    plays = [
        play._replace(behind=gap, is_close=play is not ranked[0] and gap < NEGLIGIBLE_POINTS)
        for play, gap in zip(ranked, gaps, strict=True)
    ]
    inference = outlook.inference
    return with_chances(plays, own_chance(inference, secret.seat, secret.monk), inference)
