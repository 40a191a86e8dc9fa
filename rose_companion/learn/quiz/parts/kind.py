"""What every kind of question has."""

from collections.abc import Callable
from typing import NamedTuple

from ..boards import QuizBoard
from ..cases import Case


class Kind(NamedTuple):
    """A kind of question. Its key in a part's table is stored in users' settings, and must stay."""

    # The id of the rulebook's topic that it is about.
    rule: str
    # It may work out likely wrong answers. The right one is left to the engine.
    make_case: Callable[[QuizBoard], Case]
    # What it teaches. The engine's account of a case shows what happened, but not always why.
    point: str
    # The house rule that would make the point untrue.
    unless: str = ""
