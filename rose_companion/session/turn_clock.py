"""How long this turn has taken, and each player in all. It is no part of the record."""

import contextlib
import json
import time
from collections.abc import Callable
from pathlib import Path

from ..engine.pieces import SEATS
from ..storage.disk import side_file, write_atomically

# A longer gap between two ticks means that the laptop slept.
_LONGEST_TICK = 5.0


class TurnClock:
    def __init__(
        self, record: Path, game_id: str, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._file, self._game_id, self._now = side_file(record, ".times"), game_id, now
        self.totals = dict.fromkeys(SEATS, 0.0)
        self.this_turn = 0.0
        self.is_paused = False
        self._mover: str | None = None
        self._since = now()
        with contextlib.suppress(OSError, ValueError, TypeError, LookupError, RecursionError):
            stored = json.loads(self._file.read_bytes())[game_id]
            self.totals = {seat: float(int(stored[seat])) for seat in SEATS}

    def follow(self, mover: str | None) -> None:
        """The time since the last call goes to whoever was to move then."""
        now = self._now()
        passed, self._since = min(now - self._since, _LONGEST_TICK), now
        if self._mover and not self.is_paused:
            self.this_turn += passed
            self.totals[self._mover] += passed
        if mover != self._mover:
            if self._mover:
                self._store()
            self._mover, self.this_turn = mover, 0.0

    def _store(self) -> None:
        with contextlib.suppress(OSError):
            data = json.dumps({self._game_id: self.totals}).encode()
            write_atomically(self._file, data, durable=False)


def minutes(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
