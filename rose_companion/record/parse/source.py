"""Turns a file's bytes into lines of text, within the format's limits."""

from ..faults import Fault, Unreadable
from .encodings import LINE_END, decode, is_utf8

MAX_BYTES = 1024 * 1024
MAX_LINES = 20_000


def split_lines(text: str) -> list[str]:
    """Split at LF, CRLF and CR only. `str.splitlines` would split at other characters too."""
    lines = LINE_END.split(text)
    if not lines[-1]:
        lines.pop()
    return lines


def decode_lines(data: bytes, encoding: str | None = None) -> list[str]:
    """Return the file's lines. Raise `Unreadable` if it is too big or cannot be decoded."""
    if len(data) > MAX_BYTES:
        raise Unreadable(Fault.TOO_BIG)
    if encoding and is_saved_by_the_app(data):
        encoding = None
    lines = split_lines(decode(data, encoding))
    if len(lines) > MAX_LINES:
        raise Unreadable(Fault.TOO_MANY_LINES)
    return lines


def is_saved_by_the_app(data: bytes) -> bool:
    """Return whether the app wrote this file, which is then UTF-8 whatever encoding is named.

    Repeating `play --encoding gbk` must not garble the names that it saved the first time.
    """
    return b"\n#: id " in data and is_utf8(data)
