"""The commands' input and output."""

import contextlib
import json
import sys
from collections.abc import Iterator

from ..export.replay_json import error_of
from ..record.document import Document
from ..session.declined import Declined
from ..session.records import line_at_fault, read_with_notices
from ..text.printable import printable
from ..text.words import Words


class BadInput(Exception):
    """Its text goes to standard error, and the status is 1."""


def read_record(name: str, encoding: str | None, words: Words) -> Document:
    """What was passed over in reading it goes to standard error."""
    source = name if name != "-" else sys.stdin.buffer if sys.stdin else b""
    document, notices = read_with_notices(source, encoding, words)
    for notice in notices:
        warn(f"{printable(name)}: {notice}")
    return document


def warn(text: str) -> None:
    with contextlib.suppress(OSError):  # With nowhere to complain, the status still tells.
        print(text, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    # PowerShell decodes a pipe by the console's code page, which only ASCII survives.
    print(json.dumps(value, ensure_ascii=sys.platform == "win32" and not sys.stdout.isatty()))


def require_whole(document: Document, name: str, words: Words) -> Document:
    if error := error_of(document, words):
        raise BadInput(f"{printable(name)}:{error['line']}: {error['message']}")
    return document


def whole_record(name: str, encoding: str | None, words: Words) -> Document:
    return require_whole(read_record(name, encoding, words), name, words)


@contextlib.contextmanager
def naming(file: str, words: Words) -> Iterator[None]:
    """Whatever a session declines in here is about this file."""
    try:
        yield
    except Declined as error:
        where = printable(file)
        if line := line_at_fault(error):
            where += f":{line}"
        raise BadInput(f"{where}: {error.message(words)}") from None
