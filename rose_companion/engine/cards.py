"""Action cards, which a record leaves out but a hand is made of, and every play of one."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .choices import move_flow
from .entries import Move
from .pieces import INVESTIGATORS, MONKS
from .questions import (
    NONE,
    HowManyHours,
    Question,
    TileColour,
    WhereTo,
    WhichTile,
    WhoMoves,
    WhoShares,
)
from .state import State
from .walker import walk

HAND_SIZE = 3


class Card(NamedTuple):
    """A building or a monk with its hours. The William/Adso card has neither."""

    target: str | None = None
    hours: int | None = None

    def allows(self, figure: str, building: str | None = None) -> bool:
        """Whether the card itself could bring this about. The rules may still refuse."""
        if self.target is None:
            return figure in INVESTIGATORS
        if self.target in MONKS:
            return figure == self.target
        return building in (None, self.target)


def plays_of(state: State, card: Card) -> Iterator[Move]:
    """Every legal move, or second use, with this card. Unknown tiles are left for later."""
    yield from _plays(state, card, ())


def _plays(state: State, card: Card, answers: tuple[Any, ...]) -> Iterator[Move]:
    reached = walk(move_flow(state), answers)
    if not isinstance(reached, tuple):
        for answer in _answers(reached):
            if _fits(card, reached, answers, answer):
                yield from _plays(state, card, (*answers, answer))
    elif isinstance(move := reached[-1], Move):
        yield move


def _answers(question: Question) -> tuple[Any, ...]:
    if isinstance(question, TileColour):
        return (NONE,)
    if isinstance(question, WhichTile) and question.optional:
        return (None,)
    return (None, *question.answers) if question.optional else question.answers


def _fits(card: Card, question: Question, answers: tuple[Any, ...], answer: Any) -> bool:
    match question:
        case WhoMoves():
            return card.allows(answer)
        case WhereTo(figure):
            return card.allows(figure, answer)
        case HowManyHours():
            return bool(answer == card.hours)
        case WhoShares():  # The same two monks in the other order are the same play.
            return answer is None or MONKS.index(answer) > MONKS.index(answers[-1])
    return True
