"""The `rose-companion` command: 0 done, 1 bad input, 2 bad usage."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import TextIO


def main(argv: Sequence[str] | None = None) -> int:
    # Start-up makes many objects and no garbage. The app turns this back on once it has painted.
    gc.disable()
    # A caller who closed one of them wants only the status.
    sys.stdout, sys.stderr = sys.stdout or _nowhere(), sys.stderr or _nowhere()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    from .commands import run

    try:
        return run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()


def _nowhere() -> TextIO:
    return open(os.devnull, "w", encoding="utf-8")
