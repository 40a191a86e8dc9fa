"""Long work in the app's own loop, with pauses to draw the screen and handle keys."""

import asyncio
import time
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

_SECONDS_OF_WORK = 0.1
_SECONDS_OF_PAUSE = 0.03


async def run_with_pauses(steps: Iterable[T], show_progress: Callable[[T], object]) -> None:
    next_pause = 0.0
    for progress in steps:
        if time.monotonic() >= next_pause:
            show_progress(progress)
            await asyncio.sleep(_SECONDS_OF_PAUSE)
            next_pause = time.monotonic() + _SECONDS_OF_WORK
