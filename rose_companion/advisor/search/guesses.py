"""The sets of guesses that the reveals still allow."""

from itertools import product

from ...engine.day import unrevealed
from ...engine.entries import Pairs
from ...engine.state import State
from ..counsel import Beliefs


def possible_guesses(state: State, seat: str, own_monk: str | None = None) -> list[Pairs]:
    """Return the sets that could be right as a whole, and leave the guesser a monk of their own.

    After a slip in the reveals there may be no full set. Then as few guesses as possible are
    left out, which can be all of them.
    """
    possible_own_monks = {own_monk} if own_monk else set(unrevealed(state, seat))
    opponents = [other for other in state.players if other != seat]
    # None leaves the guess at that opponent out.
    choices = [(*unrevealed(state, opponent), None) for opponent in opponents]

    no_guesses: Pairs = ()
    found = [no_guesses]
    for monks in product(*choices):
        guesses = tuple((other, monk) for other, monk in zip(opponents, monks, strict=True) if monk)
        colours = {monk for _, monk in guesses}
        repeats_a_colour = len(colours) < len(guesses)
        leaves_no_own_monk = possible_own_monks <= colours
        if guesses and not repeats_a_colour and not leaves_no_own_monk:
            found.append(guesses)
    longest = max(len(guesses) for guesses in found)
    return [guesses for guesses in found if len(guesses) == longest]


def likeliest_guesses(
    beliefs: Beliefs, state: State, seat: str, own_monk: str | None = None
) -> Pairs:
    """Return the possible set that unmasks the most opponents on average."""

    def expected_hits(guesses: Pairs) -> float:
        return sum(beliefs[opponent][monk] for opponent, monk in guesses)

    return max(possible_guesses(state, seat, own_monk), key=expected_hits)
