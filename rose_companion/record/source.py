"""A file's bytes as lines of text, within the format's limits."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

from .faults import Fault, Unreadable

MOST_BYTES = 1024 * 1024
MOST_LINES = 20_000

_LINE_END = re.compile(r"\r\n|\r|\n")


def read_stream(stream: BinaryIO) -> bytes:
    """At most one byte past the limit, which is enough for `lines_of` to refuse it."""
    return stream.read(MOST_BYTES + 1)


def read_file(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unreadable(Fault.NOT_A_FILE)
        if path.stat().st_size > MOST_BYTES:
            raise Unreadable(Fault.TOO_BIG)
        with path.open("rb") as stream:
            return read_stream(stream)
    except (FileNotFoundError, ValueError):  # A NUL in a path is a ValueError.
        raise Unreadable(Fault.NO_SUCH_FILE) from None
    except OSError as error:
        raise Unreadable(Fault.CANNOT_OPEN, error=error) from None


def split_lines(text: str) -> list[str]:
    """Only LF, CRLF and CR end a line; `str.splitlines` knows more."""
    lines = _LINE_END.split(text)
    return lines if lines[-1] else lines[:-1]


def lines_of(data: bytes) -> list[str]:
    if len(data) > MOST_BYTES:
        raise Unreadable(Fault.TOO_BIG)
    lines = split_lines(_decode(data))
    if len(lines) > MOST_LINES:
        raise Unreadable(Fault.TOO_MANY_LINES)
    return lines


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data.startswith(codecs.BOM_UTF8):
        encodings = ["utf-8-sig"]
    elif _looks_like_utf16(data):
        raise Unreadable(Fault.UTF16_WITHOUT_MARK)
    else:
        encodings = ["utf-8", "cp950"]
    line = 0
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            readable = error.object[: error.start].decode(encoding)
            line = max(line, len(_LINE_END.split(readable)))
    raise Unreadable(Fault.ENCODING, line=line)


def _looks_like_utf16(data: bytes) -> bool:
    return re.match(rb"([^\0]\0){2}|(\0[^\0]){2}", data) is not None
