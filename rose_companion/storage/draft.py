"""A half-given entry, kept in a side file in case the app is ended before its last Enter."""

import contextlib
import json
import zlib
from pathlib import Path
from typing import NamedTuple

from ..record.document import Document
from .disk import side_file, write_atomically


class Draft(NamedTuple):
    # What was typed in the open.
    text: str = ""
    # The seats that had answered in secret. Their answers are never stored.
    sealed: tuple[str, ...] = ()


def load_draft(record: Path, document: Document) -> Draft:
    """Return the stored draft, or an empty one if it is missing, damaged or out of date."""
    try:
        stored = json.loads(side_file(record, ".draft").read_bytes())
    except (OSError, ValueError, RecursionError):
        return Draft()
    match stored:
        case {"record": checksum, "text": str(text), "sealed": list(sealed)}:
            if checksum == _checksum(document):
                return Draft(text, tuple(str(seat) for seat in sealed))
    return Draft()


def store_draft(record: Path, document: Document, draft: Draft) -> None:
    path = side_file(record, ".draft")
    with contextlib.suppress(OSError):  # The game itself says when the disk is in trouble.
        if draft == Draft():
            path.unlink(missing_ok=True)
        else:
            data = {"record": _checksum(document), **draft._asdict()}
            write_atomically(path, json.dumps(data).encode(), durable=False)


def _checksum(document: Document) -> int:
    """Sum up the entries alone, since a file without an id gets a new one whenever it opens."""
    entries = "\n".join(document.lines[line] for line in document.step_lines)
    return zlib.crc32(entries.encode("utf-8", "replace"))
