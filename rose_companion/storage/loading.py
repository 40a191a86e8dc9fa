"""Reads a record from a path, a stream or its bytes."""

import os
from pathlib import Path
from typing import BinaryIO

from ..record.document import Document, replay_bytes, replay_until_undecodable
from ..record.faults import Fault, Unreadable
from ..record.parse.source import MAX_BYTES
from .held_files import read_at_most


def read_file(path: Path) -> bytes:
    """Return the content, up to one byte past the format's limit, or raise `Unreadable`."""
    try:
        if path.is_dir():
            raise Unreadable(Fault.NOT_A_FILE)
        if path.stat().st_size > MAX_BYTES:
            raise Unreadable(Fault.TOO_BIG)
        return read_at_most(path, MAX_BYTES)
    except (FileNotFoundError, ValueError):  # A NUL in a path is a ValueError.
        raise Unreadable(Fault.NO_SUCH_FILE) from None
    except OSError as error:
        raise Unreadable(Fault.CANNOT_OPEN, error=error) from None


def load(
    source: str | os.PathLike[str] | BinaryIO | bytes, encoding: str | None = None
) -> Document:
    """Replay a record. A file that cannot be read gives a document with a problem and no lines."""
    try:
        data = _bytes_of(source)
    except Unreadable as problem:
        return Document(problem=problem)
    try:
        return replay_bytes(data, encoding)
    except Unreadable as problem:
        if problem.fault in (Fault.NOT_UTF8, Fault.ENCODING):
            return replay_until_undecodable(data, encoding, problem)
        return Document(problem=problem)


def _bytes_of(source: str | os.PathLike[str] | BinaryIO | bytes) -> bytes:
    if isinstance(source, bytes):
        return source
    if isinstance(source, str | os.PathLike):
        return read_file(Path(source))
    try:
        return source.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(Fault.CANNOT_OPEN, error=error) from None
