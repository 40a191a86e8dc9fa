"""The table's preferences. A damaged value gives way to its default, and a copy of it is kept."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..content.components import building_keys, is_a_key
from ..content.files import LANGUAGES
from ..engine.pieces import BUILDINGS
from ..engine.setup import is_control
from ..record.parse.encodings import codec_of
from .app_folder import home, path_from_store, path_to_store
from .disk import keep_copy, read_optional_file, write_atomically
from .folders import move_rescued_to_external_list, rescued_records

SETTINGS_VERSION = 1
LONGEST_BUILDING_NAME = 20
THEMES = ("dark", "light", "contrast")
_MAX_BYTES = 1024 * 1024
# Absolute while in force, and stored relative to the app's folder when they lie inside it.
_PATH_KEYS = ("last_game", "export_folder")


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
    # People who no longer come, whom the standings and New game's suggestions leave out.
    hidden_players: Sequence[str] = ()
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
    """The settings in force, and the file that stores them."""

    def __init__(self) -> None:
        self.path = home() / "settings.json"
        self.now = Settings()
        # Why the settings in force are not all as the file has them.
        self.trouble: SettingsDamage | OSError | None = None
        self._unsaved: dict[str, Any] = {}
        if rescued := rescued_records():
            self._unsaved["last_game"] = rescued[-1]
            self.now = Settings(last_game=rescued[-1])
        self._load()

    def _load(self) -> None:
        try:
            usable, self.trouble = parse_settings(self._read_bytes())
        except OSError as error:
            self.trouble = error
            return
        usable = _with_paths_converted(usable, path_from_store)
        # A list built on the defaults must not take the place of the stored one.
        self._unsaved = {
            key: value for key, value in self._unsaved.items() if isinstance(value, str | bool)
        }
        self.now = Settings(**(usable | self._unsaved))

    def chosen(self) -> dict[str, Any]:
        """Return only the settings that somebody has set. May raise `OSError`."""
        usable, _ = parse_settings(self._read_bytes())
        return _with_paths_converted(usable, path_from_store) | self._unsaved

    def retry(self) -> bool:
        """Read the file again if it could not be read before. Return whether that succeeded."""
        if not isinstance(self.trouble, OSError):
            return False
        self._load()
        return not isinstance(self.trouble, OSError)

    def change(self, **changes: Any) -> None:
        """Put the changes in force and save them. If saving raises `OSError`, they stay in force.

        Only these keys are written: another copy of the app or a later release may own the rest.
        """
        self.now = self.now._replace(**changes)
        self._unsaved |= changes
        if isinstance(self.trouble, OSError):
            raise self.trouble
        merged = {
            "version": SETTINGS_VERSION,
            **self._read_and_set_damage_aside(),
            **_with_paths_converted(self._unsaved, path_to_store),
        }
        text = json.dumps(merged, ensure_ascii=False, indent=2)
        write_atomically(self.path, f"{text}\n".encode("utf-8", "backslashreplace"))
        self._unsaved = {}
        move_rescued_to_external_list()

    def _read_and_set_damage_aside(self) -> dict[str, Any]:
        """Return what the file holds, less any damage. A damaged file is first copied."""
        data = self._read_bytes()
        stored = _parse_json_object(data)
        usable = _usable_settings(stored)
        damage = _find_damage(stored, usable)
        if damage is None:
            return stored or {}
        copy = keep_copy(self.path.with_suffix(".damaged"), data)
        self.trouble = damage._replace(kept=copy)
        undamaged = {key: value for key, value in (stored or {}).items() if key not in damage.keys}
        return undamaged | usable

    def _read_bytes(self) -> bytes:
        """Return the file's content. A missing file counts as one with no settings."""
        data = read_optional_file(self.path, _MAX_BYTES)
        return b"{}" if data is None else data


def parse_settings(data: bytes) -> tuple[dict[str, Any], SettingsDamage | None]:
    """Return a file's usable settings, with paths as it stores them, and its damage if any."""
    stored = _parse_json_object(data)
    usable = _usable_settings(stored)
    return usable, _find_damage(stored, usable)


def _parse_json_object(data: bytes) -> dict[str, Any] | None:
    try:
        # If an editor saved it in an old encoding, only the values affected are damaged.
        stored = json.loads(data.decode(codec_of(data), "surrogateescape"))
    except (ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def _with_paths_converted(values: dict[str, Any], convert: Callable[[str], str]) -> dict[str, Any]:
    return values | {key: convert(values[key]) for key in _PATH_KEYS if values.get(key)}


def _usable_settings(stored: dict[str, Any] | None) -> dict[str, Any]:
    """Return the settings that this release knows, each cut down to its usable part."""
    if stored is None:
        return {}
    parts = {key: _usable_part(key, stored[key]) for key in Settings._fields if key in stored}
    return {key: part for key, part in parts.items() if part is not None}


def _find_damage(stored: dict[str, Any] | None, usable: dict[str, Any]) -> SettingsDamage | None:
    if stored is None:
        return SettingsDamage(keys=())  # The whole file is unusable, not just some keys.
    version = stored.get("version")
    if isinstance(version, int) and version > SETTINGS_VERSION:
        return None  # What a later release wrote is not damaged, only unknown to this one.
    known_keys = [key for key in Settings._fields if key in stored]
    damaged_keys = [key for key in known_keys if key not in usable or usable[key] != stored[key]]
    if not damaged_keys:
        return None
    return SettingsDamage(tuple(damaged_keys))


def _usable_part(key: str, value: object) -> object | None:
    """Return the value without its bad items, or None if none of it can be used."""
    match key, value:
        case "aliases", dict():
            return {old: new for old, new in value.items() if _is_text(old) and _is_text(new)}
        case "buildings", dict():
            return {
                building: name
                for building, name in value.items()
                if building in BUILDINGS and _is_a_building_name(name)
            }
        case "coached" | "lessons_done" | "quiz_missed" | "hidden_players", list():
            return [item for item in value if _is_text(item)]
    return value if _is_valid(key, value) else None


def _is_valid(key: str, value: object) -> bool:
    """Check a setting that can only be used whole."""
    match key, value:
        case "language", str():
            return value == "" or value in LANGUAGES
        case "theme", str():
            return value in THEMES
        case "last_game" | "export_folder", str():
            return _is_a_path(value)
        case "building_keys", dict():
            return _are_valid_building_keys(value)
        case "building_order", list():
            return not value or sorted(str(item) for item in value) == sorted(BUILDINGS)
        case "me", str():
            return value == "" or _is_text(value)
        case _, bool():
            return isinstance(Settings._field_defaults[key], bool)
    return False


def _are_valid_building_keys(own_keys: dict[str, Any]) -> bool:
    if not all(isinstance(key, str) for key in own_keys.values()):
        return False
    keys = building_keys(own_keys).values()
    return all(is_a_key(key) for key in keys) and len(set(keys)) == len(keys)


def _is_a_building_name(value: Any) -> bool:
    return _is_text(value) and len(value.strip()) <= LONGEST_BUILDING_NAME


def _is_text(value: object) -> bool:
    if not isinstance(value, str) or not value.strip():
        return False
    return not any(is_control(character) for character in value)


def _is_a_path(text: str) -> bool:
    try:
        return b"\0" not in os.fsencode(text)
    except UnicodeError:
        return False
