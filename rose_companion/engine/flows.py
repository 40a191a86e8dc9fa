"""A half-finished entry as data: a flow yields questions, takes answers and returns entries.

The prompt, the phones and the list of legal plays all run the same flows, with `walker.Walker`.
"""

from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from typing import Any, TypeVar, cast

from .entries import Entry
from .questions import Choice, Question
from .refusals import Refusal

T = TypeVar("T")

Asking = Generator[Question, Any, T]
Flow = Asking[tuple[Entry, ...]]


def passes(check: Callable[[T], object], candidate: T) -> bool:
    try:
        check(candidate)
    except Refusal:
        return False
    return True


def choose(
    question: Choice[T], candidates: Iterable[T], check: Callable[[T], object] = lambda answer: None
) -> Asking[T]:
    """Offer the candidates that the rule's own check accepts, and hold the answer to it."""
    legal = tuple(candidate for candidate in candidates if passes(check, candidate))
    answer: T = yield cast(Question, replace(question, answers=legal))
    if answer is not None:
        check(answer)
    return answer
