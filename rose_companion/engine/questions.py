"""A half-finished entry as data: a flow yields questions, takes answers and returns entries.

The prompt, the mouse and the list of legal plays all walk the same flows.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from .entries import Entry
from .refusals import Refusal

T = TypeVar("T")

# Answers that are no piece, seat or number.
NONE = "none"
UNKNOWN = "unknown"
DONE = "done"


class Question(NamedTuple):
    kind: str
    answers: tuple[Any, ...]
    # The figure, building or seat that it concerns, and what is settled so far.
    about: Mapping[str, Any]
    # An optional question may be answered with None.
    optional: bool = False


Asking = Generator[Question, Any, T]
Flow = Asking[tuple[Entry, ...]]


def passes(check: Callable[[T], object], candidate: T) -> bool:
    try:
        check(candidate)
    except Refusal:
        return False
    return True


def choose(
    kind: str,
    candidates: Iterable[T],
    check: Callable[[T], object] = lambda answer: None,
    optional: bool = False,
    **about: Any,
) -> Asking[T]:
    """Offer the candidates that the rule's own check accepts, and hold the answer to it."""
    legal = tuple(candidate for candidate in candidates if passes(check, candidate))
    answer: T = yield Question(kind, legal, about, optional)
    if answer is not None:
        check(answer)
    return answer


def walk(flow: Flow, answers: Iterable[Any]) -> Question | tuple[Entry, ...]:
    """The next question after these answers, or the finished entries."""
    try:
        question = next(flow)
        for answer in answers:
            question = flow.send(answer)
    except StopIteration as finished:
        return tuple(finished.value)
    return question


def every_outcome(
    start: Callable[[], Flow], answers: tuple[Any, ...] = ()
) -> Iterator[tuple[Entry, ...]]:
    """The entries at the end of every path through a flow."""
    reached = walk(start(), answers)
    if not isinstance(reached, Question):
        yield reached
        return
    for answer in (*((None,) if reached.optional else ()), *reached.answers):
        yield from every_outcome(start, (*answers, answer))
