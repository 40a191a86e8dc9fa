"""What the prompt is asking for. The first matter is shown; typed text may answer any of them."""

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
    NEXT_MOVE = auto()
    SCORES = auto()
    COUNTS = auto()
    DAY_END = auto()
    REVEAL = auto()
    OWN_REVEAL = auto()
    GUESSES = auto()
    VERDICT = auto()
    CORRECTION = auto()
    OVER = auto()
    PAUSE = auto()


# What was waved away, and the step that raised it.
Dismissal = tuple[EntryKind, int]


class PendingEntry(NamedTuple):
    kind: EntryKind
    start: Callable[[State], Flow] | None = None
    # The step that raised it, if the table may wave it away.
    since: int | None = None

    @property
    def dismissal(self) -> Dismissal | None:
        return None if self.since is None else (self.kind, self.since)


def _date_flow(state: State) -> Flow:
    return (Date(*(yield WhatDate()).split()),)


def _name_flow(state: State) -> Flow:
    seat = next_seat(state)
    return (Join(seat, (yield WhatName(seat))),)


def _figures_again_flow(state: State) -> Flow:
    return choices.figures_flow(state._replace(figures=State().figures))


def _next_move_flow(state: State) -> Flow:
    return (Skip(), *(yield from choices.move_flow(apply(state, Skip()).after)))


def _building_card_flow(state: State) -> Flow:
    return choices.building_first(state, choices.move_flow(state))


PLAYERS_SEATED: Dismissal = (EntryKind.NAME, 0)
PAUSE = PendingEntry(EntryKind.PAUSE)
THE_DATE = PendingEntry(EntryKind.DATE, _date_flow)
SECOND_USE = PendingEntry(EntryKind.SECOND_USE, choices.move_flow)
NEXT_MOVE = PendingEntry(EntryKind.NEXT_MOVE, _next_move_flow)
BUILDING_CARD = PendingEntry(EntryKind.MOVE, _building_card_flow)
DAY_SCORES = PendingEntry(EntryKind.SCORES, day_scores.day_end_flow)
MEETING_SCORES = PendingEntry(EntryKind.SCORES, day_scores.meeting_flow)

# The steps of the set-up, when the table comes back to them.
FIGURES_AGAIN = PendingEntry(EntryKind.FIGURES, _figures_again_flow, since=0)
TILES_AGAIN = PendingEntry(EntryKind.TILES, correction_choices.tiles_flow, since=0)
# The matters that a line's first word calls up.
BY_KEYWORD = {
    "place": PendingEntry(EntryKind.CORRECTION, correction_choices.place_flow),
    "tiles": PendingEntry(EntryKind.CORRECTION, correction_choices.tiles_flow),
    "rule": PendingEntry(EntryKind.CORRECTION, correction_choices.rule_flow),
    "set": PendingEntry(EntryKind.CORRECTION, correction_choices.set_flow),
    "track": PendingEntry(EntryKind.CORRECTION, correction_choices.tracking_flow),
    "guess": PendingEntry(EntryKind.GUESSES, correction_choices.guess_flow),
    "event": PendingEntry(EntryKind.EVENT, choices.event_flow),
}
_BY_PHASE = {
    Phase.EVENT: (BY_KEYWORD["event"],),
    Phase.MOVE: (PendingEntry(EntryKind.MOVE, choices.move_flow),),
    Phase.DAY: (DAY_SCORES,),
    Phase.AGAIN: (SECOND_USE, NEXT_MOVE),
    Phase.REVEAL: (PendingEntry(EntryKind.REVEAL, choices.reveal_flow),),
    Phase.VERDICT: (PendingEntry(EntryKind.VERDICT, choices.verdict_flow),),
    Phase.OVER: (PendingEntry(EntryKind.OVER),),
}


def pending_entries_at(position: Position, order: Sequence[str] = BUILDINGS) -> list[PendingEntry]:
    """`order` is that of the buildings on the table's own board."""
    state = position.state
    if not state.has_enough_players:
        return [PendingEntry(EntryKind.NAME, _name_flow)]
    pending_entries = []
    if state.phase in (Phase.SETUP, Phase.EVENT) and state.unplaced:
        if not state.begun and state.unplaced == FIGURES and len(state.players) < len(SEATS):
            pending_entries.append(PendingEntry(EntryKind.NAME, _name_flow, since=0))
        return [*pending_entries, PendingEntry(EntryKind.FIGURES, choices.figures_flow)]
    if state.phase == Phase.EVENT and not state.begun and None in state.tiles.values():
        pending_entries.append(
            PendingEntry(EntryKind.TILES, partial(choices.first_tiles_flow, order=order), since=0)
        )
    if (skipped := position.open_leap) is not None:
        is_verdict = state.phase == Phase.VERDICT
        flow = day_scores.final_counts_flow if is_verdict else day_scores.catching_up_flow
        pending_entries.append(PendingEntry(EntryKind.COUNTS, flow, skipped))
    if refill := position.open_refill:
        pending_entries.append(
            PendingEntry(EntryKind.REFILL, lambda _: choices.refill_flow(refill[1]), refill[0])
        )
    if state.phase != Phase.REVEAL and (ended := position.open_day_end) is not None:
        pending_entries.append(PendingEntry(EntryKind.DAY_END, since=ended))
    pending_entries += _BY_PHASE[state.phase]
    if state.phase == Phase.DAY and not state.event:
        pending_entries.append(BY_KEYWORD["event"])
    if state.phase == Phase.REVEAL and state.is_by_days:
        pending_entries.append(DAY_SCORES)
    return pending_entries
