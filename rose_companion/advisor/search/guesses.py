"""The sets of guesses that the reveals still allow."""

from itertools import product

from ...engine.day import unrevealed
from ...engine.entries import Pairs
from ...engine.state import State
from ..counsel import Beliefs


def possible_guesses(state: State, seat: str, own_monk: str | None = None) -> list[Pairs]:
    """Each set could be right as a whole, and leaves the guesser a monk of their own.

    After a slip in the reveals there may be no full set. Then as few guesses as possible are
    left out, which can be all of them.
    """
    own_monks = {own_monk} if own_monk else set(unrevealed(state, seat))
    opponents = [other for other in state.players if other != seat]
    choices = [(*unrevealed(state, opponent), None) for opponent in opponents]
    found: list[Pairs] = [()]
    for monks in product(*choices):
        guesses = tuple((other, monk) for other, monk in zip(opponents, monks, strict=True) if monk)
        colours = {monk for _, monk in guesses}
        if guesses and len(colours) == len(guesses) and own_monks - colours:
            found.append(guesses)
    most = max(map(len, found))
    return [guesses for guesses in found if len(guesses) == most]


def likeliest_guesses(
    beliefs: Beliefs, state: State, seat: str, own_monk: str | None = None
) -> Pairs:
    """The possible set that unmasks the most opponents on average."""
    return max(
        possible_guesses(state, seat, own_monk),
        key=lambda guesses: sum(beliefs[other][monk] for other, monk in guesses),
    )
