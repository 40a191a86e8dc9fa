"""What one seat may enter from a phone just now."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from ..engine import choices, day_scores
from ..engine.ballots import ask_ballot
from ..engine.day import may_convert_early
from ..engine.effects import TileTaken
from ..engine.entries import Convert, Move, Skip, Tiles
from ..engine.flows import Asking, Flow
from ..engine.state import Phase, State
from ..prompt.position import Position
from ..prompt.tapping import picks_of_guesses
from ..text.words import message
from .poll import SECRET_PHASES, Poll

TITLES = {
    "refill": message("Refill the building"),
    "move": message("Your move"),
    "again": message("Use the card again"),
    "skip": message("No second use"),
    "event": message("Pick today's event"),
    "scores": message("End the day"),
    "meeting": message("William meets Adso"),
    "reveal": message("Your reveal"),
    "verdict": message("Your guesses"),
    "tiles": message("Enter a building's tiles"),
}


class SeatTask(NamedTuple):
    kind: str
    # It stays the same through a refill or a correction, so picks made for it outlast those.
    occasion: object
    start: Callable[[], Asking[Any]]
    # The table is waiting for it.
    is_due: bool = False
    # The picks that it starts with.
    begun: tuple[str, ...] = ()
    is_secret: bool = False

    @property
    def id(self) -> str:
        return f"{self.kind} {self.occasion}"


def tasks_of(seat: str, position: Position, poll: Poll) -> Iterator[SeatTask]:
    """The most pressing first."""
    state = position.state
    is_set_up = state.has_enough_players and (state.is_by_days or not state.unplaced)
    if state.phase in (Phase.MOVE, Phase.AGAIN, Phase.EVENT, Phase.REVEAL):
        yield from _refill(seat, position)
    if state.phase in SECRET_PHASES:
        yield from [ballot_task(seat, state, poll)] * (seat in poll.awaited)
    elif is_set_up and not state.result:
        yield from _of_the_day(seat, position)


def ballot_task(seat: str, state: State, poll: Poll) -> SeatTask:
    is_kept = seat in poll.guesses and state.phase == Phase.VERDICT
    begun = picks_of_guesses(poll.guesses[seat], seat, state) if is_kept else ()
    start = partial(ask_ballot, state, seat)
    return SeatTask(
        state.phase.value, poll.tickets[seat], start, True, tuple(begun), is_secret=True
    )


def turns_taken(position: Position) -> int:
    return sum(isinstance(step.entry, Move | Skip | Convert) for step in position.steps)


def _of_the_day(seat: str, position: Position) -> Iterator[SeatTask]:
    state = position.state
    turn = state.day, turns_taken(position)
    if seat == state.mover:
        kind = "again" if state.phase == Phase.AGAIN else "move"
        yield SeatTask(kind, turn, partial(choices.move_flow, state), is_due=True)
        yield from [SeatTask("skip", turn, _skip_flow)] * (kind == "again")
    if state.phase in (Phase.EVENT, Phase.DAY) and not state.event:
        is_due = state.phase == Phase.EVENT and seat == state.turn
        yield SeatTask("event", state.day, partial(choices.event_flow, state), is_due)
    if state.phase == Phase.DAY:
        yield SeatTask("scores", turn, partial(day_scores.day_end_flow, state))
        if may_convert_early(state):
            yield SeatTask("meeting", turn, partial(day_scores.meeting_flow, state))
    elif None in state.tiles.values():
        yield SeatTask("tiles", "", partial(choices.unknown_tiles_flow, state))


def _skip_flow() -> Flow:
    yield from ()
    return (Skip(),)


def _refill(seat: str, position: Position) -> Iterator[SeatTask]:
    """For whoever took the last tile. The next player's move does not take it away from them."""
    stated = set()
    for _, step in position.backwards():
        if isinstance(step.entry, Tiles):
            stated.add(step.entry.building)
        taken = step.find(TileTaken)
        if taken and taken.was_last and step.before.turn == seat:
            building, open_refill = taken.building, position.open_refill
            if building not in stated and not position.state.is_by_days:
                is_due = open_refill is not None and open_refill[1] == building
                yield SeatTask("refill", building, partial(choices.refill_flow, building), is_due)
            return
