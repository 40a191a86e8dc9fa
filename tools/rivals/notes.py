"""What a player remembers of the moves so far. Monks are indexes, as on the quick board."""

import random
from collections import defaultdict
from collections.abc import Sequence

from rose_companion.advisor.simulator.board import MONK_INDEXES, Board, Track
from rose_companion.advisor.simulator.fast_moves import to_fast_move
from rose_companion.engine.entries import Move
from rose_companion.engine.game import Step
from rose_companion.engine.pieces import DAY_HOURS

# A number for each monk.
Row = list[float]

CLUES_PER_SUSPICION = 0.3
MEMORABLE_CLUES = 2.0
LATE_HOUR = DAY_HOURS - 7


def blank() -> Row:
    return [0.0 for _ in MONK_INDEXES]


def gains_from(board: Board, suspicion: Track, clues: Track) -> Row:
    """The clues that each monk seems to be spared if the tracks move to these values."""
    return [
        board.clues[monk]
        - clues[monk]
        + CLUES_PER_SUSPICION * (board.suspicion[monk] - suspicion[monk])
        for monk in MONK_INDEXES
    ]


class Conduct:
    """How one seat has treated each monk."""

    def __init__(self) -> None:
        # Changes of standing, which include those of monks who were only overtaken.
        self.net = blank()
        self.net_by_day: defaultdict[int, Row] = defaultdict(blank)
        self.net_at_dusk = blank()
        # Changes to a monk's own markers.
        self.helped = blank()
        self.harmed = blank()
        self.by_investigators = blank()
        self.times_moved = blank()
        # Only the moves that stuck in the mind, fading as others come.
        self.recalled = blank()
        self.big_favours = blank()


class Notes:
    def __init__(self, attention: float, retention: float) -> None:
        self.conduct: defaultdict[str, Conduct] = defaultdict(Conduct)
        self._attention = attention
        self._retention = retention
        self._steps_read = 0
        self._last_read: Step | None = None

    def catch_up(self, steps: Sequence[Step], rng: random.Random) -> None:
        """Read the new steps. Those of another game start a clean page."""
        read = self._steps_read
        if read and (read > len(steps) or steps[read - 1] is not self._last_read):
            self.conduct.clear()
            read = 0
        for step in steps[read:]:
            if isinstance(step.entry, Move):
                self._note(step, step.entry, rng)
        self._steps_read = len(steps)
        self._last_read = steps[-1]

    def _note(self, step: Step, move: Move, rng: random.Random) -> None:
        board = Board(step.before)
        fast_move = to_fast_move(step.before, move)
        suspicion, clues = board.tracks_after(fast_move)
        gains = gains_from(board, suspicion, clues)
        before = board.projected_clues_now()
        after = board.projected_clues(suspicion, clues)
        conduct = self.conduct[step.before.turn]
        is_noticed = rng.random() < self._attention
        if fast_move.moves_a_monk:
            conduct.times_moved[fast_move.figure] += 1
        for monk, gain in enumerate(gains):
            net = before[monk] - after[monk]
            conduct.net[monk] += net
            conduct.net_by_day[board.day][monk] += net
            if board.time >= LATE_HOUR:
                conduct.net_at_dusk[monk] += net
            conduct.helped[monk] += max(gain, 0)
            conduct.harmed[monk] += max(-gain, 0)
            if not fast_move.moves_a_monk:
                conduct.by_investigators[monk] += gain
            conduct.recalled[monk] *= self._retention
            if is_noticed:
                conduct.recalled[monk] += gain
            if max(gain, net) >= MEMORABLE_CLUES:
                conduct.big_favours[monk] += 1
