"""A finished game looked back on, as plain data: tracks, giveaways and swings."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from ..advisor.beliefs import belief_trail, tells
from ..advisor.chances import own_chance, win_chances
from ..advisor.counsel import Beliefs, Secret, Tell
from ..advisor.hindsight import BetterPlay, Weighing, weigh_decisions
from ..advisor.inference import Inference, inferences
from ..engine.corrections import MONK_FIELDS
from ..engine.day_scores import is_scoring
from ..engine.effects import DayEnded
from ..engine.entries import Correct, EndDay, Move, Reveal, Skip, TurnUp
from ..engine.game import Step
from ..engine.pieces import MONKS, VERDICT_DAY
from ..engine.state import Phase, State
from ..prompt.preview import dusk_of
from ..text.words import Words
from .advice import has_missed_moves
from .background import Background
from .companion import Companion

# For each day that was played, a value at each of its moments.
Series = dict[int, list[int]]
Trail = Sequence[tuple[int, Beliefs]]

_ROUNDING = 1e-9
_IN_PLAY = (Phase.MOVE, Phase.AGAIN, Phase.DAY)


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
    # The monks whom the player looked most like at the end: several in a tie.
    likeliest: tuple[str, ...]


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
    def is_felt(self) -> bool:
        return whole_percent(max(self.change(self.gainer), -self.change(self.loser))) > 1

    @property
    def size(self) -> float:
        return sum(abs(self.change(seat)) for seat in self.after)


def whole_percent(chance: float) -> int:
    return round(100 * chance)


class Review:
    """Each part is worked out when it is first asked for."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = tuple(steps)
        self.state = steps[-1].after
        assert self.state.result, "only a finished game has a review"
        self.result = self.state.result
        self.monks = {score.seat: score.monk for score in self.result.scores if score.monk}
        self.moments = list(_moments(steps))
        self.days: dict[int, list[int]] = {}
        for index, step in enumerate(steps):
            if _is_charted(step):
                self.days.setdefault(self.moments[index].day, []).append(index)
        self.has_moves = any(isinstance(step.entry, Move) for step in steps)
        self.has_tracks = self.has_moves or any(map(is_scoring, steps))
        self.knows_who_was_who = self.has_moves and len(self.monks) == len(self.state.players)
        # Chances are played out from the board, and end in a verdict that the app worked out.
        is_followed = not (self.result.is_bare or has_missed_moves(steps))
        self.knows_the_chances = self.has_moves and is_followed
        self._verdict = next(index for index, step in enumerate(steps) if step.after.result)
        self._chances_after: dict[int, Mapping[str, float]] = {}

    def work_out(self) -> tuple[list[Giveaway], list[Swing]]:
        """The slow parts, ahead of their use. Any thread may call it."""
        return (
            self.giveaways if self.knows_who_was_who else [],
            self.swings if self.knows_the_chances else [],
        )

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
        trail = belief_trail(played)
        told = tells(played, self.monks)
        return [self._giveaway(seat, trail, told) for seat in self.monks]

    def _giveaway(self, seat: str, trail: Trail, told: Sequence[Tell]) -> Giveaway:
        monk = self.monks[seat]
        known = [(index, table[seat]) for index, table in trail if seat in table]
        indices = [index for index, _ in known]

        def belief(index: int) -> int:
            at = bisect_right(indices, index)
            return whole_percent(known[at - 1][1][monk] if at else 1 / len(MONKS))

        led_from = None
        for index, chances in reversed(known):
            if _likeliest(chances) != (monk,):
                break
            led_from = index
        own = tuple(tell for tell in told if tell.seat == seat)
        _, at_the_end = known[-1]
        return Giveaway(seat, monk, self._series(belief), led_from, own, _likeliest(at_the_end))

    @cached_property
    def _readings(self) -> list[Inference]:
        return list(inferences(self.steps))

    def _chances(self, index: int) -> Mapping[str, float]:
        """Each player's as the assistant gives it to them: knowing their own monk and no other."""
        if index == self._verdict:
            # Those who share the win have all won.
            return {seat: float(seat in self.result.winners) for seat in self.state.players}
        if index not in self._chances_after:
            reading = self._readings[index]
            public = {} if self.knows_who_was_who else win_chances(reading)
            own = {seat: own_chance(reading, seat, monk) for seat, monk in self.monks.items()}
            self._chances_after[index] = public | own
        return self._chances_after[index]

    def chance_of_winning(self, seat: str) -> Series:
        """It ends with the verdict, where the winners have it all."""
        played = self._series(lambda index: whole_percent(self._chances(index)[seat]))
        return played | {VERDICT_DAY: [whole_percent(self._chances(self._verdict)[seat])]}

    @cached_property
    def swings(self) -> list[Swing]:
        """The moves and the verdict, by how much they changed the chances. Not corrections."""
        swings = (
            Swing(index, self._chances(index - 1), self._chances(index))
            for index, step in enumerate(self.steps)
            if isinstance(step.entry, Move) or index == self._verdict
        )
        felt = (swing for swing in swings if swing.is_felt)
        return sorted(felt, key=lambda swing: -swing.size)


def _likeliest(chances: Mapping[str, float]) -> tuple[str, ...]:
    highest = max(chances.values())
    return tuple(monk for monk in MONKS if chances[monk] >= highest - _ROUNDING)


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
    if step.after.is_by_days and step.before.phase != Phase.VERDICT:
        return is_scoring(step) or not step.before.is_by_days
    if isinstance(step.entry, Correct):
        return step.before.begun and step.entry.field in (*MONK_FIELDS, "revealed")
    return isinstance(step.entry, TurnUp | Move | Skip | EndDay | Reveal)


def _boards_in_daylight(steps: Sequence[Step]) -> Iterator[State]:
    board = State()
    for step in steps:
        if step.find(DayEnded) or is_scoring(step):
            board = dusk_of(step)
        elif step.after.phase in _IN_PLAY and step.before.phase != Phase.REVEAL:
            board = step.after
        yield board


class Reviewing(Review):
    """With the decisions of a known hand weighed again in another process."""

    def __init__(
        self, companion: Companion, steps: Sequence[Step], hands: Mapping[int, Secret]
    ) -> None:
        super().__init__(steps)
        self.turns_to_weigh, self._search = len(hands), None
        if hands:
            game = self.steps, dict(hands), companion.mix()
            self._search = Background(weigh_decisions, *game, on_change=companion.on_news)

    def weighing(self, words: Words) -> tuple[str, tuple[BetterPlay, ...]]:
        """How far it has got, in a sentence, and what it has found."""
        done, found = (self._search and self._search.latest) or Weighing()
        progress = {"done": done, "count": self.turns_to_weigh}
        if done < self.turns_to_weigh and self._search and self._search.is_done:
            said = words.plural(
                "The assistant stopped early. It checked {done} of your {count} decision.",
                "The assistant stopped early. It checked {done} of your {count} decisions.",
                self.turns_to_weigh,
                done=done,
            )
        elif done < self.turns_to_weigh:
            said = words.say("Checking your decisions: {done}/{count}", **progress)
        elif found:
            said = words.say(
                "These chances use only what you knew then. Your biggest mistake comes first."
            )
        else:
            said = words.say("The assistant found no play that was clearly better than yours.")
        return said, found

    def close(self) -> None:
        if self._search:
            self._search.stop()
