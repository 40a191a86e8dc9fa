"""Lists what one seat may enter from a phone just now."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from ...engine import choices, day_scores
from ...engine.ballots import ask_ballot
from ...engine.day import may_convert_early
from ...engine.effects import TileTaken
from ...engine.entries import Convert, Move, Skip, Tiles
from ...engine.flows import Asking, Flow
from ...engine.state import Phase, State
from ...prompt.position import Position
from ...prompt.tapping import picks_of_guesses
from ...text.words import message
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
    """One thing that a seat may enter. Its `kind` is a key of `TITLES`."""

    kind: str
    # What tells it from others of its kind, such as the turn. A refill or a correction leaves
    # this as it is, so picks that were made for the task outlast those.
    occasion: object
    # Starts the flow of its questions.
    start: Callable[[], Asking[Any]]
    # Whether the table is waiting for it.
    is_due: bool = False
    # The picks that it starts with.
    begun: tuple[str, ...] = ()
    is_secret: bool = False

    @property
    def id(self) -> str:
        return f"{self.kind} {self.occasion}"


def tasks_of(seat: str, position: Position, poll: Poll) -> Iterator[SeatTask]:
    """Yield the seat's tasks, the most pressing first."""
    state = position.state
    if refill := _refill_task(seat, position):
        yield refill
    if state.phase in SECRET_PHASES:
        if seat in poll.awaited:
            yield ballot_task(seat, state, poll)
        return
    is_set_up = state.has_enough_players and (state.is_by_days or not state.unplaced)
    if is_set_up and not state.result:
        yield from _daytime_tasks(seat, position)


def ballot_task(seat: str, state: State, poll: Poll) -> SeatTask:
    """Return the task of giving this seat's secret part of a reveal or the verdict."""
    earlier_guesses = []
    if state.phase == Phase.VERDICT and seat in poll.guesses:
        earlier_guesses = picks_of_guesses(poll.guesses[seat], seat, state)
    return SeatTask(
        kind=state.phase.value,
        occasion=poll.tickets[seat],
        start=partial(ask_ballot, state, seat),
        is_due=True,
        begun=tuple(earlier_guesses),
        is_secret=True,
    )


def turns_taken(position: Position) -> int:
    turns = [step for step in position.steps if isinstance(step.entry, Move | Skip | Convert)]
    return len(turns)


def _daytime_tasks(seat: str, position: Position) -> Iterator[SeatTask]:
    state = position.state
    turn = (state.day, turns_taken(position))
    if seat == state.mover:
        start_move = partial(choices.move_flow, state)
        if state.phase == Phase.AGAIN:
            yield SeatTask("again", turn, start_move, is_due=True)
            yield SeatTask("skip", turn, _skip_flow)
        else:
            yield SeatTask("move", turn, start_move, is_due=True)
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
    yield from ()  # A flow is a generator, even one that asks nothing.
    return (Skip(),)


def _refill_task(seat: str, position: Position) -> SeatTask | None:
    """Offer a refill to whoever took a building's last tile, even after the next player's move."""
    state = position.state
    if state.is_by_days or state.phase not in (Phase.MOVE, Phase.AGAIN, Phase.EVENT, Phase.REVEAL):
        return None
    building = _building_to_refill(seat, position)
    if building is None:
        return None
    open_refill = position.open_refill
    is_due = open_refill is not None and open_refill.building == building
    return SeatTask("refill", building, partial(choices.refill_flow, building), is_due)


def _building_to_refill(seat: str, position: Position) -> str | None:
    """Return the building that this seat last emptied, unless its tiles were entered since."""
    refilled = set()
    for _, step in position.backwards():
        if isinstance(step.entry, Tiles):
            refilled.add(step.entry.building)
        taken = step.find(TileTaken)
        if taken and taken.was_last and step.before.turn == seat:
            return None if taken.building in refilled else taken.building
    return None
