"""The languages that the app speaks, and which of them a user prefers."""

import locale
import os
import sys
from collections.abc import Iterable

# Each language under its own name, so that someone who cannot read the screen can find theirs.
LANGUAGE_NAMES = {"en": "English", "zh-TW": "中文"}


def preferred_language(preferences: Iterable[str]) -> str:
    """Return the first language that the app speaks among these tags or locale names."""
    for preference in preferences:
        name = preference.strip().lower()
        if name.startswith(("zh", "chinese")):
            return "zh-TW"
        if name.startswith("en"):
            return "en"
    return "en"


def system_language() -> str:
    locale_name = _system_locale_name()
    # As in gettext, LANGUAGE comes first unless the locale asks for no language at all.
    if locale_name in ("C", "POSIX"):
        return "en"
    preferences = os.environ.get("LANGUAGE", "").split(":")
    return preferred_language([*preferences, locale_name])


def _system_locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    return locale.setlocale(locale.LC_CTYPE) if sys.platform == "win32" else ""
