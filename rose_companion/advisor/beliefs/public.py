"""Who is who, from public facts alone."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from ...engine.entries import Correct, Entry, Join, Move, Reveal
from ...engine.game import Step
from ...engine.pieces import MONKS
from ..counsel import Beliefs, TellingMove
from .deals import ownership_chances
from .inference import Inference, infer, inferences

# A smaller rise in belief is not worth naming.
_SMALLEST_TELLING_RISE = 0.02


def beliefs(steps: Sequence[Step], knowing: tuple[str, str] | None = None) -> Beliefs:
    """Return each seat's chance of owning each monk.

    `knowing` is a seat and its monk. The identities shown at the end are not used.
    """
    return beliefs_of(infer(steps), knowing)


def beliefs_of(inference: Inference, knowing: tuple[str, str] | None = None) -> Beliefs:
    chances_by_seat = ownership_chances(inference.deals(knowing))
    table = {}
    for seat, chances in zip(inference.state.players, chances_by_seat, strict=True):
        # Rounding can take a certainty just past 1.
        table[seat] = {monk: min(1.0, chance) for monk, chance in zip(MONKS, chances, strict=True)}
    return table


def belief_trail(steps: Sequence[Step]) -> list[tuple[int, Beliefs]]:
    """Return the index of each step that can change the public beliefs, with those after it."""
    return [
        (index, beliefs_of(inference))
        for index, inference in enumerate(inferences(steps))
        if _can_change_beliefs(steps[index].entry)
    ]


def _can_change_beliefs(entry: Entry) -> bool:
    if isinstance(entry, Correct):
        return entry.field == "revealed"
    return isinstance(entry, Join | Move | Reveal)


def telling_moves(
    steps: Sequence[Step], owned: Mapping[str, str] | None = None
) -> list[TellingMove]:
    """Return the moves that raised a belief about their own player, the greatest rise first.

    With `owned`, each seat's real monk, only the belief in that monk counts.
    """
    found = []
    for index, before, after in _beliefs_around_moves(steps):
        step = steps[index]
        seat = step.before.turn
        monks = [owned[seat]] if owned else MONKS
        changes = [
            TellingMove(index, seat, monk, before[seat][monk], after[seat][monk]) for monk in monks
        ]
        greatest = max(changes, key=_rise)
        if _rise(greatest) >= _SMALLEST_TELLING_RISE:
            found.append(greatest)
    return sorted(found, key=_rise, reverse=True)


def _beliefs_around_moves(steps: Sequence[Step]) -> Iterator[tuple[int, Beliefs, Beliefs]]:
    """Yield the index of each move, with the beliefs before and after it."""
    before: Beliefs = {}
    # What a catch-up has changed on the board must not count as the next mover's doing.
    caught_up: Inference | None = None
    for index, inference in enumerate(inferences(steps)):
        step = steps[index]
        if step.is_catch_up or (caught_up and not isinstance(step.entry, Move)):
            caught_up = inference
        elif _can_change_beliefs(step.entry):
            if caught_up:
                before = beliefs_of(caught_up.on_the_present_board())
                caught_up = None
            after = beliefs_of(inference)
            if isinstance(step.entry, Move):
                yield index, before, after
            before = after


def _rise(move: TellingMove) -> float:
    return move.after - move.before


def best_guesses(table: Beliefs, seat: str) -> dict[str, str]:
    """Return the guesses, one marker a colour, that unmask the most opponents on average."""
    opponents = [other for other in table if other != seat]

    def expected_hits(monks: tuple[str, ...]) -> float:
        return sum(table[opponent][monk] for opponent, monk in zip(opponents, monks, strict=True))

    best = max(permutations(MONKS, len(opponents)), key=expected_hits)
    return dict(zip(opponents, best, strict=True))
