"""The one walker of a flow's questions. Typing, tapping and the card search feed it answers."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from .entries import Entry
from .flows import Asking, Flow
from .questions import Question

T = TypeVar("T")

# A source of answers returns this to leave the question open.
STOP = object()


class Walker(Generic[T]):
    """Steps through a flow. An answer that the rules forbid raises `Refusal`."""

    def __init__(self, flow: Asking[T]) -> None:
        self._flow = flow
        # The open question, or None once the flow has finished.
        self.question: Question | None = None
        # What the flow returned, once it has finished.
        self.result: T | None = None
        self.answer(None)  # This runs the flow as far as its first question.

    def answer(self, answer: object) -> None:
        """Answer the open question and go on to the next. None skips an optional question."""
        try:
            self.question = self._flow.send(answer)
        except StopIteration as finished:
            self.question = None
            self.result = finished.value

    def feed(self, get_answer: Callable[[Question], object]) -> None:
        """Answer each question with `get_answer`, until that returns `STOP` or the flow ends."""
        while self.question is not None:
            answer = get_answer(self.question)
            if answer is STOP:
                return
            self.answer(answer)

    def relay(self, ask: Callable[[Question], Asking[object]]) -> Asking[T]:
        """Run the rest of the flow inside another, in which `ask` may rephrase each question."""
        while self.question is not None:
            answer = yield from ask(self.question)
            self.answer(answer)
        assert self.result is not None
        return self.result


def ask_unchanged(question: Question) -> Asking[object]:
    return (yield question)


def walk(flow: Flow, answers: Iterable[object]) -> Question | tuple[Entry, ...]:
    """Return the next question after these answers, or the finished entries."""
    remaining = iter(answers)
    walker = Walker(flow)
    walker.feed(lambda question: next(remaining, STOP))
    if walker.result is not None:
        return walker.result
    assert walker.question is not None
    return walker.question
