"""The names, keys and texts of everything that the engine knows by id."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from ..engine.corrections import FIELDS
from ..engine.events import EVENTS
from ..engine.pieces import BUILDINGS, FIGURES
from ..engine.state import Tracking
from ..engine.variants import HOUSE_RULES
from . import files
from .files import ContentError, Translated

KEYWORDS = (
    *("rose", "date", "player", "rule", "on", "off", "place", "tiles", "none", "unknown", "event"),
    *("take", "spend", "give", "again", "skip", "reveal", "guess", "identity", "set", "end day"),
    *("convert now", "track", "result"),
)


SMALL_WORDS = (
    *(
        "before_figure",
        "before_origin",
        "before_building",
        "before_hours",
        "after_hours",
        "after_spending",
    ),
    *("after_score", "before_value", "before_own_monk", "before_other_monk", "between_items"),
)


class Component(NamedTuple):
    name: Translated
    key: str
    short: Translated
    text: Translated
    also: tuple[str, ...]


class Components(NamedTuple):
    figures: Mapping[str, Component]
    buildings: Mapping[str, Component]
    events: Mapping[str, Component]
    house_rules: Mapping[str, Component]
    keywords: Mapping[str, tuple[str, ...]]
    fields: Mapping[str, tuple[str, ...]]
    tracking: Mapping[str, tuple[str, ...]]
    small_words: Mapping[str, tuple[str, ...]]
    monk_words: tuple[str, ...]
    simplified: Mapping[str, str]


@cache
def components() -> Components:
    pieces = _sections("components.yaml", "figures", "buildings")
    cards = _sections("events.yaml", "events", "house_rules")
    words = _sections(
        "keywords.yaml", "keywords", "fields", "tracking", "small_words", "monk_words", "simplified"
    )
    return Components(
        _group(*pieces["figures"], FIGURES, ("key", "name", "short")),
        _group(*pieces["buildings"], BUILDINGS, ("key", "name")),
        _group(*cards["events"], EVENTS, ("key", "name", "text")),
        _group(*cards["house_rules"], HOUSE_RULES, ("name", "text")),
        _spellings(*words["keywords"], KEYWORDS),
        _spellings(*words["fields"], FIELDS),
        _spellings(*words["tracking"], [tracking.value for tracking in Tracking]),
        _spellings(*words["small_words"], SMALL_WORDS),
        files.texts(*words["monk_words"]),
        _twins(*words["simplified"]),
    )


def building_keys(own: Mapping[str, str]) -> dict[str, str]:
    """Each building's key, with a table's own in the place of ours."""
    return {building: own.get(building, c.key) for building, c in components().buildings.items()}


def is_a_key(text: str) -> bool:
    return len(text) == 1 and "a" <= text <= "z"


def _sections(name: str, *keys: str) -> dict[str, tuple[object, str]]:
    found = files.mapping(files.load(name), name, keys)
    return {key: (found[key], f"{name}: {key}") for key in keys}


def _group(
    value: object, where: str, ids: Collection[str], required: Collection[str]
) -> dict[str, Component]:
    found = files.mapping(value, where, ids)
    group = {item: _component(found[item], f"{where}.{item}", required) for item in ids}
    keys = [component.key for component in group.values() if component.key]
    if len(set(keys)) < len(keys):
        raise ContentError(where, "two entries share a key")
    return group


def _component(value: object, where: str, required: Collection[str]) -> Component:
    found = files.mapping(value, where, required, optional=("also",))
    key = files.text(found["key"], f"{where}.key") if "key" in found else ""
    if key and not is_a_key(key):
        raise ContentError(f"{where}.key", "expected one small letter")
    name, short, text = (
        files.translated(found[part], f"{where}.{part}") if part in found else {}
        for part in ("name", "short", "text")
    )
    return Component(name, key, short, text, files.texts(found.get("also", []), f"{where}.also"))


def _spellings(value: object, where: str, ids: Collection[str]) -> dict[str, tuple[str, ...]]:
    found = files.mapping(value, where, ids)
    return {item: files.texts(found[item], f"{where}.{item}") for item in ids}


def _twins(value: object, where: str) -> dict[str, str]:
    pairs = files.text(value, where).split()
    if any(len(pair) != 2 for pair in pairs):
        raise ContentError(where, "expected pairs of characters")
    return {pair[0]: pair[1] for pair in pairs}
