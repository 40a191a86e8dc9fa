"""Deleting a game so that it can be brought back."""

import os
from pathlib import Path

from .app_folder import home
from .folders import games_folder, is_in_games_folder, list_elsewhere, records_in, unused_path
from .held_files import patiently


def trash_folder() -> Path:
    return home() / "deleted"


def deleted_games() -> list[Path]:
    return sorted(map(Path, records_in(trash_folder())), reverse=True)


def delete(path: Path) -> Path:
    """Returns what to give `restore`. A record kept elsewhere is only taken off the list."""
    if is_in_games_folder(path):
        return _move(path, trash_folder())
    list_elsewhere(path, listed=False)
    return path


def restore(path: Path) -> Path:
    if path.parent == trash_folder():
        return _move(path, games_folder())
    list_elsewhere(path)
    return path


def _move(record: Path, folder: Path) -> Path:
    """A practice game's deal goes with it."""
    folder.mkdir(parents=True, exist_ok=True)
    target = unused_path(folder / record.name)
    patiently(lambda: record.rename(target), record.parent, os.W_OK)
    deal, new_deal = record.with_suffix(".deal"), target.with_suffix(".deal")
    if deal.exists() and not new_deal.exists():
        patiently(lambda: deal.rename(new_deal), record.parent, os.W_OK)
    return target
