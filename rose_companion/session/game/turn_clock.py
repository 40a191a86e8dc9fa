"""How long this turn has taken, and each player in all. It is no part of the record."""

import contextlib
import json
import time
from collections.abc import Callable
from pathlib import Path

from ...engine.pieces import SEATS
from ...storage.disk import side_file, write_atomically

# A longer gap between two ticks means that the laptop slept.
_LONGEST_TICK_SECONDS = 5.0


class TurnClock:
    def __init__(
        self, record: Path, game_id: str, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._file = side_file(record, ".times")
        self._game_id = game_id
        self._now = now
        # Both are in seconds, and the totals are by seat.
        self.totals = self._load_totals()
        self.this_turn = 0.0
        self.is_paused = False
        self._mover: str | None = None
        self._last_tick = now()

    def follow(self, mover: str | None) -> None:
        """Give the time since the last call to whoever was to move then, and time `mover` next."""
        now = self._now()
        elapsed = min(now - self._last_tick, _LONGEST_TICK_SECONDS)
        self._last_tick = now
        if self._mover and not self.is_paused:
            self.this_turn += elapsed
            self.totals[self._mover] += elapsed
        if mover == self._mover:
            return
        if self._mover:
            self._store_totals()
        self._mover = mover
        self.this_turn = 0.0

    def move_to(self, record: Path) -> None:
        """Keep the totals with this record, because the game was saved elsewhere."""
        self._file = side_file(record, ".times")
        if any(self.totals.values()):
            self._store_totals()

    def _load_totals(self) -> dict[str, float]:
        """Return zeros if the side file is missing, damaged, or about another game."""
        try:
            stored = json.loads(self._file.read_bytes())[self._game_id]
            return {seat: float(int(stored[seat])) for seat in SEATS}
        except (OSError, ValueError, TypeError, LookupError, OverflowError, RecursionError):
            return dict.fromkeys(SEATS, 0.0)

    def _store_totals(self) -> None:
        with contextlib.suppress(OSError):
            data = json.dumps({self._game_id: self.totals}).encode()
            write_atomically(self._file, data, durable=False)


def format_minutes(seconds: float) -> str:
    """Return a time such as "1:05"."""
    minutes, remainder = divmod(int(seconds), 60)
    return f"{minutes}:{remainder:02}"
