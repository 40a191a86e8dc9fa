"""Waiting for a file that another program holds, as scanners and sync tools do on Windows."""

import errno
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_RETRY_DELAYS_IN_SECONDS = (0.01, 0.02, 0.04, 0.08, 0.15)


def retry_while_held(action: Callable[[], T], path: Path, access: int = os.R_OK) -> T:
    """Call `action`, and again for a moment if the file is held. Raise EBUSY if it stays held.

    Windows raises `PermissionError` both for a held file and for a forbidden one. The file counts
    as held if we do have this kind of `access` to `path`.
    """
    for delay in _RETRY_DELAYS_IN_SECONDS:
        try:
            return action()
        except PermissionError:
            if not os.access(path, access):
                raise
        time.sleep(delay)
    raise os_error(errno.EBUSY, path)


def os_error(code: int, path: Path) -> OSError:
    """Return the error that the system itself would raise for this `errno` code."""
    return OSError(code, os.strerror(code), str(path))


def read_at_most(path: Path, size: int) -> bytes:
    """Read up to `size` bytes and one more, by which the caller can tell that a file is too big."""

    def read() -> bytes:
        with path.open("rb") as stream:
            return stream.read(size + 1)

    return retry_while_held(read, path)
