"""Deleting a record for good, with all that the app keeps about it."""

import glob
import os
import re
from pathlib import Path

from .disk import side_file, sweep_scratch_files
from .folders import games_folders, is_in_games_folder, records_in
from .held_files import retry_while_held
from .trash import trash_folder


def is_kept_elsewhere(record: Path) -> bool:
    """Return whether a file lies outside the app's folders, so that the app never deletes it."""
    trash_folders = (trash_folder(), Path(os.path.realpath(trash_folder())))
    return not is_in_games_folder(record) and record.parent not in trash_folders


def links_to(record: Path) -> list[Path]:
    """Return the links in the games folders that lead to this file, and would list it again."""
    links = []
    for folder in games_folders():
        for path in records_in(folder):
            if os.path.islink(path) and os.path.realpath(path) == str(record):
                links.append(Path(path))
    return links


def places_of(record: Path) -> list[Path]:
    """Return the record's path, and for one in the trash also where it may have been before.

    What was kept beside it or about it may still go by such a path.
    """
    if record.parent != trash_folder():
        return [record]
    unnumbered_stem = re.sub(r"-[0-9]+$", "", record.stem)  # The trash numbers a name it has.
    places = [record]
    for folder in games_folders():
        places.append(folder / record.name)
        if os.path.lexists(trash_folder() / f"{unnumbered_stem}{record.suffix}"):
            places.append(folder / f"{unnumbered_stem}{record.suffix}")
    now_another_game = {place for place in places[1:] if os.path.lexists(place)}
    return [place for place in dict.fromkeys(places) if place not in now_another_game]


def originals_of(record: Path) -> list[Path]:
    """Return the copies in an old encoding that were kept beside the record."""
    name = f"{record.name}.original"
    candidates = record.parent.glob(f"{glob.escape(name)}*")
    return sorted(path for path in candidates if path.name.rstrip("~") == name)


def erase_side_files(record: Path) -> None:
    """Delete the undo history, the half-typed entry and the like. May raise `OSError`."""
    without_suffix = side_file(record, "")
    for path in without_suffix.parent.glob(f"{without_suffix.name}.*"):
        erase(path)


def erase(path: Path) -> None:
    """Delete a file, and what a killed save of it left behind. May raise `OSError`."""
    sweep_scratch_files(path)
    retry_while_held(lambda: path.unlink(missing_ok=True), path.parent, os.W_OK)
