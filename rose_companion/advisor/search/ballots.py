"""Reveals and guesses, each ranked by what it does to the verdict."""

from collections.abc import Mapping, Sequence
from itertools import permutations, product
from operator import eq

from ...engine.entries import Pairs
from ...engine.pieces import MONKS
from ..beliefs.inference import Inference
from ..beliefs.move_features import MoveFeatures
from ..counsel import Play, Secret
from ..weights import NEGLIGIBLE_POINTS, Weights
from .chances import own_chance, with_chances
from .evaluator import Evaluator, merit_of_scores, score_spread
from .forecast import card_points
from .guesses import possible_guesses


def ranked_reveals(inference: Inference, secret: Secret, weights: Weights) -> tuple[Play, ...]:
    """Rank each colour that may be revealed by the decoys that it leaves."""
    evaluator = Evaluator(inference, secret.seat, secret.monk, weights)
    forecast = evaluator.guesses
    decoys = forecast.decoys
    merits = {}
    for shown in decoys:
        forecast.decoys = [monk for monk in decoys if monk != shown]
        appearance = forecast.appearance_after(MoveFeatures(), inference.board)
        merits[Play(reveal=MONKS[shown])] = evaluator.merit(inference.board, appearance)
    forecast.decoys = decoys
    return _with_gaps_and_chances(_best_first(merits), merits, evaluator, secret)


def ranked_guesses(inference: Inference, secret: Secret, weights: Weights) -> tuple[Play, ...]:
    """Rank the sets of guesses. The likeliest may not win, if it unmasks one who trails anyway.

    Sets that cannot be right come last. They are rated only so that a review can fault them.
    """
    possible = set(possible_guesses(inference.state, secret.seat, secret.monk))
    can_guess_nobody = possible == {()}
    if can_guess_nobody:
        return ()
    opponents = [seat for seat in inference.state.players if seat != secret.seat]
    full_sets = [
        tuple(zip(opponents, monks, strict=True)) for monks in permutations(MONKS, len(opponents))
    ]
    partial_sets = sorted(possible.difference(full_sets))

    evaluator = Evaluator(inference, secret.seat, secret.monk, weights)
    merits = _merits_of_guesses(evaluator, opponents, full_sets + partial_sets)
    ranked = _best_first(merits)
    ranked.sort(key=lambda play: play.guesses not in possible)
    return _with_gaps_and_chances(ranked, merits, evaluator, secret)


def _merits_of_guesses(
    evaluator: Evaluator, opponents: Sequence[str], guess_sets: Sequence[Pairs]
) -> dict[Play, float]:
    """Return each set's mean merit over every deal of the monks."""
    # For each set: the colour guessed for each opponent, or None where the guess is left out.
    colours_by_set = {guesses: _colours_guessed(guesses, opponents) for guesses in guess_sets}
    totals = dict.fromkeys(guess_sets, 0.0)
    my_score = _my_final_score(evaluator)
    for monks, chance in evaluator.deals:
        true_colours = [MONKS[monks[rival]] for rival in evaluator.rivals]
        merits_by_hits = _merits_by_hits(evaluator, monks, my_score)
        for guesses, colours in colours_by_set.items():
            hits = tuple(map(eq, colours, true_colours))
            totals[guesses] += chance * merits_by_hits[hits]
    return {Play(guesses=guesses): total for guesses, total in totals.items()}


def _colours_guessed(guesses: Pairs, opponents: Sequence[str]) -> list[str | None]:
    colour_by_opponent = dict(guesses)
    return [colour_by_opponent.get(opponent) for opponent in opponents]


def _my_final_score(evaluator: Evaluator) -> float:
    """Return the score to expect once no move is left, with the rivals' likely guesses in it."""
    board = evaluator.inference.board
    cards = card_points(board, evaluator.weights)
    guess_cost = evaluator.guesses.cost_to_me(evaluator.guesses.appearance, share_to_come=0)
    return board.clues[evaluator.monk] + cards[evaluator.me] + guess_cost


def _merits_by_hits(
    evaluator: Evaluator, monks: Sequence[int], my_score: float
) -> dict[tuple[bool, ...], float]:
    """Return the merit, in one deal, of every way for the guesses to be right or wrong."""
    board = evaluator.inference.board
    weights = evaluator.weights
    forecast = evaluator.guesses
    cards = card_points(board, weights)
    spread = score_spread(weights, share_to_come=0, player_count=board.player_count)
    scores_if_missed = []
    for rival in evaluator.rivals:
        monk = monks[rival]
        guess_cost = forecast.cost_from_other_rivals[rival][monk]
        scores_if_missed.append(board.clues[monk] + cards[rival] + guess_cost)

    merits = {}
    for hits in product((False, True), repeat=len(evaluator.rivals)):
        scores = [
            score + forecast.points_for_a_guess if is_hit else score
            for score, is_hit in zip(scores_if_missed, hits, strict=True)
        ]
        merits[hits] = merit_of_scores(my_score, scores, spread, weights.margin)
    return merits


def _best_first(merits: Mapping[Play, float]) -> list[Play]:
    return sorted(merits, key=lambda play: merits[play], reverse=True)


def _with_gaps_and_chances(
    ranked: Sequence[Play], merits: Mapping[Play, float], evaluator: Evaluator, secret: Secret
) -> tuple[Play, ...]:
    """Mark how far each play is behind the first, which gets the present position's chance."""
    plays = []
    for play in ranked:
        behind = max(0.0, evaluator.points_between(merits[ranked[0]], merits[play]))
        is_close = play is not ranked[0] and behind < NEGLIGIBLE_POINTS
        plays.append(play._replace(behind=behind, is_close=is_close))
    present_chance = own_chance(evaluator.inference, secret.seat, secret.monk)
    return with_chances(plays, present_chance, evaluator.inference)
