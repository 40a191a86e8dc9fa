"""What to play: a forecast ranks every play, then playouts correct the best few."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import exp, sqrt
from random import Random
from statistics import fmean

from ..content.mix import Mix
from ..engine.game import Step
from ..engine.pieces import MONKS
from ..engine.state import Phase, State
from ..engine.verdict import POINTS_FOR_A_GUESS
from .acts import move_of
from .board import Board
from .counsel import Advice, Play, Secret
from .forecast import card_points, clues_tonight, decoys_of, exposure, reveals_to_come, to_come
from .inference import Inference, infer
from .outlook import Outlook
from .playout import futures, play_round
from .shortlist import Candidate, Shortlist
from .weights import WEIGHTS, Weights

SHIPPED_BUDGET = 128
_CONTENDERS = 5
_SAMPLES_A_YIELD = 12
_TILE_SAMPLES = 12
# Chances nearer than this are the same to a player, whatever the samples say.
_HAIR = 0.005


def advise(
    steps: Sequence[Step],
    secret: Secret,
    mix: Mix,
    seed: int = 0,
    budget: int = SHIPPED_BUDGET,
    weights: Weights = WEIGHTS,
) -> Iterator[Advice]:
    """Ever better advice. It has no plays if this player has nothing to decide."""
    inference = infer(steps, mix)
    state = inference.state
    is_to_move = state.mover == secret.seat
    if not (is_to_move or (state.phase == Phase.REVEAL and secret.seat in state.players)):
        yield Advice((), 0, True)
        return
    outlook = Outlook(inference, secret.seat, secret.monk, weights)
    if not is_to_move:
        yield Advice(_reveals(state, outlook), 0, True)
        return

    sampled = futures(state, secret.hand, outlook, mix, Random(seed))
    shortlist = Shortlist(state, secret.hand, outlook, list(islice(sampled, _TILE_SAMPLES)))
    lines = shortlist.lines()
    results: list[list[float]] = [[] for _ in lines[:_CONTENDERS]]
    budget = max(0, budget) if len(lines) > 1 else 0
    for done in range(budget):
        if done % _SAMPLES_A_YIELD == 0:
            yield Advice(_ranked(state, lines, results, weights), done, False)
        future = next(sampled)
        for line, found in zip(lines, results, strict=False):
            board, helped = shortlist.enact(line.acts, future)
            found.append(play_round(board, helped, shortlist.kept(line.card), future, outlook))
    yield Advice(_ranked(state, lines, results, weights), budget, True)


def win_chances(inference: Inference, monks: Mapping[str, str]) -> dict[str, float]:
    """Each player's chance with all identities known, with no edge for anyone's skill."""
    state, weights = inference.state, WEIGHTS
    if state.result:
        winners = state.result.winners
        return {seat: (seat in winners) / len(winners) for seat in monks}
    if not state.has_enough_players or any(seat not in monks for seat in state.players):
        return dict.fromkeys(monks, 1 / max(1, len(monks)))
    board = Board(state)
    share, clues = to_come(board), clues_tonight(board, weights)
    blur = weights.guess_blur + weights.guess_blur_to_come * sqrt(share)
    at_stake = POINTS_FOR_A_GUESS[len(state.players)] * (len(state.players) - 1)
    scores = {}
    for seat, points in zip(state.players, card_points(board, weights), strict=True):
        own = MONKS.index(monks[seat])
        decoys = decoys_of(state, seat, own)
        kept = max(0, len(decoys) - reveals_to_come(state))
        styles = inference.styles(seat)[own]
        lead = weights.rival_help_to_come * share * styles[-1] / sum(styles)
        seen = exposure(inference.helped(seat), own, decoys, kept, lead, blur)
        scores[seat] = clues[own] + points + at_stake * seen
    spread = weights.spread + weights.spread_to_come * sqrt(share)
    odds = {seat: exp((min(scores.values()) - score) / spread) for seat, score in scores.items()}
    return {seat: value / sum(odds.values()) for seat, value in odds.items()}


def _reveals(state: State, outlook: Outlook) -> tuple[Play, ...]:
    board, decoys, plays = Board(state), outlook.decoys, []
    for shown in decoys:
        outlook.decoys = [monk for monk in decoys if monk != shown]
        plays.append(Play(outlook.chance(board, outlook.helped), reveal=MONKS[shown]))
    plays.sort(key=lambda play: -play.win_chance)
    return tuple(
        play._replace(is_close=place > 0 and plays[0].win_chance - play.win_chance < _HAIR)
        for place, play in enumerate(plays)
    )


def _ranked(
    state: State, lines: Sequence[Candidate], results: Sequence[Sequence[float]], weights: Weights
) -> tuple[Play, ...]:
    if not lines:
        return ()
    chances = [line.chance for line in lines]
    samples = len(results[0])
    trust = samples / (samples + weights.trust_samples)
    if samples:
        # Playouts only reorder: the level stays the forecast's, which is the calibrated one.
        surprises = [fmean(found) - chance for found, chance in zip(results, chances, strict=False)]
        for at, surprise in enumerate(surprises):
            chances[at] += trust * (surprise - fmean(surprises))
    order = sorted(range(len(lines)), key=lambda at: -chances[at])
    best = order[0]
    plays = []
    for at in order:
        doubt = _HAIR
        if samples > 1 and max(at, best) < len(results):
            doubt = max(doubt, 2 * trust * _standard_error(results[best], results[at]))
        is_close = at != best and chances[best] - chances[at] < doubt
        plays.append(_play(state, lines[at], min(1.0, max(0.0, chances[at])), is_close))
    return tuple(plays)


def _standard_error(one: Sequence[float], other: Sequence[float]) -> float:
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    mean = fmean(gaps)
    return sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))


def _play(state: State, line: Candidate, chance: float, is_close: bool) -> Play:
    if line.card is None:
        return Play(chance, is_close=is_close)
    move = move_of(line.acts[0], line.card, again=state.phase == Phase.AGAIN)
    then = move_of(line.acts[1], line.card, again=True) if line.acts[1:] else None
    return Play(chance, line.card, move, then, is_close=is_close)
