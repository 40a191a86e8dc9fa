"""Forms filled in by a table that has tracked nothing, turned into entries for the engine."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..engine.entries import Correct, Entry, Guess, Identity, Join, Place, SwitchRule, TurnUp
from ..engine.pieces import SEATS, VERDICT_DAY
from ..engine.state import Player, State


class Suspect(NamedTuple):
    name: str
    monk: str
    clues: int
    cards: int
    guessed_by: Collection[str]


def verdict_entries(suspects: Sequence[Suspect]) -> Iterator[Entry]:
    seated = dict(zip(SEATS, suspects, strict=False))
    yield from (Join(seat, suspect.name) for seat, suspect in seated.items())
    yield Correct("day", VERDICT_DAY)
    for seat, suspect in seated.items():
        yield Correct("clues", suspect.clues, suspect.monk)
        yield Correct("cards", suspect.cards, seat)
        right = {s.monk: other for other, s in seated.items() if seat in s.guessed_by}
        yield Guess(seat, tuple((other, monk) for monk, other in right.items()))
    yield Identity(tuple((seat, suspect.monk) for seat, suspect in seated.items()))


def joining_entries(board: State) -> Iterator[Entry]:
    """The entries that bring a new record to a game in progress."""
    fresh = State()
    yield from (Join(seat, name) for seat, name in board.names.items())
    yield from (SwitchRule(rule) for rule in sorted(board.house_rules))
    if places := tuple((figure, at) for figure, at in board.figures.items() if at):
        yield Place(places)
    for field, value in (("day", board.day), ("hour", board.time), ("turn", board.turn)):
        if value != getattr(fresh, field):
            yield Correct(field, value)
    if board.earlier_events:
        yield Correct("played", tuple(sorted(board.earlier_events)))
    for field in ("suspicion", "clues"):
        track: Mapping[str, int] = getattr(board, field)
        yield from (Correct(field, v, m) for m, v in track.items() if v != getattr(fresh, field)[m])
    for seat, player in board.players.items():
        for field in ("held", "cards", "revealed"):
            if getattr(player, field) != Player._field_defaults[field]:
                yield Correct(field, getattr(player, field), seat)
    if board.event:
        yield TurnUp(board.event)
