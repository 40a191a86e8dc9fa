"""A finished game looked back on, as plain data: tracks, giveaways, swings and better plays."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from ..advisor.acts import act_of
from ..advisor.beliefs import belief_trail, tells
from ..advisor.counsel import Beliefs, Play, Secret, Tell
from ..advisor.inference import Inference, infer, inferences
from ..advisor.outlook import Outlook
from ..advisor.playout import futures
from ..advisor.search import advise, win_chances
from ..advisor.shortlist import Shortlist
from ..advisor.weights import WEIGHTS
from ..content.mix import Mix
from ..engine.corrections import MONK_FIELDS
from ..engine.effects import DayEnded
from ..engine.entries import Correct, EndDay, Move, Reveal, Skip, TurnUp
from ..engine.game import Step, apply
from ..engine.pieces import MONKS
from ..engine.state import Phase, State

# For each day that was played, a value at each of its moments.
Series = dict[int, list[int]]
Trail = Sequence[tuple[int, Beliefs]]

# Samples for each turn that is weighed again.
BUDGET = 48
_TILE_SAMPLES = 12
# A play is called better only if it adds this much to the chance of winning.
CLEAR_MARGIN = 0.05
_ROUNDING = 1e-9
_IN_PLAY = (Phase.MOVE, Phase.AGAIN)


class Moment(NamedTuple):
    """Turns are counted as the history counts them. A reveal belongs to the day that it follows."""

    day: int
    turn: int


class Giveaway(NamedTuple):
    seat: str
    monk: str
    # The public belief in that monk, in percent.
    belief: Series
    # The step from which he stayed the likeliest of the six; None if he did not end so.
    led_from: int | None
    # The player's moves that raised that belief, the strongest first.
    tells: tuple[Tell, ...]


class Swing(NamedTuple):
    step: int
    before: Mapping[str, float]
    after: Mapping[str, float]

    def change(self, seat: str) -> float:
        return self.after[seat] - self.before[seat]

    @property
    def gainer(self) -> str:
        return max(self.after, key=self.change)

    @property
    def loser(self) -> str:
        return min(self.after, key=self.change)

    @property
    def size(self) -> float:
        return sum(max(0.0, self.change(seat)) for seat in self.after)


class BetterPlay(NamedTuple):
    step: int
    played: Play
    best: Play

    @property
    def margin(self) -> float:
        return self.best.win_chance - self.played.win_chance


class Weighing(NamedTuple):
    """How many of the known turns have been searched, and what was found, the widest gap first."""

    done: int = 0
    found: tuple[BetterPlay, ...] = ()


def percent(chance: float) -> int:
    return round(100 * chance)


class Review:
    """Each part is worked out when it is first asked for."""

    def __init__(self, steps: Sequence[Step], mix: Mix) -> None:
        self.steps, self.mix = tuple(steps), mix
        self.state = steps[-1].after
        assert self.state.result, "only a finished game has a review"
        self.monks = {score.seat: score.monk for score in self.state.result.scores}
        self.moments = list(_moments(steps))
        self.days: dict[int, list[int]] = {}
        for index, step in enumerate(steps):
            if _is_charted(step):
                self.days.setdefault(self.moments[index].day, []).append(index)
        self.has_moves = any(isinstance(step.entry, Move) for step in steps)
        self._chances_after: dict[int, Mapping[str, float]] = {}

    def _series(self, value_at: Callable[[int], int]) -> Series:
        return {day: [value_at(index) for index in self.days[day]] for day in sorted(self.days)}

    def clues(self, monk: str) -> Series:
        return self._series(lambda index: self.steps[index].after.clues[monk])

    def suspicion(self, monk: str) -> Series:
        """A day ends on what was converted, not on the value that every monk returns to."""
        boards = list(_boards_in_daylight(self.steps))
        return self._series(lambda index: boards[index].suspicion[monk])

    @cached_property
    def giveaways(self) -> list[Giveaway]:
        # The identities are no part of what the table could work out.
        played = self.steps[:-1]
        trail = belief_trail(played, self.mix)
        told = [t for t in tells(played, self.mix) if t.monk == self.monks[t.seat]]
        return [self._giveaway(seat, trail, told) for seat in self.monks]

    def _giveaway(self, seat: str, trail: Trail, told: Sequence[Tell]) -> Giveaway:
        monk = self.monks[seat]
        known = [(index, table[seat]) for index, table in trail if seat in table]
        indices = [index for index, _ in known]

        def belief(index: int) -> int:
            at = bisect_right(indices, index)
            return percent(known[at - 1][1][monk] if at else 1 / len(MONKS))

        led_from = None
        for index, chances in reversed(known):
            if any(chances[monk] <= chances[other] + _ROUNDING for other in MONKS if other != monk):
                break
            led_from = index
        own = [t for t in told if t.seat == seat and percent(t.after) > percent(t.before)]
        return Giveaway(seat, monk, self._series(belief), led_from, tuple(own))

    @cached_property
    def _readings(self) -> list[Inference]:
        return list(inferences(self.steps, self.mix))

    def _chances(self, index: int) -> Mapping[str, float]:
        if index not in self._chances_after:
            self._chances_after[index] = win_chances(self._readings[index], self.monks)
        return self._chances_after[index]

    def chance_of_winning(self, seat: str) -> Series:
        return self._series(lambda index: percent(self._chances(index)[seat]))

    @cached_property
    def swings(self) -> list[Swing]:
        """The moves that changed the chances, the biggest first. A correction is nobody's doing."""
        swings = (
            Swing(index, self._chances(index - 1), self._chances(index))
            for index, step in enumerate(self.steps)
            if isinstance(step.entry, Move)
        )
        felt = (swing for swing in swings if percent(swing.change(swing.gainer)) > 1)
        return sorted(felt, key=lambda swing: -swing.size)


