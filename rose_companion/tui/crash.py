"""What the player is told if the app fails. A traceback could show a secret among its values."""

import os
import traceback

from textual.worker import WorkerFailed

from ..content.files import ContentError
from ..text.words import Words


def crash_report(error: BaseException | None, words: Words) -> str:
    return words.say(
        "The app stopped because of a bug: {detail}. Every entry shown as saved is safe. Start it"
        " again to go on.",
        detail=_describe(error),
    )


def _describe(error: BaseException | None) -> str:
    """Return the kind of an error and where it arose, with none of its values."""
    if isinstance(error, WorkerFailed):
        error = error.error
    if isinstance(error, ContentError):
        return error.where
    kind = type(error).__name__
    if error is None:
        return kind
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{kind} ({os.path.basename(frame.filename)}:{frame.lineno})"
