"""The folder of saved games."""

import datetime
import itertools
import os
import re
from pathlib import Path

from platformdirs import user_documents_path

from .disk import home, read_own_file, write_atomically

_MOST_BYTES = 16 * 1024 * 1024


def games_folder() -> Path:
    return home() / "games"


def calculator_file() -> Path:
    """The calculators' record. It is outside the games folder, so no list or standing has it."""
    return Path(os.path.realpath(home() / "calculator.rose"))


def user_folder() -> Path:
    return Path(os.path.expanduser("~"))


def unused_path(folder: Path) -> Path:
    """Named by the time alone, so that no player's text becomes a file name."""
    return unused(folder / f"{datetime.datetime.now():%Y-%m-%d-%H%M}.rose")


def export_folder() -> Path:
    """Where a player will look for something that the app has saved for them."""
    if os.environ.get("ROSE_COMPANION_HOME"):
        return home() / "exports"

    return user_documents_path() / "Rose Companion"


def unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{count}") for count in itertools.count(2))
    return next(free for free in itertools.chain([path], numbered) if not os.path.lexists(free))


def _elsewhere_file() -> Path:
    return home() / "elsewhere.txt"


def records_elsewhere() -> list[str]:
    """The records outside the games folder that have been opened here. Raises `OSError`."""
    data = read_own_file(_elsewhere_file(), _MOST_BYTES) or b""
    lines = re.split(r"\r?\n", data.decode("utf-8", "surrogateescape"))
    return [line for line in lines if line and "\0" not in line]


def is_in_games_folder(path: Path) -> bool:
    return path.parent == Path(os.path.realpath(games_folder())) and path.suffix.lower() == ".rose"


def list_elsewhere(path: Path, listed: bool = True) -> None:
    """Raises `OSError`."""
    known = records_elsewhere()
    if is_in_games_folder(path) or (str(path) in known) == listed:
        return
    paths = [*known, str(path)] if listed else [other for other in known if other != str(path)]
    text = "".join(f"{other}\n" for other in paths)
    write_atomically(_elsewhere_file(), text.encode("utf-8", "surrogateescape"))
