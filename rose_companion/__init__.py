"""Rose Companion. The names in `__all__` are public; every submodule is internal."""

import os
from typing import Any

from .version import __version__

__all__ = ["__version__", "replay"]


def replay(record: str | os.PathLike[str] | bytes, lang: str = "en") -> dict[str, Any]:
    """Replay a record and return the object that `rose-companion replay --json` prints.

    `record` is a file's path, or its content as bytes. A refused line or file raises nothing:
    it is reported under `"error"`, in `lang` ("en" or "zh-TW").
    """
    from pathlib import Path

    from .content.files import LANGUAGES
    from .record.source import read_file
    from .report.standing import replay_source, standing
    from .text.words import Words

    if lang not in LANGUAGES:
        raise ValueError(f"lang must be one of {LANGUAGES}, not {lang!r}")
    document = replay_source(
        lambda: record if isinstance(record, bytes) else read_file(Path(record))
    )
    return standing(document, Words(lang))
