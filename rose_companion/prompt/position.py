"""A point in a game, with what its latest entries leave to be shown or asked."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..engine.catching_up import catch_up_around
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

# Older steps are not looked at, so a long record costs no more to show than a short one.
_RECENT_STEPS = 60


class Refill(NamedTuple):
    """A building that has to be refilled, and the step that took its last tile."""

    step_index: int
    building: str


class Position:
    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else State()

    def backwards(self) -> Iterator[tuple[int, Step]]:
        """Yield the recent steps with their indexes, the latest first."""
        oldest = max(0, len(self.steps) - _RECENT_STEPS)
        for index in reversed(range(oldest, len(self.steps))):
            yield index, self.steps[index]

    @cached_property
    def open_refill(self) -> Refill | None:
        """The refill that the latest move calls for, until it is entered or play moves on."""
        if self.state.phase == Phase.VERDICT:
            return None
        refilled = set()
        for index, step in self.backwards():
            taken = step.find(TileTaken)
            if taken and taken.was_last:
                return None if taken.building in refilled else Refill(index, taken.building)
            if isinstance(step.entry, Tiles):
                refilled.add(step.entry.building)
            elif isinstance(step.entry, Move | SwitchTracking) or step.after.result:
                break
        return None

    @cached_property
    def open_day_end(self) -> int | None:
        """The index of the step that ended the last day, until play moves on."""
        for index, step in self.backwards():
            if step.find(DayEnded):
                return index
            if _moves_on_from_day_end(step):
                break
        return None

    @cached_property
    def open_conversion(self) -> int | None:
        """The index of the step that has just turned suspicion into clues.

        That happens at the end of a day, or when William meets Adso.
        """
        if self.open_day_end is not None:
            return self.open_day_end
        if self.steps and self.steps[-1].find(Converted):
            return len(self.steps) - 1
        return None

    @property
    def has_just_revealed(self) -> bool:
        """Whether the players' reveal is the latest entry."""
        return bool(self.steps) and isinstance(self.steps[-1].entry, Reveal)

    @cached_property
    def open_gap(self) -> int | None:
        """The index of the step that jumped over unentered play, until its outcome is given."""
        for index, step in self.backwards():
            if step.is_catch_up:
                break
            if step.before.is_by_days and step.entry == Correct("day", VERDICT_DAY):
                return index
            if step.before.is_by_days and not step.after.is_by_days:
                return index if self.state.phase in (Phase.EVENT, Phase.MOVE) else None
            if not isinstance(step.entry, Place | Tiles | Reveal | Skip):
                break
        return None

    @cached_property
    def unstated(self) -> frozenset[str]:
        """The monks whose suspicion is not known, because only the day's scores are entered."""
        if self.state.phase != Phase.DAY:
            return frozenset()
        monks = frozenset(MONKS)
        for _, step in self.backwards():
            if step.find(Converted) or isinstance(step.entry, SwitchTracking):
                break
            if step.is_catch_up:
                break
            monks -= monks_with_stated_suspicion([step.entry])
        return monks

    @cached_property
    def last_move(self) -> Sequence[Step]:
        """The latest move or correction, with the refill or second use that belongs to it."""
        for index, step in self.backwards():
            if step.is_catch_up:
                return self.steps[catch_up_around(self.steps, index).start :]
            if not _belongs_to_previous_move(step):
                return self.steps[index:]
        return self.steps[-_RECENT_STEPS:]


def monks_with_stated_suspicion(entries: Iterable[Entry]) -> set[str | None]:
    return {
        entry.subject
        for entry in entries
        if isinstance(entry, Correct) and entry.field == "suspicion"
    }


def _moves_on_from_day_end(step: Step) -> bool:
    """Return whether play has gone on with this step, so that the last day's end is past."""
    if step.is_catch_up:
        return True
    entry = step.entry
    if isinstance(entry, Move | TurnUp | Reveal | Skip | Guess | Convert | SwitchTracking):
        return True
    corrects_the_day = isinstance(entry, Correct) and entry.field == "day"
    return corrects_the_day or bool(step.after.result)


def _belongs_to_previous_move(step: Step) -> bool:
    if not step.before.begun:
        return False
    if isinstance(step.entry, Move):
        return step.entry.again
    return isinstance(step.entry, Tiles | Skip | Reveal) and not is_correction(step)
