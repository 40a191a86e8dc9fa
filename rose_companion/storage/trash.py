"""Deleting a game so that it can be brought back."""

import os
from pathlib import Path

from .app_folder import home
from .folders import (
    forget_external_record,
    games_folder,
    is_in_games_folder,
    list_elsewhere,
    records_in,
    unused_path,
)
from .held_files import retry_while_held


def trash_folder() -> Path:
    return home() / "deleted"


def deleted_games() -> list[Path]:
    paths = [Path(path) for path in records_in(trash_folder())]
    return sorted(paths, reverse=True)


def delete(path: Path) -> Path:
    """Move a game to the trash, and return the path to give `restore`.

    A record outside the games folder is only taken off the list.
    """
    if is_in_games_folder(path):
        return _move_game(path, trash_folder())
    forget_external_record(path)
    return path


def restore(path: Path) -> Path:
    """Bring back a deleted game, and return where it is now."""
    if path.parent == trash_folder():
        return _move_game(path, games_folder())
    list_elsewhere(path)
    return path


def _move_game(record: Path, folder: Path) -> Path:
    """Move a record, with its deal if it is a practice game, and return its new path."""
    folder.mkdir(parents=True, exist_ok=True)
    new_record = unused_path(folder / record.name)
    _rename(record, new_record)
    deal = record.with_suffix(".deal")
    new_deal = new_record.with_suffix(".deal")
    if deal.exists() and not new_deal.exists():
        _rename(deal, new_deal)
    return new_record


def _rename(path: Path, new_path: Path) -> None:
    retry_while_held(lambda: path.rename(new_path), path.parent, os.W_OK)
