"""The `rose-companion` command: 0 done, 1 bad input, 2 bad usage."""

import gc
import io
import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    # Start-up makes many objects and no garbage. The app turns this back on once it has painted.
    gc.disable()
    if sys.stdout is None:
        sys.stdout = io.StringIO()  # The caller closed it, and wants only the status.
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
