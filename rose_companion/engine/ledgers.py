"""Why a number is what it is: every change to it, in order, each with its arithmetic and rule."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .effects import (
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
from .game import Step
from .pieces import START_CLUES, START_SUSPICION
from .state import BareScore


class Posting(NamedTuple):
    step: Step
    effect: Effect
    before: int
    # Empty where the number was set, and not added to.
    terms: tuple[int, ...]
    after: int
    rule: str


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
    for step in steps:
        for effect in step.effects:
            now = postings[-1].after if postings else start
            for terms, after, rule in _changes(step, effect, field, subject, now):
                postings.append(Posting(step, effect, now, terms, after, rule))
                now = after
    return Ledger(field, subject, start, tuple(postings))


def _changes(
    step: Step, effect: Effect, field: str, subject: str, now: int
) -> Iterator[tuple[tuple[int, ...], int, str]]:
    match field, effect:
        case _, TrackChanged() if (effect.track, effect.monk) == (field, subject) and effect.terms:
            yield effect.terms, effect.after, effect.rule
        case _, Noted() if (effect.field, effect.subject) == (field, subject):
            yield (), effect.after, effect.rule
        case "suspicion", Converted() if now != START_SUSPICION:
            yield (), START_SUSPICION, effect.rule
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
            score = next(score for score in result.scores if score.seat == subject)
            if isinstance(score, BareScore):
                yield (), score.total, effect.rule
            else:
                yield (score.clues, score.guess_points, score.card_points), score.total, effect.rule
