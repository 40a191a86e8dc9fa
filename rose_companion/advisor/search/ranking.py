"""What to play: a forecast of the final scores ranks every play."""

from collections.abc import Sequence
from random import Random

from ...content.mix import Mix
from ...engine.game import Step
from ...engine.state import Phase, State
from ...engine.variants import hooks_of
from ..beliefs.inference import infer
from ..consequences import consequences
from ..counsel import Play, Secret, entries_of
from ..simulator.board import FastMove
from ..simulator.fast_moves import to_fast_move
from ..simulator.unknown_piles import draw_piles
from ..weights import NEGLIGIBLE_POINTS, WEIGHTS, Weights
from .ballots import ranked_guesses, ranked_reveals
from .chances import own_chance, with_chances
from .evaluator import Evaluator
from .shortlist import idea_of, shortlist
from .turns import Candidate, TileSample, TurnJudge

_TILE_SAMPLES = 8


def ranked_plays(
    steps: Sequence[Step], secret: Secret, mix: Mix, seed: int = 0, weights: Weights = WEIGHTS
) -> tuple[Play, ...]:
    """Return the plays, the best first. There are none if this player has nothing to decide."""
    inference = infer(steps)
    state = inference.state
    if secret.seat not in state.players:
        return ()
    if state.phase == Phase.REVEAL:
        return ranked_reveals(inference, secret, weights)
    if state.phase == Phase.VERDICT:
        return ranked_guesses(inference, secret, weights)
    if state.mover == secret.seat:
        return Search(steps, secret, mix, seed, weights).ranked()
    return ()


class Search:
    """Ranks the moves of one hand. The seed draws what may lie where the tiles are unknown."""

    def __init__(
        self, steps: Sequence[Step], secret: Secret, mix: Mix, seed: int, weights: Weights
    ) -> None:
        self._secret = secret
        self._inference = infer(steps)
        self._state = self._inference.state
        self._evaluator = Evaluator(self._inference, secret.seat, secret.monk, weights)
        tile_samples = _tile_samples(self._state, mix, seed)
        self._judge = TurnJudge(self._state, secret.hand, self._evaluator, tile_samples)
        self._candidates = shortlist(self._judge)

    def best(self) -> Play:
        """Return the best play without its chance of winning, which is slow to work out."""
        if not self._candidates:
            return Play()
        return self._play_of(self._candidates[0])

    def ranked(self) -> tuple[Play, ...]:
        if not self._candidates:
            return ()
        best = self._candidates[0]
        plays = []
        for candidate in self._candidates:
            behind = self._evaluator.points_between(best.merit, candidate.merit)
            is_close = candidate is not best and behind < NEGLIGIBLE_POINTS
            plays.append(self._play_of(candidate)._replace(behind=behind, is_close=is_close))
        return with_chances(plays, self._chance_after(plays[0]), self._inference)

    def points_behind(self, play: Play, best: Play) -> float:
        """Return how many points any play is behind another, leaving the cards kept aside."""
        best_merit = self._judge.judge(None, self._fast_moves_of(best)).merit
        merit = self._judge.judge(None, self._fast_moves_of(play)).merit
        return self._evaluator.points_between(best_merit, merit)

    def _play_of(self, candidate: Candidate) -> Play:
        if candidate.card is None:
            return Play()
        play = candidate.to_play(is_second_use=self._state.phase == Phase.AGAIN)
        return play._replace(idea=idea_of(self._judge, candidate))

    def _chance_after(self, play: Play) -> float:
        """Return the chance of winning after as much of the play as needs no unknown tiles."""
        entries = entries_of(play, self._secret.seat)
        outcome = consequences(self._state, entries) or consequences(self._state, entries[:1])
        inference = self._inference.after(outcome.steps) if outcome else self._inference
        return own_chance(inference, self._secret.seat, self._secret.monk)

    def _fast_moves_of(self, play: Play) -> tuple[FastMove, ...]:
        if play.move is None:
            return ()
        first = to_fast_move(self._state, play.move)
        if play.then is None:
            return (first,)
        after_first = consequences(self._state, [play.move])
        if after_first is None:
            return (first,)
        second = to_fast_move(after_first.steps[-1].after, play.then)
        # The tile that he took may have come with a refill, which was not known yet.
        return (first, second._replace(take=0))


def _tile_samples(state: State, mix: Mix, seed: int) -> list[TileSample]:
    has_unknown_tiles = None in state.tiles.values()
    # A second use may meet a refill that has not been drawn yet.
    may_meet_a_refill = hooks_of(state).second_use
    if not (has_unknown_tiles or may_meet_a_refill):
        return []
    rng = Random(seed)
    return [draw_piles(state, mix, rng) for _ in range(_TILE_SAMPLES)]
