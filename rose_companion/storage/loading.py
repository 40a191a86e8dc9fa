"""Reads a record from a path, a stream or its bytes."""

import os
from pathlib import Path
from typing import BinaryIO

from ..record.document import Document, replay_bytes
from ..record.faults import Fault, Unreadable
from ..record.source import MOST_BYTES
from .held_files import read_at_most


def read_file(path: Path) -> bytes:
    """At most one byte past the limit, which is enough to refuse it. Raises `Unreadable`."""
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


def load(source: str | os.PathLike[str] | BinaryIO | bytes) -> Document:
    """A file refused whole gives a document with a problem and no lines."""
    try:
        if isinstance(source, str | os.PathLike):
            source = read_file(Path(source))
        return replay_bytes(source if isinstance(source, bytes) else source.read(MOST_BYTES + 1))
    except Unreadable as problem:
        return Document(problem=problem)
    except OSError as error:
        return Document(problem=Unreadable(Fault.CANNOT_OPEN, error=error))
