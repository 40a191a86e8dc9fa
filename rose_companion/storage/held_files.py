"""Waiting for a file that another program holds, as scanners and sync tools do on Windows."""

import errno
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15)


def patiently(act: Callable[[], T], path: Path, access: int = os.R_OK) -> T:
    """Windows refuses a held file just as a forbidden one. If it stays held, the error is EBUSY."""
    for pause in _PAUSES:
        try:
            return act()
        except PermissionError:
            if not os.access(path, access):
                raise
        time.sleep(pause)
    raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), str(path))


def read_at_most(path: Path, size: int) -> bytes:
    """One byte more if there is one, so that the caller can refuse it. Raises `OSError`."""

    def read() -> bytes:
        with path.open("rb") as stream:
            return stream.read(size + 1)

    return patiently(read, path)
