"""The table's preferences. A damaged file gives the defaults and is never overwritten."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..content.files import LANGUAGES
from ..engine.pieces import BUILDINGS
from ..engine.setup import is_control
from .disk import home, write_atomically

SETTINGS_VERSION = 1
LONGEST_BUILDING_NAME = 20
_MOST_BYTES = 1024 * 1024


class Settings(NamedTuple):
    language: str = ""
    both_languages: bool = False
    show_tonight: bool = True
    ascii: bool = False
    buildings: Mapping[str, str] = {}
    # Another spelling of a name, and the name that it counts as in the standings.
    aliases: Mapping[str, str] = {}
    last_game: str = ""
    coach: bool = True
    # Ids: the rules that the coach has explained, lessons finished, and quiz questions missed.
    coached: Sequence[str] = ()
    lessons_done: Sequence[str] = ()
    quiz_missed: Sequence[str] = ()


def _path() -> Path:
    return home() / "settings.json"


def _stored() -> dict[str, Any] | None:
    """None if there is a file that cannot be understood."""
    try:
        with _path().open("rb") as stream:
            stored = json.loads(stream.read(_MOST_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def load_settings() -> Settings:
    stored = _stored() or {}
    usable = {
        key: stored[key]
        for key, default in Settings._field_defaults.items()
        if _is_like(stored.get(key), default)
    }
    settings = Settings(**usable)
    return settings._replace(
        language=settings.language if settings.language in LANGUAGES else "",
        last_game="" if "\0" in settings.last_game else settings.last_game,
        aliases={
            spelling: name
            for spelling, name in settings.aliases.items()
            if isinstance(name, str) and name.strip() and not any(map(is_control, spelling + name))
        },
        buildings={
            building: name
            for building, name in settings.buildings.items()
            if building in BUILDINGS and _is_building_name(name)
        },
    )


def _is_like(value: object, default: object) -> bool:
    if isinstance(default, tuple):
        return isinstance(value, list) and all(isinstance(item, str) for item in value)
    return isinstance(value, type(default))


def _is_building_name(name: object) -> bool:
    return (
        isinstance(name, str)
        and 0 < len(name.strip()) <= LONGEST_BUILDING_NAME
        and not any(map(is_control, name))
    )


def store_settings(**changes: Any) -> None:
    """Change only these keys: another copy of the app or a later release may own the rest."""
    stored = _stored()
    if stored is None:
        spare = _path().with_suffix(".damaged")
        while os.path.lexists(spare):
            spare = spare.with_name(f"{spare.name}~")
        _path().rename(spare)
    merged = {"version": SETTINGS_VERSION, **(stored or {}), **changes}
    text = json.dumps(merged, ensure_ascii=False, indent=2)
    write_atomically(_path(), f"{text}\n".encode("utf-8", "backslashreplace"))
