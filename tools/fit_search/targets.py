"""The three figures by which the rulebook's search is judged, for its fit and its benchmark."""

from collections.abc import Sequence
from typing import NamedTuple

from rose_companion.learn.search.search import search
from rose_companion.learn.search.terms import has_han
from rose_companion.text.words import Words
from tools.questions import Example
from tools.wilson import wilson


class Outcome(NamedTuple):
    example: Example
    # The fact that was given as the answer, or None if search was not sure.
    answer: str | None


def outcome_of(example: Example, words: Words) -> Outcome:
    """With the weights that are stored."""
    found, is_sure = search(example.text, words)
    return Outcome(example, found[0].fact if is_sure else None)


class Figure(NamedTuple):
    name: str
    count: int
    total: int
    target: float
    is_floor: bool

    def margin(self) -> float:
        """By how many standard errors the target is met."""
        error = (self.target * (1 - self.target) / self.total) ** 0.5
        above = (self.count / self.total - self.target) / error
        return above if self.is_floor else -above

    def __str__(self) -> str:
        if not self.total:
            return f"{self.name}: none to count"
        share = self.count / self.total
        low, high = wilson(share, self.total)
        bound = "at least" if self.is_floor else "at most"
        return (
            f"{self.name}: {self.count} of {self.total}, {share:.1%} "
            f"({low:.1%} to {high:.1%}); target {bound} {self.target:.0%}"
        )


def figures(outcomes: Sequence[Outcome]) -> list[Figure]:
    sure = [outcome for outcome in outcomes if outcome.answer]
    right = sum(outcome.answer in outcome.example.right for outcome in sure)
    answerable = sum(bool(outcome.example.right) for outcome in outcomes)
    unanswerable = len(outcomes) - answerable
    sure_answerable = sum(bool(outcome.example.right) for outcome in sure)
    sure_unanswerable = len(sure) - sure_answerable
    return [
        Figure("sure answers that answer", right, len(sure), 0.97, is_floor=True),
        Figure("unanswerable, yet sure", sure_unanswerable, unanswerable, 0.05, is_floor=False),
        Figure("answerable, and sure", sure_answerable, answerable, 0.80, is_floor=True),
    ]


def print_figures(heading: str, outcomes: Sequence[Outcome]) -> None:
    """Each with its 95% Wilson interval, in all and by language."""
    groups = {
        "both languages": outcomes,
        "English": [outcome for outcome in outcomes if not has_han(outcome.example.text)],
        "Chinese": [outcome for outcome in outcomes if has_han(outcome.example.text)],
    }
    for name, group in groups.items():
        print(f"{heading}, {name}")
        for figure in figures(group):
            print(f"  {figure}")
