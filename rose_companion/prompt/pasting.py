"""Splits pasted text into lines for the prompt, and finds which of them are a title."""

from collections.abc import Sequence

from ..engine.setup import is_control
from ..engine.state import State
from ..record.document import replay_lines
from ..record.parse.encodings import LINE_END
from ..record.parse.titles import MAX_TITLE_LINES, find_title_lines


def titles_of(lines: Sequence[str], state: State) -> tuple[int, ...]:
    """Return the indexes of the lines that are a title above the game's first entry."""
    if state.players:
        return ()
    candidates = find_title_lines(lines)
    if not candidates:
        return ()
    head = replay_lines(lines[: candidates[-1] + MAX_TITLE_LINES])
    # Lines that prefix to no entry at all are the players' names.
    return head.titles if head.steps else ()


def pasted_lines(text: str) -> list[str]:
    """Split the text into lines, without control characters.

    A final line break gives an empty last line, so that the one before it is entered.
    """
    if not text:
        return []
    lines = LINE_END.split(text.replace("\t", " "))
    return [_without_control_characters(line) for line in lines]


def _without_control_characters(line: str) -> str:
    return "".join(character for character in line if not is_control(character))
