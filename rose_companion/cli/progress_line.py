"""A line on the terminal that shows how far a command has got."""

import sys


class ProgressLine:
    def __init__(self) -> None:
        self._shown = ""

    def show(self, text: str) -> None:
        """Replace the line. An empty text wipes it, and a pipe gets nothing."""
        if not sys.stderr.isatty() or text == self._shown:
            return
        # Spaces wipe it on any terminal; a character is at most two cells wide.
        spaces = "  " * len(self._shown)
        print(f"\r{spaces}\r{text}", end="", file=sys.stderr, flush=True)
        self._shown = text
