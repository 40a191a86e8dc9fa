"""The folder of saved games, and the lists of games that are kept elsewhere."""

import contextlib
import datetime
import os
import re
from pathlib import Path

from platformdirs import user_documents_path

from .app_folder import home, homes, path_from_store, path_to_store, user_folder
from .disk import read_optional_file, short_hash, write_atomically

_MAX_BYTES = 16 * 1024 * 1024


def games_folder() -> Path:
    return home() / "games"


def games_folders() -> list[Path]:
    """Return every folder whose games are listed, with links followed."""
    return [Path(os.path.realpath(folder / "games")) for folder in homes()]


def is_hidden(path: str) -> bool:
    """Recognise files such as `._night.rose`, which a Mac leaves beside each that it copies."""
    return os.path.basename(path).startswith(".")


def records_in(folder: Path) -> list[str]:
    """Return the paths of the folder's records, or none if it cannot be read."""
    try:
        paths = [entry.path for entry in os.scandir(folder)]
    except OSError:
        return []
    return [path for path in paths if path.lower().endswith(".rose") and not is_hidden(path)]


def old_calculator_file() -> Path:
    """Return where earlier versions kept the numbers of their calculators."""
    return Path(os.path.realpath(home() / "calculator.rose"))


def new_record_path(folder: Path) -> Path:
    """Return a free path named by the time alone, so that no player's text becomes a file name."""
    return unused_path(folder / f"{datetime.datetime.now():%Y-%m-%d-%H%M}.rose")


def export_folder() -> Path:
    """Return the folder where a player will look for what the app has exported."""
    if os.environ.get("ROSE_COMPANION_HOME"):
        return home() / "exports"

    return user_documents_path() / "Rose Companion"


def unused_path(path: Path) -> Path:
    """Return the path, with -2, -3 and so on added to its stem if it is taken."""
    candidate = path
    number = 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def _external_list_file() -> Path:
    return home() / "elsewhere.txt"


def _rescue_list_file() -> Path:
    """Return the file that lists the games saved elsewhere while the app's folder was failing."""
    return user_folder() / f".rose-companion-rescued-{short_hash(os.path.realpath(home()))}"


def _read_paths(file: Path) -> list[str]:
    data = read_optional_file(file, _MAX_BYTES) or b""
    lines = re.split(r"\r?\n", data.decode("utf-8", "surrogateescape"))
    return [line for line in lines if line and "\0" not in line]


def _write_paths(file: Path, paths: list[str]) -> None:
    text = "".join(f"{path}\n" for path in paths)
    write_atomically(file, text.encode("utf-8", "surrogateescape"))


def external_records() -> list[str]:
    """Return the records outside the games folder that were opened here, or raise `OSError`."""
    listed = [path_from_store(stored) for stored in _read_paths(_external_list_file())]
    return listed + rescued_records()


def is_in_games_folder(path: Path) -> bool:
    return path.parent in games_folders() and path.suffix.lower() == ".rose"


def list_elsewhere(path: Path) -> None:
    """Add a record to the external records, unless it needs no listing. May raise `OSError`."""
    if is_in_games_folder(path):
        return
    if path == old_calculator_file():
        return  # It holds scratch numbers, which must not count in the standings.
    listed = _read_paths(_external_list_file())
    if all(path_from_store(stored) != str(path) for stored in listed):
        _write_paths(_external_list_file(), [*listed, path_to_store(path)])


def forget_external_record(path: Path) -> None:
    """Take a record off the list, and leave its file alone. May raise `OSError`."""
    listed = _read_paths(_external_list_file())
    others = [stored for stored in listed if path_from_store(stored) != str(path)]
    if others != listed:
        _write_paths(_external_list_file(), others)


def rescued_records() -> list[str]:
    """Return the records saved elsewhere while the app's folder was failing, the latest last."""
    try:
        return _read_paths(_rescue_list_file())
    except OSError:
        return []


def note_rescued(path: Path) -> None:
    with contextlib.suppress(OSError):  # The player has been told where the game is.
        _write_paths(_rescue_list_file(), [*rescued_records(), str(path)])


def move_rescued_to_external_list() -> None:
    """List the rescued records in the ordinary way, now that the app's folder can be written."""
    for path in rescued_records():
        with contextlib.suppress(OSError):  # Opening the game lists it too.
            list_elsewhere(Path(path))
    with contextlib.suppress(OSError):
        _rescue_list_file().unlink()
