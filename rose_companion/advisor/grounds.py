"""Advice with the grounds for each play: what it does to the monks, and what it gives away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..content.mix import Mix
from ..engine.cards import Card
from ..engine.entries import Entry, Move, Reveal, Skip
from ..engine.game import Step
from ..engine.pieces import MONKS
from .beliefs import beliefs
from .consequences import consequences
from .counsel import Advice, Beliefs, Play, Secret
from .search import advise

_LIKELY = 0.3


class Grounds(NamedTuple):
    play: Play
    # The rest stays as it is when the play depends on unknown tiles.
    is_known: bool = False
    suspicion: int = 0
    clues: int = 0
    # The monk whose fate matters most for the rivals, his likeliest owner, and his clues.
    rival: tuple[str, str | None, int] | None = None
    # The table's belief in the player's real monk, before and after.
    exposure: tuple[float, float] = (0, 0)
    ends_day: bool = False


class Counsel(NamedTuple):
    advice: Advice
    grounds: tuple[Grounds, ...]
    beliefs: Beliefs


def entries_of(play: Play, seat: str) -> tuple[Entry, ...]:
    if play.reveal:
        return (Reveal(((seat, play.reveal),)),)
    return tuple(filter(None, (play.move, play.then))) or (Skip(),)


def card_in_play(steps: Sequence[Step], hand: Sequence[Card]) -> Card:
    """Before a second use: the card among these that made the first, or else the likelier kind."""
    move = next(step.entry for step in reversed(steps) if isinstance(step.entry, Move))
    if move.hours is None:
        return Card()
    as_a_monk_card = move.figure in MONKS and any(card.target == move.figure for card in hand)
    return Card(move.figure if as_a_monk_card else move.building, move.hours)


def counsel(steps: Sequence[Step], secret: Secret, mix: Mix, seed: int) -> Iterator[Counsel]:
    table = beliefs(steps, mix, (secret.seat, secret.monk))
    rivals = {seat: chances for seat, chances in table.items() if seat != secret.seat}
    known: dict[tuple[Entry, ...], Grounds] = {}
    for advice in advise(steps, secret, mix, seed):
        grounds = []
        for play in advice.plays:
            entries = entries_of(play, secret.seat)
            if entries not in known:
                known[entries] = _grounds(play, steps, secret, rivals, mix)
            grounds.append(known[entries]._replace(play=play))
        yield Counsel(advice, tuple(grounds), rivals)


def _grounds(
    play: Play, steps: Sequence[Step], secret: Secret, rivals: Beliefs, mix: Mix
) -> Grounds:
    state, (seat, monk, _) = steps[-1].after, secret
    public = beliefs(steps, mix)[seat]
    if play.reveal:
        after = public[monk] / max(public[monk], 1 - public[play.reveal], 1e-9)
        return Grounds(play, True, exposure=(public[monk], after))
    entries = entries_of(play, seat)
    seen = consequences(state, entries) or (consequences(state, entries[:1]) if play.then else None)
    if seen is None:
        return Grounds(play)
    owned = {other: sum(chances[other] for chances in rivals.values()) for other in MONKS}
    touched = max(
        MONKS, key=lambda other: (abs(owned[other] * seen.clues[other]), seen.clues[other])
    )
    owner = max(rivals, key=lambda other: rivals[other][touched])
    rival = (touched, owner if rivals[owner][touched] >= _LIKELY else None, seen.clues[touched])
    return Grounds(
        play,
        True,
        seen.suspicion[monk],
        seen.clues[monk],
        rival if owned[touched] * seen.clues[touched] else None,
        (public[monk], beliefs([*steps, *seen.steps], mix)[seat][monk]),
        seen.ends_day,
    )
