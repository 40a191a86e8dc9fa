"""The table's preferences. What cannot be used gives way to its default, and is never lost."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..content.components import building_keys, is_a_key
from ..content.files import LANGUAGES
from ..engine.pieces import BUILDINGS
from ..engine.setup import is_control
from ..record.encodings import codec_of
from .app_folder import home, path_from_store, path_to_store
from .disk import keep_copy, read_own_file, write_atomically
from .folders import list_rescued, rescued_records

SETTINGS_VERSION = 1
LONGEST_BUILDING_NAME = 20
THEMES = ("dark", "light", "contrast")
_MOST_BYTES = 1024 * 1024
# Absolute while in force, and stored relative to the app's folder when they lie inside it.
_PATHS = ("last_game", "export_folder")


class Settings(NamedTuple):
    language: str = ""
    theme: str = THEMES[0]
    both_languages: bool = False
    show_tonight: bool = True
    ascii: bool = False
    turn_timer: bool = False
    # The buildings' names and keys where they differ from ours, and their order if that does.
    buildings: Mapping[str, str] = {}
    building_keys: Mapping[str, str] = {}
    building_order: Sequence[str] = ()
    # Whose phone a BG Stats play is for.
    me: str = ""
    # Another spelling of a name, and the name that it counts as in the standings.
    aliases: Mapping[str, str] = {}
    last_game: str = ""
    export_folder: str = ""
    coach: bool = True
    # Ids: the rules that the coach has explained, lessons finished, and quiz questions missed.
    coached: Sequence[str] = ()
    lessons_done: Sequence[str] = ()
    quiz_missed: Sequence[str] = ()


class SettingsDamage(NamedTuple):
    # The keys whose values cannot be used; none if that is true of the whole file.
    keys: tuple[str, ...]
    # Where the damaged file has been kept, once it is replaced.
    kept: Path | None = None


class SettingsFile:
    """The settings in force. `trouble` says why they are not all as the file has them."""

    def __init__(self) -> None:
        self.path = home() / "settings.json"
        self.now = Settings()
        self.trouble: SettingsDamage | OSError | None = None
        self._unsaved: dict[str, Any] = {}
        if rescued := rescued_records():
            self._unsaved["last_game"] = rescued[-1]
            self.now = Settings(last_game=rescued[-1])
        self._load()

    def _load(self) -> None:
        try:
            _, stored = self._read()
        except OSError as error:
            self.trouble = error
            return
        usable, self.trouble = _usable(stored)
        usable = _with_paths(usable, path_from_store)
        # A list built on the defaults must not take the place of the stored one.
        self._unsaved = {k: v for k, v in self._unsaved.items() if isinstance(v, str | bool)}
        self.now = Settings(**usable | self._unsaved)

    def retry(self) -> bool:
        """True if a file that could not be read before has been read now."""
        was_unread = isinstance(self.trouble, OSError)
        if was_unread:
            self._load()
        return was_unread and not isinstance(self.trouble, OSError)

    def change(self, **changes: Any) -> None:
        """Raises `OSError` if they are in force but not saved.

        Only these keys are written: another copy of the app or a later release may own the rest.
        """
        self.now = self.now._replace(**changes)
        self._unsaved |= changes
        if isinstance(self.trouble, OSError):
            raise self.trouble
        data, stored = self._read()
        usable, damage = _usable(stored)
        stored = stored or {}
        if damage:
            self.trouble = damage._replace(kept=keep_copy(self.path.with_suffix(".damaged"), data))
            stored = {k: v for k, v in stored.items() if k not in damage.keys} | usable
        merged = {
            "version": SETTINGS_VERSION,
            **stored,
            **_with_paths(self._unsaved, path_to_store),
        }
        text = json.dumps(merged, ensure_ascii=False, indent=2)
        write_atomically(self.path, f"{text}\n".encode("utf-8", "backslashreplace"))
        self._unsaved = {}
        list_rescued()

    def _read(self) -> tuple[bytes, dict[str, Any] | None]:
        """Its bytes, and what they hold if that is understood. Raises `OSError`."""
        if (data := read_own_file(self.path, _MOST_BYTES)) is None:
            return b"", {}
        try:
            # If an editor saved it in an old encoding, only the values affected are damaged.
            stored = json.loads(data.decode(codec_of(data), "surrogateescape"))
        except (ValueError, RecursionError):
            return data, None
        return data, stored if isinstance(stored, dict) else None


def _with_paths(values: dict[str, Any], convert: Callable[[str], str]) -> dict[str, Any]:
    return values | {key: convert(values[key]) for key in _PATHS if values.get(key)}


def _usable(stored: dict[str, Any] | None) -> tuple[dict[str, Any], SettingsDamage | None]:
    if stored is None:
        return {}, SettingsDamage(())
    given = {key: stored[key] for key in Settings._fields if key in stored}
    usable = {key: part for key in given if (part := _usable_part(key, given[key])) is not None}
    spoilt = tuple(key for key in given if key not in usable or usable[key] != given[key])
    # What a later release wrote is only unknown to this one.
    is_later = isinstance(version := stored.get("version"), int) and version > SETTINGS_VERSION
    return usable, SettingsDamage(spoilt) if spoilt and not is_later else None


def _usable_part(key: str, value: object) -> object | None:
    match key, value:
        case "language", str():
            return value if value in ("", *LANGUAGES) else None
        case "theme", str():
            return value if value in THEMES else None
        case "last_game" | "export_folder", str():
            return value if _is_a_path(value) else None
        case "aliases", dict():
            return {old: new for old, new in value.items() if _is_text(old) and _is_text(new)}
        case "buildings", dict():
            return {
                building: name
                for building, name in value.items()
                if building in BUILDINGS
                and _is_text(name)
                and len(name.strip()) <= LONGEST_BUILDING_NAME
            }
        case "building_keys", dict() if all(isinstance(key, str) for key in value.values()):
            keys = building_keys(value).values()
            return value if all(map(is_a_key, keys)) and len(set(keys)) == len(keys) else None
        case "building_order", list():
            return value if sorted(map(str, value)) in ([], sorted(BUILDINGS)) else None
        case "me", str():
            return value if not value or _is_text(value) else None
        case "coached" | "lessons_done" | "quiz_missed", list():
            return list(filter(_is_text, value))
    return (
        value
        if isinstance(value, bool) and isinstance(Settings._field_defaults[key], bool)
        else None
    )


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip()) and not any(map(is_control, value))


def _is_a_path(text: str) -> bool:
    try:
        return b"\0" not in os.fsencode(text)
    except UnicodeError:
        return False
