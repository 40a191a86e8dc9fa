"""Finds the bundled files and reads their YAML strictly."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import yaml

LANGUAGES = ("en", "zh-TW")

_PACKAGE = Path(__file__).parent.parent
# A wheel carries data/ and locales/ inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

Translated = Mapping[str, str]


class ContentError(Exception):
    """A file in data/ is not as the code needs it. `where` names the file and the key."""

    def __init__(self, where: str, detail: str) -> None:
        super().__init__(f"{where}: {detail}")
        self.where = where


def load(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        return yaml.load((ROOT / "data" / name).read_bytes(), loader)
    except (OSError, ValueError, yaml.YAMLError) as error:  # A bad date is a ValueError.
        raise ContentError(name, str(error)) from error


def mapping(
    value: object, where: str, keys: Collection[str], optional: Collection[str] = ()
) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ContentError(where, "expected a mapping")
    if missing := [key for key in keys if key not in value]:
        raise ContentError(where, f"missing {missing}")
    if extra := [key for key in value if key not in keys and key not in optional]:
        raise ContentError(where, f"unexpected {extra}")
    return value


def named(value: object, where: str) -> dict[str, object]:
    """A mapping whose keys are names of the file's own choosing."""
    if not isinstance(value, dict):
        raise ContentError(where, "expected a mapping")
    return {text(key, where): item for key, item in value.items()}


def text(value: object, where: str) -> str:
    # YAML reads a bare no, on or 22:30 as something other than a string.
    if not isinstance(value, str) or not value.strip():
        raise ContentError(where, f"expected text, found {value!r}")
    return value


def texts(value: object, where: str) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise ContentError(where, "expected a list")
    return tuple(text(item, where) for item in value)


def translated(value: object, where: str) -> Translated:
    found = mapping(value, where, LANGUAGES)
    return {language: text(found[language], f"{where}.{language}") for language in LANGUAGES}
