"""What the prompt is asking for. The first matter is shown; typed text may answer any of them."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ..engine import choices, correction_choices
from ..engine.entries import Join, Skip
from ..engine.game import apply
from ..engine.pieces import FIGURES, SEATS
from ..engine.questions import Flow, Question
from ..engine.setup import next_seat
from ..engine.state import Phase, State
from .position import Position

# A matter's name and the step that raised it.
Dismissal = tuple[str, int]


class Matter(NamedTuple):
    name: str
    start: Callable[[State], Flow] | None
    # Set if the table may wave the matter away.
    dismissal: Dismissal | None = None


def _name_flow(state: State) -> Flow:
    seat = next_seat(state)
    return (Join(seat, (yield Question("name", (), {"letter": seat}))),)


def _next_move_flow(state: State) -> Flow:
    return (Skip(), *(yield from choices.move_flow(apply(state, Skip()).after)))


PLAYERS_SEATED: Dismissal = ("players", 0)
PAUSE = Matter("pause", None)
SECOND_USE = Matter("again", choices.move_flow)
NEXT_MOVE = Matter("next-move", _next_move_flow)

# The matters that a line's first word calls up.
BY_KEYWORD = {
    "place": Matter("correction", correction_choices.place_flow),
    "tiles": Matter("correction", correction_choices.tiles_flow),
    "rule": Matter("correction", correction_choices.rule_flow),
    "set": Matter("correction", correction_choices.set_flow),
    "guess": Matter("guess", correction_choices.guess_flow),
    "event": Matter("event", choices.event_flow),
}

_BY_PHASE = {
    Phase.EVENT: (Matter("event", choices.event_flow),),
    Phase.MOVE: (Matter("move", choices.move_flow),),
    Phase.AGAIN: (SECOND_USE, NEXT_MOVE),
    Phase.REVEAL: (Matter("reveal", choices.reveal_flow),),
    Phase.VERDICT: (Matter("verdict", choices.verdict_flow),),
    Phase.OVER: (Matter("over", None),),
}


def matters_at(position: Position, dismissed: Collection[Dismissal]) -> list[Matter]:
    state = position.state
    if not state.has_enough_players:
        return [Matter("name", _name_flow)]
    matters = []
    if state.phase in (Phase.SETUP, Phase.EVENT) and state.unplaced:
        if not state.begun and state.unplaced == FIGURES and len(state.players) < len(SEATS):
            matters.append(Matter("name", _name_flow, PLAYERS_SEATED))
        matters.append(Matter("figures", choices.figures_flow))
    else:
        if state.phase == Phase.EVENT and not state.begun and None in state.tiles.values():
            matters.append(Matter("tiles", choices.first_tiles_flow, ("tiles", 0)))
        if refill := position.open_refill:
            index, building = refill
            matters.append(
                Matter("refill", lambda _: choices.refill_flow(building), ("refill", index))
            )
        if state.phase != Phase.REVEAL and (ended := position.open_day_end) is not None:
            matters.append(Matter("day-end", None, ("day-end", ended)))
        matters += _BY_PHASE[state.phase]
    return [matter for matter in matters if matter.dismissal not in dismissed]
