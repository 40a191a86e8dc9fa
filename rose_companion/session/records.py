"""A record that is only read: what `replay` says of it."""

import os
from typing import Any, BinaryIO

from ..content.files import LANGUAGES
from ..export.replay_json import replay_json
from ..record.document import Document
from ..storage.loading import load
from ..text.file_trouble import explain_encoding, explain_title
from ..text.words import Words


def replay_as_json(record: str | os.PathLike[str] | bytes, language: str) -> dict[str, Any]:
    if language not in LANGUAGES:
        raise ValueError(f"lang must be one of {LANGUAGES}, not {language!r}")
    return replay_json(load(record), Words(language))


def read_with_remarks(source: str | BinaryIO | bytes, words: Words) -> tuple[Document, list[str]]:
    """The remarks say what was assumed or passed over."""
    document = load(source)
    remarks = [explain_encoding(document.assumed, words)] if document.assumed else []
    if not (document.steps or document.problem):
        remarks.append(words.say("The file has no entries yet."))
    return document, remarks + [explain_title(document.lines[at], words) for at in document.titles]
