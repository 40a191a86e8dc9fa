"""What the advisor is told, and what it answers."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.entries import Entry, Guess, Move, Reveal, Skip

# For each seat, the chance of owning each monk.
Beliefs = Mapping[str, Mapping[str, float]]


class Secret(NamedTuple):
    """What one player knows beyond the record. Before a second use, `hand` is the card played."""

    seat: str
    monk: str
    hand: tuple[Card, ...]


class Play(NamedTuple):
    """One thing to do. With no `move`, `reveal` or `guesses`, it passes up a second use."""

    # The advisor states it. A bot leaves it at 0.
    win_chance: float = 0.0
    card: Card | None = None
    move: Move | None = None
    # The second use that goes best with a first, under `card-twice`.
    then: Move | None = None
    reveal: str | None = None
    # Each opponent's seat, with a monk.
    guesses: tuple[tuple[str, str], ...] = ()
    # It is as good as the best play, or nearly. False for the best play itself.
    is_close: bool = False
    # How many points of the final score it is worse than the best play.
    behind: float = 0.0
    # Equal for plays that help and harm alike. `search.shortlist.idea_of` makes it.
    idea: Hashable = None


class TellingMove(NamedTuple):
    """How far one step moved the belief that its player owns this monk."""

    step: int
    seat: str
    monk: str
    before: float
    after: float


def entries_of(play: Play, seat: str) -> tuple[Entry, ...]:
    if play.reveal:
        return (Reveal(((seat, play.reveal),)),)
    if play.guesses:
        return (Guess(seat, play.guesses),)
    moves = tuple(move for move in (play.move, play.then) if move is not None)
    return moves or (Skip(),)
