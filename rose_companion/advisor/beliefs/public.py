"""Who is who, from public facts alone."""

from collections.abc import Mapping, Sequence
from itertools import pairwise, permutations

from ...engine.entries import Correct, Join, Move, Reveal
from ...engine.game import Step
from ...engine.pieces import MONKS
from ..counsel import Beliefs, TellingMove
from .inference import Inference, infer, inferences, marginals

# A smaller rise in belief is not worth naming.
_FAINTEST_TELL = 0.02


def beliefs(steps: Sequence[Step], knowing: tuple[str, str] | None = None) -> Beliefs:
    """`knowing` is a seat and its monk. The identities shown at the end are not used."""
    return beliefs_of(infer(steps), knowing)


def belief_trail(steps: Sequence[Step]) -> list[tuple[int, Beliefs]]:
    """The public beliefs after each step that can change them, with its index."""
    return [
        (index, beliefs_of(inference))
        for index, (step, inference) in enumerate(zip(steps, inferences(steps), strict=True))
        if isinstance(step.entry, Join | Move | Reveal)
        or (isinstance(step.entry, Correct) and step.entry.field == "revealed")
    ]


def telling_moves(
    steps: Sequence[Step], owned: Mapping[str, str] | None = None
) -> list[TellingMove]:
    """The moves that raised a belief about their own player, the greatest rise first.

    With `owned`, each seat's real monk, only the belief in that monk counts.
    """
    found = []
    for (_, before), (index, after) in pairwise(belief_trail(steps)):
        if isinstance(steps[index].entry, Move):
            seat = steps[index].before.turn
            monks = [owned[seat]] if owned else MONKS
            tell = max(
                (
                    TellingMove(index, seat, monk, before[seat][monk], after[seat][monk])
                    for monk in monks
                ),
                key=_rise,
            )
            if _rise(tell) >= _FAINTEST_TELL:
                found.append(tell)
    return sorted(found, key=_rise, reverse=True)


def best_guesses(table: Beliefs, seat: str) -> dict[str, str]:
    """The guesses, one marker a colour, that unmask the most opponents on average."""
    others = [other for other in table if other != seat]
    best = max(
        permutations(MONKS, len(others)),
        key=lambda monks: sum(table[o][monk] for o, monk in zip(others, monks, strict=True)),
    )
    return dict(zip(others, best, strict=True))


def _rise(tell: TellingMove) -> float:
    return tell.after - tell.before


def beliefs_of(inference: Inference, knowing: tuple[str, str] | None = None) -> Beliefs:
    rows = marginals(inference.deals(knowing))
    return {
        seat: {monk: min(1.0, chance) for monk, chance in zip(MONKS, row, strict=True)}
        for seat, row in zip(inference.state.players, rows, strict=True)
    }
