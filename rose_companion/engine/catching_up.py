"""Brings the app's game in line with a real board, without knowing the moves that led there.

A *catch-up* is the run of corrections that does so. It counts as one step, and as nobody's play.
"""

from collections.abc import Iterator, Sequence

from .differences import differences
from .entries import Correct, Entry, Place, Skip, Tiles, TurnUp
from .game import Step, apply
from .pieces import VERDICT_DAY
from .state import Meeting, Phase, State

CatchUpEntry = Correct | Place | Tiles | TurnUp | Skip


def entries_between(believed: State, board: State) -> list[Entry]:
    """Return the entries that lead from one state to the other. Raise `Refusal` if none could.

    Of `board`, only the values that lie on a table are read, and not its phase.
    """
    entries: list[Entry] = []
    state = believed
    # Each part is compared with the state that the parts before it have left.
    parts = (_of_the_figures, _of_the_day, _of_earlier_events, _of_the_values, _of_the_event)
    for find_entries in parts:
        for entry in list(find_entries(state, board)):
            state = apply(state, entry).after
            entries.append(entry)
    return entries


def _of_the_figures(state: State, board: State) -> Iterator[Entry]:
    places = tuple(
        (figure, building)
        for figure, building in board.figures.items()
        if building and building != state.figures[figure]
    )
    if places:
        yield Place(places)


def _of_the_day(state: State, board: State) -> Iterator[Entry]:
    if state.phase == Phase.REVEAL and is_past_the_reveal(state, board):
        yield Skip()
    if board.day != state.day:
        # `end day` would convert suspicion that nobody entered. A visit to the verdict's day
        # puts the event's card away and does nothing else.
        has_an_event = state.event or state.meeting == Meeting.TODAY
        if has_an_event and board.day != VERDICT_DAY:
            yield Correct("day", VERDICT_DAY)
        yield Correct("day", board.day)


def _of_earlier_events(state: State, board: State) -> Iterator[Entry]:
    if played := board.earlier_events - state.earlier_events:
        yield Correct("played", tuple(sorted(played)))


def is_past_the_reveal(state: State, board: State) -> bool:
    """Return whether the board has gone on from the reveal that `state` is waiting for."""
    if board.day != state.day or board.event:
        return True
    return any(
        len(board.players[seat].revealed) > len(player.revealed)
        for seat, player in state.players.items()
    )


def _of_the_values(state: State, board: State) -> Iterator[Entry]:
    for change in differences(state, board):
        match change.field:
            case "time":
                yield Correct("hour", change.after)
            case "turn" | "suspicion" | "clues" | "held" | "cards" | "revealed":
                yield Correct(change.field, change.after, change.subject)
            case "tiles" if change.subject:
                yield Tiles(change.subject, change.after)


def _of_the_event(state: State, board: State) -> Iterator[Entry]:
    if board.event is None or board.event == state.event:
        return
    yield Correct("event", board.event) if state.event else TurnUp(board.event)


def catch_up_around(steps: Sequence[Step], index: int) -> range:
    """Return the indexes of the catch-up that holds this step."""
    start = index
    while start > 0 and steps[start - 1].is_catch_up:
        start -= 1
    stop = index + 1
    while stop < len(steps) and steps[stop].is_catch_up:
        stop += 1
    return range(start, stop)


def merged_steps(steps: Sequence[Step]) -> dict[int, Step]:
    """Return the steps as they are told, by index. A catch-up is one, at its first step's index."""
    merged = {}
    for index, step in enumerate(steps):
        if not step.is_catch_up:
            merged[index] = step
        elif index == 0 or not steps[index - 1].is_catch_up:
            last = steps[catch_up_around(steps, index)[-1]]
            merged[index] = as_one_step(step.before, last.after)
    return merged


def as_one_step(before: State, after: State) -> Step:
    """Return a step that stands for a whole catch-up. Its effects are the values that changed."""
    changes = tuple(
        change
        for change in differences(before, after)
        if change.after is not None or change.field == "tiles"
    )
    return Step(before, Correct("day", after.day), after, changes, is_catch_up=True)
