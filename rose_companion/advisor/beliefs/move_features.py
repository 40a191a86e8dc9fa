"""What a player has done to each monk: the facts from which the table reads who is who."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from ...engine.effects import DayEnded
from ...engine.entries import Move
from ...engine.game import Step
from ...engine.pieces import LAST_DAY
from ..simulator.board import ADSO_INDEX, MONK_INDEXES, WILLIAM_INDEX, Board, FastMove
from ..simulator.fast_moves import to_fast_move

Row = tuple[float, ...]

# Each monk's tallies: help and harm in four parts of the game, then what was done to him directly.
_PART_OF_DAY = (0, 0, 0, 1, 1, 2, 3, 3)
_EASED, _FRAMED, _CLEARED, _ACCUSED, _EASED_LATE, _FRAMED_LATE = range(8, 14)
_TALLIES = 14
_LATE = LAST_DAY - 1
# No game comes near it, but a record may hold thousands of moves.
_MOST = 8.0


class MoveFeatures(NamedTuple):
    moves: int = 0
    # By monk, the clues that these moves saved him, had the day ended after each.
    helped: Row = (0,) * len(MONK_INDEXES)
    tallies: Row = (0,) * len(MONK_INDEXES) * _TALLIES

    def plus(self, other: "MoveFeatures") -> "MoveFeatures":
        helped, tallies = map(add, self.helped, other.helped), map(add, self.tallies, other.tallies)
        return MoveFeatures(self.moves + other.moves, tuple(helped), tuple(tallies))


def conduct_of(act: FastMove, before: Board, help_given: Sequence[int]) -> MoveFeatures:
    tallies = [0.0] * len(MONK_INDEXES) * _TALLIES
    part = 2 * _PART_OF_DAY[before.day]
    for monk, saved in enumerate(help_given):
        tallies[monk * _TALLIES + part + (saved < 0)] += abs(saved)
    aimed = [(monk, _ACCUSED) for monk in act.give]
    if act.figure < WILLIAM_INDEX:
        is_eased = any(colour == act.figure for colour, _ in before.piles[act.building] or ())
        aimed.append((act.figure, _EASED if is_eased else _FRAMED))
    first = _EASED if act.figure == ADSO_INDEX else _CLEARED
    aimed += [(monk, first + (direction > 0)) for monk, direction in act.directions]
    for monk, tally in aimed:
        tallies[monk * _TALLIES + tally] += 1
        if before.day >= _LATE:
            tallies[monk * _TALLIES + _EASED_LATE + (tally in (_FRAMED, _ACCUSED))] += 1
    return MoveFeatures(1, tuple(help_given), tuple(tallies))


def conduct_in(step: Step) -> MoveFeatures:
    """Of a step that is a move."""
    assert isinstance(step.entry, Move)
    dusk = step.find(DayEnded)
    before, after = Board(step.before), Board(dusk.dusk if dusk else step.after)
    standings = (board.projected_clues(board.suspicion, board.clues) for board in (before, after))
    return conduct_of(
        to_fast_move(step.before, step.entry), before, [*map(int.__sub__, *standings)]
    )


def network_inputs(
    conduct: MoveFeatures,
    possible: Sequence[int],
    standing: Sequence[float],
    played: float,
    players: int,
) -> list[list[float]]:
    """For each monk that the player may own, the network's inputs. `played` is 0 to 1."""
    moves, helped, tallies = conduct
    rows = [tallies[monk * _TALLIES : (monk + 1) * _TALLIES] for monk in MONK_INDEXES]
    late = [row[4] - row[5] + row[6] - row[7] for row in rows]
    eased = [row[_EASED] + row[_CLEARED] - row[_FRAMED] - row[_ACCUSED] for row in rows]
    mean, count = sum(standing) / len(standing), moves + 2
    shared = [
        *(moves / 15, played, len(possible) / 6, 2 / players),
        max(helped) / count,
        2 * sum([row[_EASED] + row[_CLEARED] for row in rows]) / count,
        2 * max(eased) / count,
    ]
    signs = []
    for monk in possible:
        others = [other for other in possible if other != monk] or [monk]
        second, best = [0.0, *sorted([helped[other] for other in others])][-2:]
        own = [
            *[tally / 3 for tally in rows[monk]],
            *(helped[monk] / 6, (helped[monk] - best) / 4, (helped[monk] - second) / 4),
            (late[monk] - max([late[other] for other in others])) / 3,
            (eased[monk] - max([eased[other] for other in others])) / 2,
            (standing[monk] - mean) / 5,
        ]
        signs.append([-_MOST if x < -_MOST else _MOST if x > _MOST else x for x in own + shared])
    return signs
