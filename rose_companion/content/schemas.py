"""The schemas that the files in data/ share, and the check of a file against its own."""

from collections.abc import Iterable, Mapping
from typing import Any

from voluptuous import All, Coerce, Invalid, Length, MultipleInvalid, Optional, Required, Schema

from . import files
from .files import LANGUAGES, ContentError, Translated


def text(value: object) -> str:
    """Accept a string that is not blank."""
    # YAML reads a bare no, on or 22:30 as something other than a string.
    if not isinstance(value, str) or not value.strip():
        raise Invalid(f"expected text, found {value!r}")
    return value


def mapping(required: Mapping[str, Any], optional: Mapping[str, Any] | None = None) -> Schema:
    """Return the schema of a mapping with these keys and no others. Each value is a schema."""
    schemas: dict[object, Any] = {Required(key): schema for key, schema in required.items()}
    for key, schema in (optional or {}).items():
        schemas[Optional(key)] = schema
    return Schema(schemas)


def list_of(item: Any, min_length: int = 0) -> All:
    """Return the schema of a list of such items. It converts the list to a tuple."""
    return All([item], Length(min=min_length), Coerce(tuple))


TEXTS = list_of(text)
# For a mapping that holds its text in each language beside other keys.
LANGUAGE_KEYS = dict.fromkeys(LANGUAGES, text)
TRANSLATED = mapping(LANGUAGE_KEYS)


def translations_in(fields: Mapping[str, Any]) -> Translated:
    """Return the texts of a mapping that has `LANGUAGE_KEYS` among its keys."""
    return {language: fields[language] for language in LANGUAGES}


def load_checked(file_name: str, schema: Schema) -> Any:
    """Load a YAML file from data/ and validate it. Raise `ContentError` if either fails."""
    return validate(files.load(file_name), schema, file_name)


def validate(value: object, schema: Schema, source: str) -> Any:
    """Return the value as the schema converts it.

    Raise `ContentError` if it does not fit. The error names `source` and the key at fault.
    """
    try:
        return schema(value)
    except MultipleInvalid as problems:
        # Voluptuous lists missing keys in no fixed order, and the message should not vary.
        first = min(problems.errors, key=lambda problem: _format_path(problem.path))
        path = _format_path(first.path)
        where = f"{source}: {path}" if path else source
        raise ContentError(where, first.msg) from None


def _format_path(path: Iterable[object]) -> str:
    """Write a path of keys and list indexes as in `time.passages[1].kind`."""
    steps = [f"[{step}]" if type(step) is int else f".{step}" for step in path]
    return "".join(steps).removeprefix(".")
