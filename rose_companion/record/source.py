"""A file's bytes as lines of text, within the format's limits."""

from pathlib import Path
from typing import BinaryIO, NamedTuple

from ..patience import read_at_most
from .encodings import LINE_END, decode
from .faults import Fault, Unreadable

MOST_BYTES = 1024 * 1024
MOST_LINES = 20_000


def read_stream(stream: BinaryIO) -> bytes:
    """At most one byte past the limit, which is enough for `lines_of` to refuse it."""
    return stream.read(MOST_BYTES + 1)


def read_file(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unreadable(Fault.NOT_A_FILE)
        if path.stat().st_size > MOST_BYTES:
            raise Unreadable(Fault.TOO_BIG)
        return read_at_most(path, MOST_BYTES)
    except (FileNotFoundError, ValueError):  # A NUL in a path is a ValueError.
        raise Unreadable(Fault.NO_SUCH_FILE) from None
    except OSError as error:
        raise Unreadable(Fault.CANNOT_OPEN, error=error) from None


def split_lines(text: str) -> list[str]:
    """Only LF, CRLF and CR end a line; `str.splitlines` knows more."""
    lines = LINE_END.split(text)
    return lines if lines[-1] else lines[:-1]


class Source(NamedTuple):
    lines: list[str]
    # The encoding that was assumed, if the file was not Unicode.
    assumed: str | None


def source_of(data: bytes) -> Source:
    if len(data) > MOST_BYTES:
        raise Unreadable(Fault.TOO_BIG)
    text, assumed = decode(data)
    lines = split_lines(text)
    if len(lines) > MOST_LINES:
        raise Unreadable(Fault.TOO_MANY_LINES)
    return Source(lines, assumed)


def lines_of(data: bytes) -> list[str]:
    return source_of(data).lines
