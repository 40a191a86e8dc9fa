"""The versions of a record that undo and redo step between, kept as patches in a side file."""

import contextlib
import json
import zlib
from pathlib import Path

from ..record.document import Document
from ..record.patches import Patch
from .disk import side_file, write_atomically


class UndoHistory:
    """Both stacks hold patches to apply to the present document."""

    def __init__(self) -> None:
        self.undo: list[Patch] = []
        self.redo: list[Patch] = []

    @classmethod
    def load(cls, record: Path, document: Document) -> "UndoHistory":
        """Empty when the side file is missing, damaged, or about another version of the record."""
        history = cls()
        with contextlib.suppress(OSError, ValueError, TypeError, RecursionError):
            check, _, body = side_file(record, ".undo").read_text("utf-8").partition("\n")
            if check == _checksum(document, body):
                history.undo, history.redo = (
                    [Patch(start, tuple(old), tuple(new)) for start, old, new in stack]
                    for stack in json.loads(body)
                )
        return history

    def store(self, record: Path, document: Document) -> None:
        body = json.dumps([self.undo, self.redo])
        with contextlib.suppress(OSError):  # Without it, undo still removes the last entry.
            data = f"{_checksum(document, body)}\n{body}".encode()
            write_atomically(side_file(record, ".undo"), data, durable=False)


def _checksum(document: Document, body: str) -> str:
    return str(zlib.crc32((document.text + body).encode("utf-8", "replace")))
