"""A file's bytes as lines of text, within the format's limits."""

from .encodings import LINE_END, decode
from .faults import Fault, Unreadable

MOST_BYTES = 1024 * 1024
MOST_LINES = 20_000


def split_lines(text: str) -> list[str]:
    """Only LF, CRLF and CR end a line; `str.splitlines` knows more."""
    lines = LINE_END.split(text)
    return lines if lines[-1] else lines[:-1]


def source_of(data: bytes) -> tuple[list[str], str | None]:
    """Its lines, and the encoding that was assumed if it is not Unicode."""
    if len(data) > MOST_BYTES:
        raise Unreadable(Fault.TOO_BIG)
    text, assumed = decode(data)
    lines = split_lines(text)
    if len(lines) > MOST_LINES:
        raise Unreadable(Fault.TOO_MANY_LINES)
    return lines, assumed
