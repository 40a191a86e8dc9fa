"""The folder of saved games."""

import datetime
import itertools
import os
from pathlib import Path

from .disk import home


def games_folder() -> Path:
    return home() / "games"


def unused_path(folder: Path) -> Path:
    """Named by the time alone, so that no player's text becomes a file name."""
    stem = f"{datetime.datetime.now():%Y-%m-%d-%H%M}"
    names = itertools.chain([stem], (f"{stem}-{count}" for count in itertools.count(2)))
    paths = (folder / f"{name}.rose" for name in names)
    return next(path for path in paths if not os.path.lexists(path))
