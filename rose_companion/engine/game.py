"""The one way from a state to the next."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from . import corrections, day, setup, turn, verdict
from .effects import Effect
from .entries import (
    Convert,
    Correct,
    Date,
    EndDay,
    Entry,
    FinalScores,
    Guess,
    Identity,
    Join,
    Move,
    Place,
    Reveal,
    Skip,
    SwitchRule,
    SwitchTracking,
    Tiles,
    TurnUp,
    Version,
    Winners,
)
from .legality import directions_of, takeable
from .refusals import Reason, Refusal, require_phase
from .state import Phase, State
from .tracking import switch_tracking
from .worksheet import Worksheet

AnEffect = TypeVar("AnEffect", bound=Effect)


class Step(NamedTuple):
    """An entry that was made, in its canonical form, and what came of it."""

    before: State
    entry: Entry
    after: State
    effects: tuple[Effect, ...]
    # Whether the record marks it as part of a catch-up. The rules take no notice of that.
    is_catch_up: bool = False

    def find(self, kind: type[AnEffect]) -> AnEffect | None:
        return next((effect for effect in self.effects if isinstance(effect, kind)), None)

    def find_all(self, kind: type[AnEffect]) -> list[AnEffect]:
        return [effect for effect in self.effects if isinstance(effect, kind)]


def apply(state: State, entry: Entry) -> Step:
    """Make an entry, or raise `Refusal`."""
    if state.phase == Phase.OVER:
        raise Refusal(Reason.GAME_OVER, "verdict")
    sheet = Worksheet(state)
    match entry:
        case Move():
            turn.play(sheet, entry)
            entry = _canonical(state, entry)
        case Tiles():
            setup.lay_tiles(sheet, entry)
        case Skip():
            _skip(sheet)
        case TurnUp():
            day.turn_up(sheet, entry.event)
        case Reveal():
            day.reveal(sheet, entry)
        case EndDay():
            day.declare_day_over(sheet, entry.seat)
        case Convert():
            day.convert_early(sheet)
        case SwitchTracking():
            switch_tracking(sheet, entry.tracking)
        case FinalScores():
            verdict.take_scores(sheet, entry)
        case Winners():
            verdict.take_winners(sheet, entry)
        case Join():
            setup.join(sheet, entry)
        case Place():
            setup.place(sheet, entry)
        case SwitchRule():
            setup.switch_rule(sheet, entry)
        case Correct():
            corrections.correct(sheet, entry)
        case Guess():
            verdict.guess(sheet, entry)
        case Identity():
            verdict.unmask(sheet, entry)
        case Version() | Date():
            pass
    return Step(state, entry, sheet.state, tuple(sheet.effects))


def apply_all(state: State, entries: Iterable[Entry]) -> tuple[Step, ...]:
    steps = []
    for entry in entries:
        steps.append(apply(state, entry))
        state = steps[-1].after
    return tuple(steps)


def _skip(sheet: Worksheet) -> None:
    require_phase(sheet.state, Phase.AGAIN, Phase.REVEAL)
    if sheet.state.phase == Phase.AGAIN:
        turn.finish_turn(sheet)
    else:
        sheet.update(phase=day.phase_of_play(sheet.state))


def _canonical(state: State, move: Move) -> Move:
    if not (move.directions or move.direction_for_all or move.take or move.give):
        return move
    directions = directions_of(state, move)
    return replace(
        move,
        directions=tuple((m, directions[m]) for m in state.monks_in(move.building) if directions),
        direction_for_all=None,
        take=move.take if len(takeable(state, move)) > 1 else None,
        give=tuple(dict.fromkeys(move.give)),
    )
