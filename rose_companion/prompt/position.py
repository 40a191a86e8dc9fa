"""A point in a game, with what its latest entries leave to be shown or asked."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from ..engine.effects import Converted, DayEnded, TileTaken
from ..engine.entries import (
    Convert,
    Correct,
    Entry,
    Guess,
    Move,
    Place,
    Reveal,
    Skip,
    SwitchTracking,
    Tiles,
    TurnUp,
)
from ..engine.game import Step
from ..engine.pieces import MONKS, VERDICT_DAY
from ..engine.state import Phase, State
from ..text.narration import is_correction

# What is older than this many entries is no longer news, and a long record costs no more to show.
_RECENT = 60


def stated_in(entries: Iterable[Entry]) -> set[str | None]:
    """The monks whose suspicion these give."""
    return {e.subject for e in entries if isinstance(e, Correct) and e.field == "suspicion"}


class Position:
    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else State()

    def backwards(self) -> Iterator[tuple[int, Step]]:
        return ((index, self.steps[index]) for index in reversed(range(len(self.steps))[-_RECENT:]))

    @cached_property
    def open_refill(self) -> tuple[int, str] | None:
        """The step that took a building's last tile, and the building, until the next move."""
        answered = set()
        for index, step in self.backwards():
            if (taken := step.find(TileTaken)) and taken.was_last:
                is_open = taken.building not in answered and self.state.phase != Phase.VERDICT
                return (index, taken.building) if is_open else None
            if isinstance(step.entry, Tiles):
                answered.add(step.entry.building)
            elif isinstance(step.entry, Move | SwitchTracking) or step.after.result:
                break
        return None

    @cached_property
    def open_day_end(self) -> int | None:
        """The step that ended the last day, until play moves on."""
        for index, step in self.backwards():
            if step.find(DayEnded):
                return index
            goes_on = Move | TurnUp | Reveal | Skip | Guess | Convert | SwitchTracking
            if isinstance(step.entry, goes_on) or step.after.result:
                break
            if isinstance(step.entry, Correct) and step.entry.field == "day":
                break
        return None

    @cached_property
    def open_conversion(self) -> int | None:
        """The step that last turned suspicion into clues, at dusk or when William met Adso."""
        if self.open_day_end is None and self.steps and self.steps[-1].find(Converted):
            return len(self.steps) - 1
        return self.open_day_end

    @cached_property
    def open_leap(self) -> int | None:
        """The step that passed over play which was not entered, until its outcome is given."""
        for index, step in self.backwards():
            if step.before.is_by_days and step.entry == Correct("day", VERDICT_DAY):
                return index
            if step.before.is_by_days and not step.after.is_by_days:
                return index if self.state.phase in (Phase.EVENT, Phase.MOVE) else None
            if not isinstance(step.entry, Place | Tiles | Reveal | Skip):
                break
        return None

    @cached_property
    def unstated(self) -> frozenset[str]:
        """The monks whose suspicion is not known, because the day is being played by its scores."""
        unstated = set(MONKS) if self.state.phase == Phase.DAY else set()
        for _, step in self.backwards():
            if step.find(Converted) or isinstance(step.entry, SwitchTracking):
                break
            unstated -= stated_in([step.entry])
        return frozenset(unstated)

    @cached_property
    def last_move(self) -> Sequence[Step]:
        """The latest move or correction, with the refill or second use that belongs to it."""
        for index, step in self.backwards():
            follows = isinstance(step.entry, Tiles | Skip | Reveal) and not is_correction(step)
            is_second_use = isinstance(step.entry, Move) and step.entry.again
            if not (step.before.begun and (follows or is_second_use)):
                return self.steps[index:]
        return self.steps[-_RECENT:]
