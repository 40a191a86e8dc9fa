"""The folder of saved games, and the lists of games that are kept elsewhere."""

import contextlib
import datetime
import itertools
import os
import re
from pathlib import Path

from platformdirs import user_documents_path

from .app_folder import home, homes, path_from_store, path_to_store, user_folder
from .disk import name_for, read_own_file, write_atomically

_MOST_BYTES = 16 * 1024 * 1024


def games_folder() -> Path:
    return home() / "games"


def games_folders() -> list[Path]:
    """Every folder whose games are listed, with links followed."""
    return [Path(os.path.realpath(folder / "games")) for folder in homes()]


def is_hidden(path: str) -> bool:
    """Such as `._night.rose`, which a Mac leaves beside each file that it copies."""
    return os.path.basename(path).startswith(".")


def records_in(folder: Path) -> list[str]:
    """Empty if the folder cannot be read."""
    try:
        paths = [entry.path for entry in os.scandir(folder)]
    except OSError:
        return []
    return [path for path in paths if path.lower().endswith(".rose") and not is_hidden(path)]


def old_calculator_file() -> Path:
    """Return where earlier versions kept the numbers of their calculators."""
    return Path(os.path.realpath(home() / "calculator.rose"))


def new_record_path(folder: Path) -> Path:
    """Named by the time alone, so that no player's text becomes a file name."""
    return unused_path(folder / f"{datetime.datetime.now():%Y-%m-%d-%H%M}.rose")


def export_folder() -> Path:
    """Where a player will look for something that the app has saved for them."""
    if os.environ.get("ROSE_COMPANION_HOME"):
        return home() / "exports"

    return user_documents_path() / "Rose Companion"


def unused_path(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{count}") for count in itertools.count(2))
    return next(free for free in itertools.chain([path], numbered) if not os.path.lexists(free))


def _elsewhere_file() -> Path:
    return home() / "elsewhere.txt"


def _rescue_note() -> Path:
    """Lists the games that were saved elsewhere while the app's folder could not be written."""
    return user_folder() / f".rose-companion-rescued-{name_for(os.path.realpath(home()))}"


def _read_paths(file: Path) -> list[str]:
    data = read_own_file(file, _MOST_BYTES) or b""
    lines = re.split(r"\r?\n", data.decode("utf-8", "surrogateescape"))
    return [line for line in lines if line and "\0" not in line]


def _write_paths(file: Path, paths: list[str]) -> None:
    text = "".join(f"{path}\n" for path in paths)
    write_atomically(file, text.encode("utf-8", "surrogateescape"))


def external_records() -> list[str]:
    """The records outside the games folder that have been opened here. Raises `OSError`."""
    listed = [path_from_store(stored) for stored in _read_paths(_elsewhere_file())]
    return listed + rescued_records()


def is_in_games_folder(path: Path) -> bool:
    return path.parent in games_folders() and path.suffix.lower() == ".rose"


def list_elsewhere(path: Path, listed: bool = True) -> None:
    """Raises `OSError`."""
    if is_in_games_folder(path):
        return
    if path == old_calculator_file():
        return  # It holds scratch numbers, which must not count in the standings.
    stored = _read_paths(_elsewhere_file())
    others = [other for other in stored if path_from_store(other) != str(path)]
    was_listed = others != stored
    if listed and not was_listed:
        _write_paths(_elsewhere_file(), [*others, path_to_store(path)])
    elif was_listed and not listed:
        _write_paths(_elsewhere_file(), others)


def rescued_records() -> list[str]:
    """Those that the app's folder has yet to hear of, the latest last."""
    try:
        return _read_paths(_rescue_note())
    except OSError:
        return []


def note_rescued(path: Path) -> None:
    with contextlib.suppress(OSError):  # The player has been told where the game is.
        _write_paths(_rescue_note(), [*rescued_records(), str(path)])


def list_rescued() -> None:
    """Move them from the note to the ordinary list, once the app's folder can be written."""
    for path in rescued_records():
        with contextlib.suppress(OSError):  # Opening the game lists it too.
            list_elsewhere(Path(path))
    with contextlib.suppress(OSError):
        _rescue_note().unlink()
