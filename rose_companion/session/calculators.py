"""A day's end and the verdict, for a table that has tracked nothing. The engine does the sums."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..engine.day import awards
from ..engine.effects import Award
from ..engine.entries import Correct, Entry, Guess, Identity, Join
from ..engine.events import EVENTS
from ..engine.game import apply_all
from ..engine.pieces import SEATS, VERDICT_DAY
from ..engine.refusals import Refusal
from ..engine.state import State
from ..engine.variants import HOUSE_RULES
from .declined import Declined


class Suspect(NamedTuple):
    name: str
    monk: str
    clues: int
    cards: int
    guessed_by: Collection[str]


def _verdict_entries(suspects: Sequence[Suspect]) -> Iterator[Entry]:
    seated = dict(zip(SEATS, suspects, strict=False))
    yield from (Join(seat, suspect.name) for seat, suspect in seated.items())
    yield Correct("day", VERDICT_DAY)
    for seat, suspect in seated.items():
        yield Correct("clues", suspect.clues, suspect.monk)
        yield Correct("cards", suspect.cards, seat)
        right = {s.monk: other for other, s in seated.items() if seat in s.guessed_by}
        yield Guess(seat, tuple((other, monk) for monk, other in right.items()))
    yield Identity(tuple((seat, suspect.monk) for seat, suspect in seated.items()))


def work_out_verdict(suspects: Sequence[Suspect]) -> State:
    """Raises `Declined`."""
    try:
        return apply_all(State(), _verdict_entries(suspects))[-1].after
    except Refusal as refusal:
        raise Declined(refusal) from None


def work_out_day(
    suspicion: Mapping[str, int], clues: Mapping[str, int], variants: Collection[str]
) -> tuple[Award, ...]:
    """`variants` are the event and the house rules in force."""
    event = next((variant for variant in variants if variant in EVENTS), None)
    rules = frozenset(HOUSE_RULES.keys() & variants)
    return awards(State(suspicion=suspicion, clues=clues, event=event, house_rules=rules))
