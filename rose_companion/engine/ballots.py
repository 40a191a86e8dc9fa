"""One player's own part of a reveal or the verdict, asked in private and entered with the rest."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from .day import check_reveal
from .entries import Entry, Guess, Identity, Pairs, Reveal
from .flows import Asking, choose
from .pieces import MONKS
from .questions import NONE, WhatIsShown, WhichGuess, WhichIdentity
from .refusals import Reason, Refusal
from .state import Phase, State
from .verdict import check_guess, check_identity


class Ballot(NamedTuple):
    # The colour revealed, or at the verdict the player's own monk.
    monk: str
    guesses: Pairs = ()


def ask_guesses(state: State, seat: str, may_pass: bool = True) -> Asking[Pairs]:
    candidates = (*MONKS, NONE) if may_pass else MONKS
    made: dict[str, str] = {}
    for opponent in state.players:
        if opponent != seat:
            check = partial(check_guess, seat, made, opponent)
            monk = yield from choose(WhichGuess(seat, opponent), candidates, check)
            if monk != NONE:
                made[opponent] = monk
    return tuple(made.items())


def ask_reveal(state: State, seat: str, own_monk: str | None) -> Asking[str]:
    def check(monk: str) -> None:
        check_reveal(state, seat, monk)
        if monk == own_monk:
            raise Refusal(Reason.OWN_MONK_SHOWN, "reveal")

    return choose(WhatIsShown(seat), MONKS, check)


def ask_ballot(state: State, seat: str) -> Asking[Ballot]:
    """Ask for a ballot. The answers ignore the player's monk, so a glance gives nothing away."""
    if state.phase == Phase.REVEAL:
        return Ballot((yield from ask_reveal(state, seat, None)))
    guesses = yield from ask_guesses(state, seat)
    monk = yield from choose(WhichIdentity(seat), MONKS, partial(check_identity, state, {}, seat))
    return Ballot(monk, guesses)


def entries_from(state: State, ballots: Mapping[str, Ballot]) -> Iterator[Entry]:
    monks = tuple((seat, ballots[seat].monk) for seat in state.players)
    if state.phase == Phase.REVEAL:
        yield Reveal(monks)
        return
    yield from (Guess(seat, ballots[seat].guesses) for seat in state.players)
    yield Identity(monks)
