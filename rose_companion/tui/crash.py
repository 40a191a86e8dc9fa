"""What the player is told if the app fails. A traceback could show a secret among its values."""

import os
import traceback

from textual.worker import WorkerFailed

from ..content.files import ContentError
from ..text.words import Words


def crash_report(error: BaseException | None, words: Words) -> str:
    error = error.error if isinstance(error, WorkerFailed) else error
    frame = traceback.extract_tb(error.__traceback__)[-1] if error else None
    where = f" ({os.path.basename(frame.filename)}:{frame.lineno})" if frame else ""
    detail = error.where if isinstance(error, ContentError) else type(error).__name__ + where
    return words.say(
        "The app stopped because of a bug: {detail}. Every entry shown as saved is safe. Start it"
        " again to go on.",
        detail=detail,
    )
