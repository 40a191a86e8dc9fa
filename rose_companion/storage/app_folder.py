"""The app's own folder, and paths that still hold once it has been moved."""

import os
import sys
from pathlib import Path, PureWindowsPath

from platformdirs import user_data_path

_NAME = "rose-companion"
_SUBFOLDERS = ("games", "exports")


def home() -> Path:
    """Return the app's folder, which holds the settings and the games."""
    return homes()[0]


def homes() -> list[Path]:
    """Return the app's folder, and then any other that may hold its games."""
    if chosen := os.environ.get("ROSE_COMPANION_HOME"):
        return [Path(os.path.expanduser(chosen))]
    if sys.platform == "darwin":
        return _homes_on_macos()
    return [user_data_path(_NAME, appauthor=False)]


def _homes_on_macos() -> list[Path]:
    """Return both possible folders, the one in use first.

    Only some versions of platformdirs honour XDG_DATA_HOME on macOS, so games may be in either.
    """
    folders = [user_folder() / "Library" / "Application Support" / _NAME]
    if xdg_folder := os.environ.get("XDG_DATA_HOME", "").strip():
        folders.append(Path(os.path.expanduser(xdg_folder)) / _NAME)
    return sorted(folders, key=_signs_of_use, reverse=True)


def _signs_of_use(folder: Path) -> tuple[bool, float]:
    """Return a sort key: whether the folder has games, then when its settings last changed."""
    try:
        last_used = os.path.getmtime(folder / "settings.json")
    except OSError:
        last_used = 0
    return os.path.isdir(folder / "games"), last_used


def user_folder() -> Path:
    return Path(os.path.expanduser("~"))


def path_to_store(path: str | Path) -> str:
    """Return the path relative to the app's folder if it is inside, or else unchanged."""
    for folder in (os.path.realpath(home()), os.path.abspath(home())):
        if Path(path).is_relative_to(folder):
            return Path(path).relative_to(folder).as_posix()
    return str(path)


def path_from_store(stored: str) -> str:
    """Return the absolute path that a stored one names.

    An absolute path into the place where the app's folder used to be is followed to the new place.
    """
    app_folder = Path(os.path.realpath(home()))
    # A Windows path understands both separators, and the folder may come from another system.
    stored_path = PureWindowsPath(stored)
    if not stored_path.anchor:
        return str(app_folder / stored)
    if os.path.exists(stored):
        return stored
    for index, part in enumerate(stored_path.parts):
        moved = app_folder.joinpath(*stored_path.parts[index:])
        if part in _SUBFOLDERS and os.path.exists(moved):
            return str(moved)
    return stored
