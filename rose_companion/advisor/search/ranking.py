"""What to play: a forecast of the final scores ranks every play."""

from collections.abc import Sequence
from random import Random

from ...content.mix import Mix
from ...engine.game import Step
from ...engine.state import Phase
from ..beliefs.inference import infer
from ..consequences import consequences
from ..counsel import Play, Secret, entries_of
from ..simulator.board import FastMove
from ..simulator.fast_moves import to_engine_move, to_fast_move
from ..simulator.unknown_piles import draw_piles
from ..weights import NEGLIGIBLE_POINTS, WEIGHTS, Weights
from .ballots import ranked_guesses, ranked_reveals
from .chances import own_chance, with_chances
from .outlook import Evaluator
from .shortlist import Candidate, Shortlist

_TILE_SAMPLES = 8


def ranked_plays(
    steps: Sequence[Step], secret: Secret, mix: Mix, seed: int = 0, weights: Weights = WEIGHTS
) -> tuple[Play, ...]:
    """The best first. There are none if this player has nothing to decide."""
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
    """The plays of one hand. The seed draws what may lie where the tiles are unknown."""

    def __init__(
        self, steps: Sequence[Step], secret: Secret, mix: Mix, seed: int, weights: Weights
    ) -> None:
        self._secret = secret
        self._state = steps[-1].after
        self._outlook = Evaluator(infer(steps), secret.seat, secret.monk, weights)
        # A second use may meet a refill that has not been drawn yet.
        has_second_use = self._outlook.inference.board.hooks.second_use
        samples = []
        if has_second_use or None in self._state.tiles.values():
            rng = Random(seed)
            samples = [draw_piles(self._state, mix, rng) for _ in range(_TILE_SAMPLES)]
        self._shortlist = Shortlist(self._state, secret.hand, self._outlook, samples)
        self._lines = sorted(self._shortlist.lines(), key=lambda line: -line.merit)

    def best(self) -> Play:
        """With no chance of winning, which is slow to work out."""
        return self._play(self._lines[0]) if self._lines else Play()

    def ranked(self) -> tuple[Play, ...]:
        if not self._lines:
            return ()
        best = self._lines[0]
        plays = []
        for line in self._lines:
            behind = self._outlook.points_between(best.merit, line.merit)
            is_close = line is not best and behind < NEGLIGIBLE_POINTS
            plays.append(self._play(line)._replace(behind=behind, is_close=is_close))
        return with_chances(plays, self._chance_after(plays[0]), self._outlook.inference)

    def _play(self, line: Candidate) -> Play:
        if line.card is None:
            return Play()
        move = to_engine_move(line.acts[0], line.card, again=self._state.phase == Phase.AGAIN)
        then = to_engine_move(line.acts[1], line.card, again=True) if line.acts[1:] else None
        return Play(0.0, line.card, move, then, idea=self._shortlist.idea_of(line))

    def _chance_after(self, play: Play) -> float:
        """As the review will have it. Where unknown tiles decide, it is the chance before."""
        seat, monk, _ = self._secret
        entries = entries_of(play, seat)
        seen = consequences(self._state, entries) or consequences(self._state, entries[:1])
        inference = self._outlook.inference.after(seen.steps if seen else ())
        return own_chance(inference, seat, monk)

    def points_behind(self, play: Play, best: Play) -> float:
        """By the forecast alone, how many points any play is behind another."""
        one, other = (
            self._shortlist.judged(None, self._acts_of(each)).merit for each in (best, play)
        )
        return self._outlook.points_between(one, other)

    def _acts_of(self, play: Play) -> tuple[FastMove, ...]:
        acts = [to_fast_move(self._state, play.move)] if play.move else []
        if play.move and play.then:
            # The tile that he took may have come with a refill, which was not known yet.
            seen = consequences(self._state, [play.move])
            acts += [to_fast_move(seen.steps[-1].after, play.then)._replace(take=0)] if seen else []
        return tuple(acts)
