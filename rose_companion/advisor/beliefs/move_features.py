"""What a player has done to each monk, and the network's inputs that are made of it."""

from collections.abc import Sequence
from operator import add, sub
from typing import NamedTuple

from ...engine.effects import DayEnded
from ...engine.entries import Move
from ...engine.game import Step
from ...engine.pieces import LAST_DAY, UP
from ..simulator.board import ADSO_INDEX, MONK_INDEXES, Board, FastMove
from ..simulator.fast_moves import to_fast_move

# Each monk has 14 tallies, and these are their indexes.
# The clues that he was saved and cost, by day. Days 1 and 2 share a tally, as do 3 and 4.
_SAVED_ON_DAY = {1: 0, 2: 0, 3: 2, 4: 2, 5: 4, 6: 6}
_COST_ON_DAY = {1: 1, 2: 1, 3: 3, 4: 3, 5: 5, 6: 7}
# How often each thing was done to him directly.
_SUSPICION_LOWERED = 8
_SUSPICION_RAISED = 9
_CLUES_REMOVED = 10
_CLUES_ADDED = 11
# How often those things were for him, and against him, on the late days.
_LATE_FAVOURS = 12
_LATE_ATTACKS = 13
_TALLIES_PER_MONK = 14

_LATE_DAYS = (LAST_DAY - 1, LAST_DAY)
# No game comes near this, but a record may hold thousands of moves.
_INPUT_LIMIT = 8.0


class MoveFeatures(NamedTuple):
    """What some moves of one player did, added up."""

    moves: int = 0
    # By monk: the clues that these moves saved him, had the day ended after each.
    helped: tuple[float, ...] = (0,) * len(MONK_INDEXES)
    # The monks' tallies, one monk after another. A flat tuple is the quickest to add.
    tallies: tuple[float, ...] = (0,) * (len(MONK_INDEXES) * _TALLIES_PER_MONK)

    def plus(self, other: "MoveFeatures") -> "MoveFeatures":
        return MoveFeatures(
            moves=self.moves + other.moves,
            helped=tuple(map(add, self.helped, other.helped)),
            tallies=tuple(map(add, self.tallies, other.tallies)),
        )

    def tallies_of(self, monk: int) -> tuple[float, ...]:
        start = monk * _TALLIES_PER_MONK
        return self.tallies[start : start + _TALLIES_PER_MONK]


def features_of_step(step: Step) -> MoveFeatures:
    """Return the features of a step that is a move."""
    assert isinstance(step.entry, Move)
    day_ended = step.find(DayEnded)
    after = Board(day_ended.dusk if day_ended else step.after)
    move = to_fast_move(step.before, step.entry)
    return features_of_move(move, Board(step.before), after.projected_clues_now())


def features_of_move(move: FastMove, before: Board, clues_after: Sequence[int]) -> MoveFeatures:
    """Return the features of a move that leaves the monks with these projected clues."""
    clues_before = before.projected_clues_now()
    clues_saved = tuple(map(sub, clues_before, clues_after))
    tallies = [0.0] * (len(MONK_INDEXES) * _TALLIES_PER_MONK)
    for monk, saved in enumerate(clues_saved):
        start = monk * _TALLIES_PER_MONK
        if saved > 0:
            tallies[start + _SAVED_ON_DAY[before.day]] += saved
        elif saved < 0:
            tallies[start + _COST_ON_DAY[before.day]] += abs(saved)

    for monk, tally in _direct_effects(move, before):
        start = monk * _TALLIES_PER_MONK
        tallies[start + tally] += 1
        if before.day in _LATE_DAYS:
            is_attack = tally in (_SUSPICION_RAISED, _CLUES_ADDED)
            late_tally = _LATE_ATTACKS if is_attack else _LATE_FAVOURS
            tallies[start + late_tally] += 1
    return MoveFeatures(moves=1, helped=clues_saved, tallies=tuple(tallies))


def _direct_effects(move: FastMove, board: Board) -> list[tuple[int, int]]:
    """Return each monk that the move acts on, with the tally that counts what it does to him."""
    effects = [(monk, _CLUES_ADDED) for monk in move.give]
    if move.moves_a_monk:
        colours = [colour for colour, _ in board.piles[move.building] or ()]
        tally = _SUSPICION_LOWERED if move.figure in colours else _SUSPICION_RAISED
        effects.append((move.figure, tally))
    for monk, direction in move.directions:
        if move.figure == ADSO_INDEX:
            tally = _SUSPICION_RAISED if direction == UP else _SUSPICION_LOWERED
        else:
            tally = _CLUES_ADDED if direction == UP else _CLUES_REMOVED
        effects.append((monk, tally))
    return effects


def network_inputs(
    features: MoveFeatures, possible: Sequence[int], board: Board
) -> list[list[float]]:
    """Return the network's inputs for each of the monks that a player may own.

    The divisors only bring each input near 1. After any change here, fit the network again.
    """
    helped = features.helped
    tallies = [features.tallies_of(monk) for monk in MONK_INDEXES]
    late_help = [_late_help(row) for row in tallies]
    favours = [row[_SUSPICION_LOWERED] + row[_CLUES_REMOVED] for row in tallies]
    attacks = [row[_SUSPICION_RAISED] + row[_CLUES_ADDED] for row in tallies]
    net_favours = list(map(sub, favours, attacks))
    clues = board.projected_clues_now()
    mean_clues = sum(clues) / len(clues)

    # Two moves are added, so that a rate says little until several have been made.
    padded_moves = features.moves + 2
    about_the_player = [
        features.moves / 15,
        board.share_played,
        len(possible) / 6,
        2 / board.player_count,
        max(helped) / padded_moves,
        2 * sum(favours) / padded_moves,
        2 * max(net_favours) / padded_moves,
    ]

    inputs = []
    for monk in possible:
        # A monk who is the only one left is compared with himself.
        others = [other for other in possible if other != monk] or [monk]
        help_to_others = sorted([helped[other] for other in others], reverse=True)
        most_help = help_to_others[0]
        second_most_help = help_to_others[1] if len(others) > 1 else 0.0
        most_late_help = max([late_help[other] for other in others])
        most_net_favours = max([net_favours[other] for other in others])

        about_the_monk = [tally / 3 for tally in tallies[monk]]
        about_the_monk += [
            helped[monk] / 6,
            (helped[monk] - most_help) / 4,
            (helped[monk] - second_most_help) / 4,
            (late_help[monk] - most_late_help) / 3,
            (net_favours[monk] - most_net_favours) / 2,
            (clues[monk] - mean_clues) / 5,
        ]
        inputs.append(_clamped(about_the_monk + about_the_player))
    return inputs


def _late_help(tallies: Sequence[float]) -> float:
    total = 0.0
    for day in _LATE_DAYS:
        total += tallies[_SAVED_ON_DAY[day]] - tallies[_COST_ON_DAY[day]]
    return total


def _clamped(inputs: list[float]) -> list[float]:
    # Nearly always nothing is out of range, and looking is much quicker than clamping.
    if max(map(abs, inputs)) <= _INPUT_LIMIT:
        return inputs
    return [max(-_INPUT_LIMIT, min(_INPUT_LIMIT, value)) for value in inputs]
