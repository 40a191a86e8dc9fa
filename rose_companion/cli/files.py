"""The commands' input and output."""

import contextlib
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from ..export.replay_json import error_of
from ..record.document import Document
from ..session.declined import Declined
from ..session.library.records import line_at_fault, read_with_notices
from ..text.printable import printable
from ..text.words import Words


class BadInput(Exception):
    """Its text goes to standard error, and the status is 1."""


def read_record(name: str, encoding: str | None, words: Words) -> Document:
    """Read a record as far as it is valid, and warn of what was passed over in it."""
    document, notices = read_with_notices(_record_source(name), encoding, words)
    for notice in notices:
        warn(f"{printable(name)}: {notice}")
    return document


def _record_source(name: str) -> str | BinaryIO | bytes:
    if name != "-":
        return name
    if sys.stdin is None:  # The caller has closed it.
        return b""
    return sys.stdin.buffer


def warn(text: str) -> None:
    with contextlib.suppress(OSError):  # With nowhere to complain, the status still tells.
        print(text, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    # PowerShell decodes a pipe by the console's code page, which only ASCII survives.
    is_windows_pipe = sys.platform == "win32" and not sys.stdout.isatty()
    print(json.dumps(value, ensure_ascii=is_windows_pipe))


def require_valid(document: Document, name: str, words: Words) -> None:
    """Raise `BadInput` if a line of the record could not be read."""
    error = error_of(document, words)
    if error:
        raise BadInput(f"{printable(name)}:{error['line']}: {error['message']}")


def read_valid_record(name: str, encoding: str | None, words: Words) -> Document:
    document = read_record(name, encoding, words)
    require_valid(document, name, words)
    return document


@contextlib.contextmanager
def errors_about_file(file: str, words: Words) -> Iterator[None]:
    """Turn a `Declined` into a `BadInput` that names this file, and the line if there is one."""
    try:
        yield
    except Declined as error:
        location = printable(file)
        line = line_at_fault(error)
        if line:
            location += f":{line}"
        raise BadInput(f"{location}: {error.message(words)}") from None
