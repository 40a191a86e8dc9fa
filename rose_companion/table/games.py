"""The folder of saved games."""

import datetime
import itertools
import os
from pathlib import Path

from .disk import home, write_atomically


def games_folder() -> Path:
    return home() / "games"


def unused_path(folder: Path) -> Path:
    """Named by the time alone, so that no player's text becomes a file name."""
    return _unused(folder / f"{datetime.datetime.now():%Y-%m-%d-%H%M}.rose")


def export_folder() -> Path:
    """Where a player will look for something that the app has saved for them."""
    if os.environ.get("ROSE_COMPANION_HOME"):
        return home() / "exports"
    from platformdirs import user_documents_path

    return user_documents_path() / "Rose Companion"


def write_new(path: Path, data: bytes) -> Path:
    """Never overwrites: a name that is taken gets a number. Returns the path used."""
    path = _unused(path)
    write_atomically(path, data)
    return path


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{count}") for count in itertools.count(2))
    return next(free for free in itertools.chain([path], numbered) if not os.path.lexists(free))
