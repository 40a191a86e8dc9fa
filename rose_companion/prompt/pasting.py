"""Pasted text as lines for the prompt, and which of them are a title."""

from collections.abc import Sequence

from ..engine.setup import is_control
from ..engine.state import State
from ..record.document import replay_lines
from ..record.encodings import LINE_END
from ..record.titles import MAX_TITLE_LINES, find_title_lines


def titles_of(lines: Sequence[str], state: State) -> tuple[int, ...]:
    """Only above the game's first entry. Lines that lead to no entry at all are names."""
    if state.players or not (titles := find_title_lines(lines)):
        return ()
    head = replay_lines(lines[: titles[-1] + MAX_TITLE_LINES])
    return head.titles if head.steps else ()


def pasted_lines(text: str) -> list[str]:
    """A final line break gives an empty last line, so that the one before it is entered."""
    lines = LINE_END.split(text.replace("\t", " ")) if text else []
    return ["".join(c for c in line if not is_control(c)) for line in lines]
