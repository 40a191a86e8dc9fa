"""The languages that the app speaks, and which of them a user prefers."""

import locale
import os
import sys
from collections.abc import Iterable

# Each language under its own name, so that someone who cannot read the screen can find theirs.
LANGUAGE_NAMES = {"en": "English", "zh-TW": "中文"}


def preferred_language(preferences: Iterable[str]) -> str:
    """The first that we have, of tags or locale names in order of preference."""
    for name in (preference.strip().lower() for preference in preferences):
        if name.startswith(("zh", "chinese")):
            return "zh-TW"
        if name.startswith("en"):
            break
    return "en"


def system_language() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name and sys.platform == "win32":
        name = locale.setlocale(locale.LC_CTYPE)
    # As in gettext, LANGUAGE comes first unless the locale asks for no language at all.
    listed = "" if name in ("C", "POSIX") else os.environ.get("LANGUAGE", "")
    return preferred_language([*listed.split(":"), name])
