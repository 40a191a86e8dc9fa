"""The app's own folder, and paths that still hold once it has been moved."""

import os
import sys
from pathlib import Path, PureWindowsPath

from platformdirs import user_data_path

_NAME = "rose-companion"
_SUBFOLDERS = ("games", "exports")


def home() -> Path:
    return homes()[0]


def homes() -> list[Path]:
    """The folder in use, and then any other that may hold games."""
    if chosen := os.environ.get("ROSE_COMPANION_HOME"):
        return [Path(os.path.expanduser(chosen))]
    if sys.platform == "darwin":
        return _homes_on_macos()
    return [user_data_path(_NAME, appauthor=False)]


def _homes_on_macos() -> list[Path]:
    """Only some versions of platformdirs honour XDG_DATA_HOME there, so games may be in either."""
    folders = [user_folder() / "Library" / "Application Support" / _NAME]
    if xdg_folder := os.environ.get("XDG_DATA_HOME", "").strip():
        folders.append(Path(os.path.expanduser(xdg_folder)) / _NAME)
    return sorted(folders, key=_signs_of_use, reverse=True)


def _signs_of_use(folder: Path) -> tuple[bool, float]:
    try:
        last_used = os.path.getmtime(folder / "settings.json")
    except OSError:
        last_used = 0
    return os.path.isdir(folder / "games"), last_used


def user_folder() -> Path:
    return Path(os.path.expanduser("~"))


def path_to_store(path: str | Path) -> str:
    """Relative to the app's folder, if it is inside."""
    for folder in (os.path.realpath(home()), os.path.abspath(home())):
        if Path(path).is_relative_to(folder):
            return Path(path).relative_to(folder).as_posix()
    return str(path)


def path_from_store(stored: str) -> str:
    """Also finds what an absolute path named, before the app's folder was moved."""
    folder = Path(os.path.realpath(home()))
    # A Windows path understands both separators, and the folder may come from another system.
    written = PureWindowsPath(stored)
    if not written.anchor:
        return str(folder / stored)
    if os.path.exists(stored):
        return stored
    for index, part in enumerate(written.parts):
        moved = folder.joinpath(*written.parts[index:])
        if part in _SUBFOLDERS and os.path.exists(moved):
            return str(moved)
    return stored
