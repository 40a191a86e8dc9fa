"""Why a number is what it is: every change to it, in order, each with its arithmetic and rule."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .catching_up import merged_steps
from .effects import (
    Award,
    Converted,
    DayEnded,
    Effect,
    Noted,
    Scored,
    TileReturned,
    TileTaken,
    TimePassed,
    TrackChanged,
)
from .entries import Move
from .events import DOUBLING, EVENTS, MEETING
from .game import Step
from .pieces import START_CLUES, START_SUSPICION
from .state import BareScore
from .variants import hooks_of


class Posting(NamedTuple):
    step: Step
    effect: Effect
    before: int
    # Empty where the number was set, and not added to.
    terms: tuple[int, ...]
    after: int
    rule: str
    # The event and the house rule that made this change, or made it another size.
    variants: tuple[str, ...]


class Ledger(NamedTuple):
    # A field that `set` knows, or `score`; and its monk or seat.
    field: str
    subject: str
    start: int
    postings: tuple[Posting, ...]

    @property
    def changes(self) -> list[int]:
        return [posting.after - posting.before for posting in self.postings]

    @property
    def total(self) -> int:
        return self.start + sum(self.changes)


def ledger_of(steps: Sequence[Step], field: str, subject: str) -> Ledger:
    start = {"suspicion": START_SUSPICION, "clues": START_CLUES}.get(field, 0)
    postings: list[Posting] = []
    for step in merged_steps(steps).values():
        for effect in step.effects:
            now = postings[-1].after if postings else start
            for terms, after, rule in _changes(step, effect, field, subject, now):
                variants = _variants(step, effect, field, subject)
                postings.append(Posting(step, effect, now, terms, after, rule, variants))
                now = after
    return Ledger(field, subject, start, tuple(postings))


def _variants(step: Step, effect: Effect, field: str, subject: str) -> tuple[str, ...]:
    if isinstance(effect, Converted):
        return tuple(_variants_of_a_conversion(step, effect, field, subject))
    if isinstance(effect, Noted):
        return ()
    if effect.rule in EVENTS:
        return (effect.rule,)
    is_second_use = isinstance(step.entry, Move) and step.entry.again
    if is_second_use and not isinstance(effect, DayEnded):
        return ("card-twice",)
    return ()


def _variants_of_a_conversion(
    step: Step, conversion: Converted, field: str, monk: str
) -> Iterator[str]:
    if conversion.rule == MEETING:
        yield MEETING
    if field != "clues":
        return
    own = next(row for row in conversion.awards if row.monk == monk)
    if conversion.rule == DOUBLING and own.award:
        yield DOUBLING
    if hooks_of(step.before).ties_use_up_awards and _has_a_tie_above(own, conversion.awards):
        yield "ties-skip"


def _has_a_tie_above(own: Award, awards: Sequence[Award]) -> bool:
    above = [row.suspicion for row in awards if row.suspicion > own.suspicion]
    return len(set(above)) < len(above)


def _changes(
    step: Step, effect: Effect, field: str, subject: str, now: int
) -> Iterator[tuple[tuple[int, ...], int, str]]:
    match field, effect:
        case _, TrackChanged() if (effect.track, effect.monk) == (field, subject) and effect.terms:
            yield effect.terms, effect.after, effect.rule
        case _, Noted() if (effect.field, effect.subject) == (field, subject):
            yield (), effect.after, effect.rule
        case "suspicion", Converted() if now != START_SUSPICION:
            yield (), START_SUSPICION, MEETING if effect.rule == MEETING else "day-end"
        case "clues", Converted(awards):
            row = next(row for row in awards if row.monk == subject)
            yield (row.award,), row.clues_after, effect.rule
        case "held", TimePassed(spent=spent) if spent and step.before.turn == subject:
            yield (-spent,), now - spent, effect.rule
        case ("held", TileTaken(seat=seat)) | ("cards", DayEnded(seat=seat)) if seat == subject:
            yield (1,), now + 1, "time" if field == "held" else "day-end"
        case "held", TileReturned(seat=seat) if seat == subject:
            yield (-1,), effect.after, effect.rule
        case "score", Scored(result):
            score = result.score_of(subject)
            if isinstance(score, BareScore):
                yield (), score.total, effect.rule
            elif score:
                yield (score.clues, score.guess_points, score.card_points), score.total, effect.rule
