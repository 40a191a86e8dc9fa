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


class About(Enum):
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
Dismissal = tuple[About, int]


class Matter(NamedTuple):
    about: About
    start: Callable[[State], Flow] | None = None
    # The step that raised it, if the table may wave it away.
    since: int | None = None

    @property
    def dismissal(self) -> Dismissal | None:
        return None if self.since is None else (self.about, self.since)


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


PLAYERS_SEATED: Dismissal = (About.NAME, 0)
PAUSE = Matter(About.PAUSE)
THE_DATE = Matter(About.DATE, _date_flow)
SECOND_USE = Matter(About.SECOND_USE, choices.move_flow)
NEXT_MOVE = Matter(About.NEXT_MOVE, _next_move_flow)
BUILDING_CARD = Matter(About.MOVE, _building_card_flow)
DAY_SCORES = Matter(About.SCORES, day_scores.day_end_flow)
MEETING_SCORES = Matter(About.SCORES, day_scores.meeting_flow)

# The steps of the set-up, when the table comes back to them.
FIGURES_AGAIN = Matter(About.FIGURES, _figures_again_flow, since=0)
TILES_AGAIN = Matter(About.TILES, correction_choices.tiles_flow, since=0)
# The matters that a line's first word calls up.
BY_KEYWORD = {
    "place": Matter(About.CORRECTION, correction_choices.place_flow),
    "tiles": Matter(About.CORRECTION, correction_choices.tiles_flow),
    "rule": Matter(About.CORRECTION, correction_choices.rule_flow),
    "set": Matter(About.CORRECTION, correction_choices.set_flow),
    "track": Matter(About.CORRECTION, correction_choices.tracking_flow),
    "guess": Matter(About.GUESSES, correction_choices.guess_flow),
    "event": Matter(About.EVENT, choices.event_flow),
}
_BY_PHASE = {
    Phase.EVENT: (BY_KEYWORD["event"],),
    Phase.MOVE: (Matter(About.MOVE, choices.move_flow),),
    Phase.DAY: (DAY_SCORES,),
    Phase.AGAIN: (SECOND_USE, NEXT_MOVE),
    Phase.REVEAL: (Matter(About.REVEAL, choices.reveal_flow),),
    Phase.VERDICT: (Matter(About.VERDICT, choices.verdict_flow),),
    Phase.OVER: (Matter(About.OVER),),
}


def matters_at(position: Position, order: Sequence[str] = BUILDINGS) -> list[Matter]:
    """`order` is that of the buildings on the table's own board."""
    state = position.state
    if not state.has_enough_players:
        return [Matter(About.NAME, _name_flow)]
    matters = []
    if state.phase in (Phase.SETUP, Phase.EVENT) and state.unplaced:
        if not state.begun and state.unplaced == FIGURES and len(state.players) < len(SEATS):
            matters.append(Matter(About.NAME, _name_flow, since=0))
        return [*matters, Matter(About.FIGURES, choices.figures_flow)]
    if state.phase == Phase.EVENT and not state.begun and None in state.tiles.values():
        matters.append(Matter(About.TILES, partial(choices.first_tiles_flow, order=order), since=0))
    if (skipped := position.open_leap) is not None:
        is_verdict = state.phase == Phase.VERDICT
        flow = day_scores.final_counts_flow if is_verdict else day_scores.catching_up_flow
        matters.append(Matter(About.COUNTS, flow, skipped))
    if refill := position.open_refill:
        matters.append(Matter(About.REFILL, lambda _: choices.refill_flow(refill[1]), refill[0]))
    if state.phase != Phase.REVEAL and (ended := position.open_day_end) is not None:
        matters.append(Matter(About.DAY_END, since=ended))
    matters += _BY_PHASE[state.phase]
    if state.phase == Phase.DAY and not state.event:
        matters.append(BY_KEYWORD["event"])
    if state.phase == Phase.REVEAL and state.is_by_days:
        matters.append(DAY_SCORES)
    return matters
