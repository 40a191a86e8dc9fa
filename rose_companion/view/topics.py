"""What the prompt is asking for. The first topic is shown; typed text may answer any of them."""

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

# A topic's name and the step that raised it.
Dismissal = tuple[str, int]


class Topic(NamedTuple):
    name: str
    start: Callable[[State], Flow] | None
    # Set if the table may wave the topic away.
    dismissal: Dismissal | None = None


def _name_flow(state: State) -> Flow:
    seat = next_seat(state)
    return (Join(seat, (yield Question("name", (), {"letter": seat}))),)


def _next_move_flow(state: State) -> Flow:
    return (Skip(), *(yield from choices.move_flow(apply(state, Skip()).after)))


PLAYERS_SEATED: Dismissal = ("players", 0)
PAUSE = Topic("pause", None)
SECOND_USE = Topic("again", choices.move_flow)
NEXT_MOVE = Topic("next-move", _next_move_flow)

# The topics that a line's first word calls up.
BY_KEYWORD = {
    "place": Topic("correction", correction_choices.place_flow),
    "tiles": Topic("correction", correction_choices.tiles_flow),
    "rule": Topic("correction", correction_choices.rule_flow),
    "set": Topic("correction", correction_choices.set_flow),
    "guess": Topic("guess", correction_choices.guess_flow),
    "event": Topic("event", choices.event_flow),
}

_BY_PHASE = {
    Phase.EVENT: (Topic("event", choices.event_flow),),
    Phase.MOVE: (Topic("move", choices.move_flow),),
    Phase.AGAIN: (SECOND_USE, NEXT_MOVE),
    Phase.REVEAL: (Topic("reveal", choices.reveal_flow),),
    Phase.VERDICT: (Topic("verdict", choices.verdict_flow),),
    Phase.OVER: (Topic("over", None),),
}


def topics_at(position: Position, dismissed: Collection[Dismissal]) -> list[Topic]:
    state = position.state
    if not state.has_enough_players:
        return [Topic("name", _name_flow)]
    topics = []
    if state.phase in (Phase.SETUP, Phase.EVENT) and state.unplaced:
        if not state.begun and state.unplaced == FIGURES and len(state.players) < len(SEATS):
            topics.append(Topic("name", _name_flow, PLAYERS_SEATED))
        topics.append(Topic("figures", choices.figures_flow))
    else:
        if state.phase == Phase.EVENT and not state.begun and None in state.tiles.values():
            topics.append(Topic("tiles", choices.first_tiles_flow, ("tiles", 0)))
        if refill := position.open_refill:
            index, building = refill
            topics.append(
                Topic("refill", lambda _: choices.refill_flow(building), ("refill", index))
            )
        if state.phase != Phase.REVEAL and (ended := position.open_day_end) is not None:
            topics.append(Topic("day-end", None, ("day-end", ended)))
        topics += _BY_PHASE[state.phase]
    return [topic for topic in topics if topic.dismissal not in dismissed]
