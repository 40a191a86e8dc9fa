"""How many of the saved games have been read."""

from ...session.scorebook import Scorebook
from ...text.standings_text import progress
from ...text.words import Words
from ..kit.lines import Line, Span
from .scene import bar


def progress_lines(scorebook: Scorebook, words: Words) -> list[Line]:
    """No line once all are."""
    read, unread = len(scorebook.shelf.games), scorebook.shelf.unread
    line = [
        Span(f"{progress(scorebook.shelf, words)} ", "warning"),
        *bar(read, read + unread or 1, 24, "gold"),
    ]
    return [line] if unread else []
