"""The `rose-companion` command. Its status is 0 when done, 1 for bad input, 2 for bad usage."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import TextIO

# What a shell reports for a program that Ctrl+C ended.
_INTERRUPTED_STATUS = 130


def main(argv: Sequence[str] | None = None) -> int:
    # Start-up makes many objects and no garbage. The app turns this back on once it has painted.
    gc.disable()
    _prepare_output()
    from .commands import run

    try:
        return run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return _INTERRUPTED_STATUS
    finally:
        gc.enable()


def _prepare_output() -> None:
    """Make standard output and standard error usable, and have them write UTF-8."""
    # A caller who closed one of them wants only the status.
    sys.stdout = sys.stdout or _open_null_device()
    sys.stderr = sys.stderr or _open_null_device()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _open_null_device() -> TextIO:
    return open(os.devnull, "w", encoding="utf-8")
