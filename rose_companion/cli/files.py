"""The commands' input and output."""

import sys
from pathlib import Path

from ..record.document import Document
from ..record.source import read_file, read_stream
from ..report.standing import error_of, replay_source
from ..text.problems import explain_save_error, printable
from ..text.words import Words


class BadInput(Exception):
    """Its text goes to standard error, and the status is 1."""


def read_record(name: str) -> Document:
    if name == "-":
        return replay_source(lambda: read_stream(sys.stdin.buffer) if sys.stdin else b"")
    return replay_source(lambda: read_file(Path(name)))


def require_whole(document: Document, name: str, words: Words) -> Document:
    if error := error_of(document, words):
        raise BadInput(f"{printable(name)}:{error['line']}: {error['message']}")
    return document


def whole_record(name: str, words: Words) -> Document:
    return require_whole(read_record(name), name, words)


def deliver(data: bytes, output: str | None, words: Words) -> None:
    if output is None or output == "-":
        sys.stdout.buffer.write(data)
        return
    try:
        with open(output, "xb") as stream:
            stream.write(data)
    except FileExistsError:
        cause = words.say("That file exists already. Choose a new name.")
        raise BadInput(f"{printable(output)}: {cause}") from None
    except OSError as error:
        raise BadInput(f"{printable(output)}: {explain_save_error(error, words)}") from None
