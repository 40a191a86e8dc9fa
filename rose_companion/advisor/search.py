"""What to play: a forecast ranks every play, and playouts to the day's end correct the best."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean

from ..content.mix import Mix
from ..engine.game import Step
from ..engine.state import Phase
from .acts import act_of, move_of
from .ballots import ranked_guesses, ranked_reveals
from .board import Act
from .chances import own_chance, with_chances
from .consequences import consequences
from .counsel import Advice, Play, Secret, entries_of
from .inference import infer
from .outlook import Outlook
from .playout import futures, play_day
from .shortlist import Candidate, Shortlist
from .weights import HAIR, WEIGHTS, Weights

SHIPPED_BUDGET = 96
_CONTENDERS = 5
_SAMPLES_A_YIELD = 12
_TILE_SAMPLES = 8


def advise(
    steps: Sequence[Step],
    secret: Secret,
    mix: Mix,
    seed: int = 0,
    budget: int = SHIPPED_BUDGET,
    weights: Weights = WEIGHTS,
) -> Iterator[Advice]:
    """Ever better advice. It has no plays if this player has nothing to decide."""
    inference = infer(steps)
    state = inference.state
    if state.phase == Phase.REVEAL and secret.seat in state.players:
        yield Advice(ranked_reveals(inference, secret, weights), 0, True)
    elif state.phase == Phase.VERDICT and secret.seat in state.players:
        yield Advice(ranked_guesses(inference, secret, weights), 0, True)
    elif state.mover == secret.seat:
        yield from Search(steps, secret, mix, seed, weights).run(budget)
    else:
        yield Advice((), 0, True)


class Search:
    def __init__(
        self, steps: Sequence[Step], secret: Secret, mix: Mix, seed: int, weights: Weights
    ) -> None:
        self._steps, self._secret, self._state = steps, secret, steps[-1].after
        self._outlook = Outlook(infer(steps), secret.seat, secret.monk, weights)
        self._futures = futures(secret.hand, self._outlook, mix, Random(seed))
        is_blind = (
            None in self._state.tiles.values() or self._outlook.inference.board.hooks.second_use
        )
        tile_samples = list(islice(self._futures, _TILE_SAMPLES * is_blind))
        self._shortlist = Shortlist(self._state, secret.hand, self._outlook, tile_samples)
        self._lines = self._shortlist.lines()
        self._results: list[list[float]] = [[] for _ in self._lines[:_CONTENDERS]]

    def run(self, budget: int) -> Iterator[Advice]:
        budget = max(0, budget) if len(self._lines) > 1 else 0
        for done in range(budget):
            if done % _SAMPLES_A_YIELD == 0:
                yield Advice(self._ranked(), done, False)
            future = next(self._futures)
            for line, found in zip(self._lines, self._results, strict=False):
                board, guise = self._shortlist.enact(line.acts, future)
                found.append(
                    play_day(board, guise, self._shortlist.kept(line.card), future, self._outlook)
                )
        yield Advice(self._ranked(), budget, True)

    def _merits(self) -> tuple[list[float], float]:
        """The forecast's, reordered by the playouts; and how far those are trusted."""
        merits, samples = [line.merit for line in self._lines], len(self._results[0])
        weights = self._outlook.weights
        trust = weights.playout_trust * samples / (samples + weights.trust_samples)
        if samples:
            surprises = [
                fmean(found) - merit for found, merit in zip(self._results, merits, strict=False)
            ]
            for at, surprise in enumerate(surprises):
                merits[at] += trust * (surprise - fmean(surprises))
        return merits, trust

    def _ranked(self) -> tuple[Play, ...]:
        if not self._lines:
            return ()
        (merits, trust), results = self._merits(), self._results
        points_between = self._outlook.points_between
        order = sorted(range(len(merits)), key=lambda at: -merits[at])
        best, plays = order[0], []
        for at in order:
            doubt, behind = HAIR, points_between(merits[best], merits[at])
            if len(results[0]) > 1 and max(at, best) < len(results):
                error = 2 * trust * _standard_error(results[best], results[at])
                doubt = max(doubt, points_between(merits[best], merits[best] - error))
            plays.append(
                self._play(self._lines[at])._replace(
                    behind=behind, is_close=at != best and behind < doubt
                )
            )
        return with_chances(plays, self._chance_after(plays[0]), self._outlook.inference)

    def _play(self, line: Candidate) -> Play:
        if line.card is None:
            return Play()
        move = move_of(line.acts[0], line.card, again=self._state.phase == Phase.AGAIN)
        then = move_of(line.acts[1], line.card, again=True) if line.acts[1:] else None
        return Play(0.0, line.card, move, then, idea=self._shortlist.idea_of(line))

    def _chance_after(self, play: Play) -> float:
        """As the review will have it. Where unknown tiles decide, it is the chance before."""
        seat, monk, _ = self._secret
        entries = entries_of(play, seat)
        seen = consequences(self._state, entries) or consequences(self._state, entries[:1])
        inference = self._outlook.inference.after(seen.steps if seen else ())
        return own_chance(inference, seat, monk)

    def fall_short(self, play: Play, best: Play) -> float:
        """By the forecast alone, how many points any play is behind another."""
        one, other = (
            self._shortlist.judged(None, self._acts_of(each)).merit for each in (best, play)
        )
        return self._outlook.points_between(one, other)

    def _acts_of(self, play: Play) -> tuple[Act, ...]:
        acts = [act_of(self._state, play.move)] if play.move else []
        if play.move and play.then:
            # The tile that he took may have come with a refill, which was not known yet.
            seen = consequences(self._state, [play.move])
            acts += [act_of(seen.steps[-1].after, play.then)._replace(take=0)] if seen else []
        return tuple(acts)


def _standard_error(one: Sequence[float], other: Sequence[float]) -> float:
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    mean = fmean(gaps)
    return sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))
