"""The versions of a record that undo and redo step between, kept as patches in a side file."""

import contextlib
import json
import zlib
from pathlib import Path
from typing import Any

from ..record.document import Document
from ..record.edit.patches import Patch
from .disk import side_file, write_atomically


class UndoHistory:
    """The undo and redo stacks. The last patch of each applies to the present document."""

    def __init__(self) -> None:
        self.undo: list[Patch] = []
        self.redo: list[Patch] = []

    @classmethod
    def load(cls, record: Path, document: Document) -> "UndoHistory":
        """Return the stored history, or an empty one if it is missing, damaged or out of date."""
        history = cls()
        try:
            checksum, _, body = side_file(record, ".undo").read_text("utf-8").partition("\n")
            if checksum == _checksum(document, body):
                undo_rows, redo_rows = json.loads(body)
                history.undo = _patches_from(undo_rows)
                history.redo = _patches_from(redo_rows)
        except (OSError, ValueError, TypeError, RecursionError):
            return cls()
        return history

    def store(self, record: Path, document: Document) -> None:
        body = json.dumps([self.undo, self.redo])
        with contextlib.suppress(OSError):  # Without it, undo still removes the last entry.
            data = f"{_checksum(document, body)}\n{body}".encode()
            write_atomically(side_file(record, ".undo"), data, durable=False)


def _patches_from(rows: list[Any]) -> list[Patch]:
    return [Patch(start, tuple(old), tuple(new)) for start, old, new in rows]


def _checksum(document: Document, body: str) -> str:
    return str(zlib.crc32((document.text + body).encode("utf-8", "replace")))
