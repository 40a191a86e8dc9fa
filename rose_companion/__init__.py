"""Rose Companion. The names in `__all__` are public; every submodule is internal."""

import os
from typing import Any

from .version import __version__

__all__ = ["__version__", "replay"]


def replay(
    record: str | os.PathLike[str] | bytes, lang: str = "en", encoding: str | None = None
) -> dict[str, Any]:
    """Replay a record and return the object that `rose-companion replay --json` prints.

    `record` is a file's path, or its content as bytes. A refused line or file raises nothing:
    it is reported under `"error"`, in `lang` ("en" or "zh-TW"). `encoding` names that of a
    record that is not UTF-8, such as "big5". An unknown `lang` or `encoding` is a `ValueError`.
    """
    from .session.library.records import replay_as_json  # Late, so that the command starts quickly.

    return replay_as_json(record, lang, encoding)
