"""A record that is only read: what `replay` says of it."""

import os
from typing import Any, BinaryIO

from ..content.files import LANGUAGES
from ..export.replay_json import replay_json
from ..record.document import Document
from ..record.encodings import codec_named
from ..record.faults import Unreadable
from ..storage.loading import load
from ..text.doubts import conflict_in
from ..text.file_trouble import explain_remark, explain_title
from ..text.words import Words
from .declined import Declined


def known_encoding(name: str) -> str:
    """What to read a record with. Raises `ValueError` if the name is no encoding's."""
    return codec_named(name)


def line_at_fault(declined: Declined) -> int | None:
    """The line that kept a record from being opened, if one did."""
    return declined.cause.values.get("line") if isinstance(declined.cause, Unreadable) else None


def replay_as_json(
    record: str | os.PathLike[str] | bytes, language: str, encoding: str | None
) -> dict[str, Any]:
    if language not in LANGUAGES:
        raise ValueError(f"lang must be one of {LANGUAGES}, not {language!r}")
    codec = None if encoding is None else known_encoding(encoding)
    return replay_json(load(record, codec), Words(language))


def read_with_notices(
    source: str | BinaryIO | bytes, encoding: str | None, words: Words
) -> tuple[Document, list[str]]:
    """The notices say what was passed over, and what contradicts the rest of the game."""
    document = load(source, encoding)
    notices = [explain_title(document.lines[at], words) for at in document.titles]
    notices += [explain_remark(remark, words) for remark in document.remarks]
    notices += filter(None, (conflict_in(step, words) for step in document.steps))
    if not (document.steps or document.problem):
        notices.append(words.say("The file has no entries yet."))
    return document, notices
