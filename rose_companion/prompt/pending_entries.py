"""The entries that the prompt is waiting for.

The prompt shows the questions of the first one, but typed text may answer any of them.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from ..engine import choices, correction_choices, day_scores
from ..engine.entries import Date, Join, Skip
from ..engine.flows import Flow
from ..engine.game import apply
from ..engine.pieces import BUILDINGS, FIGURES, SEATS
from ..engine.questions import WhatDate, WhatName
from ..engine.setup import next_seat
from ..engine.state import Phase, State
from .position import Position


class EntryKind(Enum):
    DATE = auto()
    NAME = auto()
    FIGURES = auto()
    TILES = auto()
    REFILL = auto()
    EVENT = auto()
    MOVE = auto()
    SECOND_USE = auto()
    # The next player's move, which skips the second use of a card.
    NEXT_MOVE = auto()
    # The suspicion at the end of a day, in a game that is kept by days.
    SCORES = auto()
    # The numbers on the board, after play that was not entered.
    COUNTS = auto()
    DAY_END = auto()
    REVEAL = auto()
    # The player's own part of a reveal, in a practice game.
    OWN_REVEAL = auto()
    GUESSES = auto()
    VERDICT = auto()
    CORRECTION = auto()
    OVER = auto()
    # Nothing is asked just now.
    PAUSE = auto()


MOVES = (EntryKind.MOVE, EntryKind.SECOND_USE, EntryKind.NEXT_MOVE)
ROWS_OF_NUMBERS = (EntryKind.SCORES, EntryKind.COUNTS)
# These take so many answers that losing them would be tedious.
LONG_ENTRIES = (
    *ROWS_OF_NUMBERS,
    EntryKind.FIGURES,
    EntryKind.TILES,
    EntryKind.REVEAL,
    EntryKind.GUESSES,
    EntryKind.VERDICT,
)


class Dismissal(NamedTuple):
    """Identifies a pending entry that the user has put aside."""

    kind: EntryKind
    step_index: int


class PendingEntry(NamedTuple):
    kind: EntryKind
    # None if there are no questions to ask.
    start_flow: Callable[[State], Flow] | None = None
    # The index of the step that raised it. Only an entry that has one can be dismissed.
    raised_at: int | None = None

    @property
    def dismissal(self) -> Dismissal | None:
        if self.raised_at is None:
            return None
        return Dismissal(self.kind, self.raised_at)


def _date_flow(state: State) -> Flow:
    day_and_time = yield WhatDate()
    return (Date(*day_and_time.split()),)


def _name_flow(state: State) -> Flow:
    seat = next_seat(state)
    name = yield WhatName(seat)
    return (Join(seat, name),)


def _figures_again_flow(state: State) -> Flow:
    with_none_placed = state._replace(figures=State().figures)
    return choices.figures_flow(with_none_placed)


def _next_move_flow(state: State) -> Flow:
    after_skip = apply(state, Skip()).after
    entries = yield from choices.move_flow(after_skip)
    return (Skip(), *entries)


def _building_card_flow(state: State) -> Flow:
    return choices.building_first(state, choices.move_flow(state))


# The user has said "That is everyone".
PLAYERS_SEATED = Dismissal(EntryKind.NAME, 0)

PAUSE = PendingEntry(EntryKind.PAUSE)
THE_DATE = PendingEntry(EntryKind.DATE, _date_flow)
SECOND_USE = PendingEntry(EntryKind.SECOND_USE, choices.move_flow)
NEXT_MOVE = PendingEntry(EntryKind.NEXT_MOVE, _next_move_flow)
BUILDING_CARD = PendingEntry(EntryKind.MOVE, _building_card_flow)
DAY_SCORES = PendingEntry(EntryKind.SCORES, day_scores.day_end_flow)
MEETING_SCORES = PendingEntry(EntryKind.SCORES, day_scores.meeting_flow)
_EVENT = PendingEntry(EntryKind.EVENT, choices.event_flow)

# The steps of the set-up, when the table comes back to them.
FIGURES_AGAIN = PendingEntry(EntryKind.FIGURES, _figures_again_flow, raised_at=0)
TILES_AGAIN = PendingEntry(EntryKind.TILES, correction_choices.tiles_flow, raised_at=0)

# The entries that a line's first word starts.
BY_KEYWORD = {
    "place": PendingEntry(EntryKind.CORRECTION, correction_choices.place_flow),
    "tiles": PendingEntry(EntryKind.CORRECTION, correction_choices.tiles_flow),
    "rule": PendingEntry(EntryKind.CORRECTION, correction_choices.rule_flow),
    "set": PendingEntry(EntryKind.CORRECTION, correction_choices.set_flow),
    "track": PendingEntry(EntryKind.CORRECTION, correction_choices.tracking_flow),
    "guess": PendingEntry(EntryKind.GUESSES, correction_choices.guess_flow),
    "event": _EVENT,
}
_BY_PHASE = {
    Phase.EVENT: (_EVENT,),
    Phase.MOVE: (PendingEntry(EntryKind.MOVE, choices.move_flow),),
    Phase.DAY: (DAY_SCORES,),
    Phase.AGAIN: (SECOND_USE, NEXT_MOVE),
    Phase.REVEAL: (PendingEntry(EntryKind.REVEAL, choices.reveal_flow),),
    Phase.VERDICT: (PendingEntry(EntryKind.VERDICT, choices.verdict_flow),),
    Phase.OVER: (PendingEntry(EntryKind.OVER),),
}


def pending_entries_at(position: Position, order: Sequence[str] = BUILDINGS) -> list[PendingEntry]:
    """Return what may be entered now, the most pressing first.

    `order` is the order of the buildings on the table's own board.
    """
    state = position.state
    if not state.has_enough_players:
        return [PendingEntry(EntryKind.NAME, _name_flow)]
    if state.phase in (Phase.SETUP, Phase.EVENT) and state.unplaced:
        return _entries_until_figures_are_placed(state)

    entries = _dismissible_entries(position, order)
    entries += _BY_PHASE[state.phase]
    if state.phase == Phase.DAY and not state.event:
        entries.append(_EVENT)
    if state.phase == Phase.REVEAL and state.is_by_days:
        entries.append(DAY_SCORES)
    return entries


def _entries_until_figures_are_placed(state: State) -> list[PendingEntry]:
    figures = PendingEntry(EntryKind.FIGURES, choices.figures_flow)
    is_board_empty = not state.begun and state.unplaced == FIGURES
    if is_board_empty and len(state.players) < len(SEATS):
        another_player = PendingEntry(EntryKind.NAME, _name_flow, raised_at=0)
        return [another_player, figures]
    return [figures]


def _dismissible_entries(position: Position, order: Sequence[str]) -> list[PendingEntry]:
    """Return what earlier steps leave to be asked or shown, which play need not wait for."""
    state = position.state
    entries = []
    if state.phase == Phase.EVENT and not state.begun and None in state.tiles.values():
        tiles_flow = partial(choices.first_tiles_flow, order=order)
        entries.append(PendingEntry(EntryKind.TILES, tiles_flow, raised_at=0))
    if position.open_gap is not None:
        is_verdict = state.phase == Phase.VERDICT
        counts_flow = day_scores.final_counts_flow if is_verdict else day_scores.catching_up_flow
        entries.append(PendingEntry(EntryKind.COUNTS, counts_flow, position.open_gap))
    if position.open_refill is not None:
        step_index, building = position.open_refill
        entries.append(
            PendingEntry(EntryKind.REFILL, lambda state: choices.refill_flow(building), step_index)
        )
    if state.phase != Phase.REVEAL and position.open_day_end is not None:
        entries.append(PendingEntry(EntryKind.DAY_END, raised_at=position.open_day_end))
    return entries
