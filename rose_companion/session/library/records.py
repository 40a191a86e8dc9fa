"""Reads a record without opening it as a game, for the commands and for `replay`."""

import os
from typing import Any, BinaryIO

from ...content.files import LANGUAGES
from ...export.replay_json import replay_json
from ...record.document import Document
from ...record.faults import Unreadable
from ...record.parse.encodings import codec_named
from ...storage.loading import load
from ...text.doubts import explain_conflict
from ...text.file_trouble import explain_ignored_remark, explain_ignored_title
from ...text.words import Words
from ..declined import Declined


def known_encoding(name: str) -> str:
    """Return the codec for an encoding's name. Raise `ValueError` if there is none."""
    return codec_named(name)


def line_at_fault(declined: Declined) -> int | None:
    """Return the number of the line that kept a record from being opened, if one did."""
    if isinstance(declined.cause, Unreadable):
        return declined.cause.values.get("line")
    return None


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
    """Return a record, and notices of what was passed over or contradicts the rest of it."""
    document = load(source, encoding)
    notices = [explain_ignored_title(document.lines[index], words) for index in document.titles]
    notices += [explain_ignored_remark(remark, words) for remark in document.remarks]
    for step in document.steps:
        conflict = explain_conflict(step, words)
        if conflict:
            notices.append(conflict)
    if not (document.steps or document.problem):
        notices.append(words.say("The file has no entries yet."))
    return document, notices
