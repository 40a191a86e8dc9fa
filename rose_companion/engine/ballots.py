"""One player's own part of a reveal or the verdict, asked in private and entered with the rest."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from .day import check_reveal
from .entries import Entry, Guess, Identity, Pairs, Reveal
from .pieces import MONKS
from .questions import NONE, Asking, choose
from .state import Phase, State
from .verdict import check_guess, check_identity


class Ballot(NamedTuple):
    # The colour revealed, or at the verdict the player's own monk.
    monk: str
    guesses: Pairs = ()


def ask_guesses(state: State, seat: str) -> Asking[Pairs]:
    made: dict[str, str] = {}
    for opponent in state.players:
        if opponent != seat:
            check = partial(check_guess, seat, made, opponent)
            monk = yield from choose("guess", (*MONKS, NONE), check, seat=seat, opponent=opponent)
            if monk != NONE:
                made[opponent] = monk
    return tuple(made.items())


def ask_ballot(state: State, seat: str, own_monk: str | None = None) -> Asking[Ballot]:
    """A player who has said which monk is theirs is not offered him to reveal."""
    if state.phase == Phase.REVEAL:
        others = [monk for monk in MONKS if monk != own_monk]
        check = partial(check_reveal, state, seat)
        return Ballot((yield from choose("reveal", others, check, seat=seat)))
    guesses = yield from ask_guesses(state, seat)
    monk = yield from choose("identity", MONKS, partial(check_identity, state, {}, seat), seat=seat)
    return Ballot(monk, guesses)


def entries_from(state: State, ballots: Mapping[str, Ballot]) -> Iterator[Entry]:
    monks = tuple((seat, ballots[seat].monk) for seat in state.players)
    if state.phase == Phase.REVEAL:
        yield Reveal(monks)
        return
    yield from (Guess(seat, ballots[seat].guesses) for seat in state.players)
    yield Identity(monks)