def _moments(steps: Sequence[Step]) -> Iterator[Moment]:
    day, turn = 1, 0
    for step in steps:
        if isinstance(step.entry, TurnUp) or not step.before.begun:
            day, turn = step.after.day, 0
        elif step.before.phase in _IN_PLAY:
            day = step.before.day
            turn += isinstance(step.entry, Move) and not step.entry.again
        yield Moment(day, turn)


def _is_charted(step: Step) -> bool:
    if isinstance(step.entry, Correct):
        return step.before.begun and step.entry.field in (*MONK_FIELDS, "revealed")
    return isinstance(step.entry, TurnUp | Move | Skip | EndDay | Reveal)


def _boards_in_daylight(steps: Sequence[Step]) -> Iterator[State]:
    board = State()
    for step in steps:
        if ended := step.find(DayEnded):
            board = ended.dusk
        elif step.after.phase in _IN_PLAY:
            board = step.after
        yield board


def weigh_turns(
    steps: Sequence[Step], known_hands: Mapping[int, Secret], mix: Mix, budget: int = BUDGET
) -> Iterator[Weighing]:
    """Ask the advisor about each known turn, telling it only what the player knew then."""
    found: list[BetterPlay] = []
    for done, (index, secret) in enumerate(sorted(known_hands.items()), start=1):
        # A turn with two uses of its card is faulted once.
        is_told = (
            steps[index].before.first_use and found and found[-1].step == _last_move(steps, index)
        )
        if not is_told:
            *_, advice = advise(steps[:index], secret, mix, seed=index, budget=budget)
            played = _as_played(steps, index, secret, advice.plays, mix)
            if played and not played.is_close:
                better = BetterPlay(index, played, advice.plays[0])
                found += [better] if better.margin >= CLEAR_MARGIN else []
        yield Weighing(done, tuple(sorted(found, key=lambda better: -better.margin)))


def _last_move(steps: Sequence[Step], index: int) -> int:
    return max(at for at in range(index) if isinstance(steps[at].entry, Move))


def _as_played(
    steps: Sequence[Step], index: int, secret: Secret, plays: Sequence[Play], mix: Mix
) -> Play | None:
    entry = steps[index].entry
    if isinstance(entry, Reveal):
        return next((p for p in plays if (secret.seat, p.reveal) in entry.colours), None)
    if not plays:
        return None
    state, move = steps[index].before, entry if isinstance(entry, Move) else None
    later = next((s.entry for s in steps[index + 1 :] if isinstance(s.entry, Move)), None)
    then = later if move and later and later.again else None
    for play in plays:
        # By outcome, since one move can be written in several ways.
        if apply(state, play.move or Skip()).after == steps[index].after:
            return play._replace(move=move, then=None)
    # The advice lists only its best few, so any other play is placed by how far it falls short.
    played = Play(0.0, move=move, then=then)
    best, own = _forecasts(steps[:index], secret, (plays[0], played), mix)
    return played._replace(win_chance=max(0.0, plays[0].win_chance - best + own))


def _forecasts(
    steps: Sequence[Step], secret: Secret, plays: Sequence[Play], mix: Mix
) -> Iterator[float]:
    reading = infer(steps, mix)
    state, outlook = reading.state, Outlook(reading, secret.seat, secret.monk, WEIGHTS)
    sampled = list(islice(futures(state, secret.hand, outlook, mix, Random(0)), _TILE_SAMPLES))
    shortlist = Shortlist(state, secret.hand, outlook, sampled)
    for play in plays:
        acts = [act_of(state, play.move)] if play.move else []
        if play.move and play.then:
            # The tile that he took may have come with a refill, which was not known yet.
            acts.append(act_of(apply(state, play.move).after, play.then)._replace(take=0))
        yield fmean(outlook.chance(*shortlist.enact(acts, future)) for future in sampled)
