"""The names, keys and texts of everything that the engine knows by id."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, NamedTuple

from voluptuous import All, Invalid, Schema

from ..engine.corrections import FIELDS
from ..engine.events import EVENTS_OR_NONE
from ..engine.pieces import BUILDINGS, FIGURES
from ..engine.state import Tracking
from ..engine.variants import HOUSE_RULES
from .files import Translated
from .schemas import TEXTS, TRANSLATED, load_checked, mapping, text

KEYWORDS = (
    "rose",
    "date",
    "player",
    "rule",
    "on",
    "off",
    "place",
    "tiles",
    "none",
    "unknown",
    "event",
    "take",
    "spend",
    "give",
    "again",
    "skip",
    "reveal",
    "guess",
    "identity",
    "set",
    "end day",
    "convert now",
    "track",
    "result",
    "winner",
)

# The places in a line where small words, such as "to the", may stand and are ignored.
SMALL_WORD_PLACES = (
    "before_figure",
    "before_origin",
    "before_building",
    "before_hours",
    "after_hours",
    "after_spending",
    "after_score",
    "before_value",
    "before_own_monk",
    "before_other_monk",
    "before_winners",
    "between_items",
)


class Component(NamedTuple):
    """A figure, a building, an event or a house rule. A field that its kind lacks is empty."""

    name: Translated
    # The letter that stands for it at the prompt.
    key: str = ""
    short: Mapping[str, str] = {}
    text: Mapping[str, str] = {}
    # Other spellings of its name.
    also: tuple[str, ...] = ()


class Components(NamedTuple):
    figures: Mapping[str, Component]
    buildings: Mapping[str, Component]
    # The events, and the words for a day that has none.
    events: Mapping[str, Component]
    house_rules: Mapping[str, Component]
    # These three give the other spellings of each id.
    keywords: Mapping[str, tuple[str, ...]]
    fields: Mapping[str, tuple[str, ...]]
    tracking: Mapping[str, tuple[str, ...]]
    # The words that are ignored at each of `SMALL_WORD_PLACES`.
    small_words: Mapping[str, tuple[str, ...]]
    # The Chinese words for "monk", which may follow a colour.
    monk_words: tuple[str, ...]
    # The Traditional form of each Simplified character.
    simplified: Mapping[str, str]


@cache
def components() -> Components:
    return Components(
        **load_checked("components.yaml", _pieces_schema()),
        **load_checked("events.yaml", _events_schema()),
        **load_checked("keywords.yaml", _keywords_schema()),
    )


def building_keys(own_keys: Mapping[str, str]) -> dict[str, str]:
    """Return each building's key: the table's own if it has chosen one, or else the usual."""
    return {
        building: own_keys.get(building, component.key)
        for building, component in components().buildings.items()
    }


def is_a_key(text: str) -> bool:
    return len(text) == 1 and "a" <= text <= "z"


def _pieces_schema() -> Schema:
    return mapping(
        {
            "figures": _group_schema(FIGURES, key=_key, name=TRANSLATED, short=TRANSLATED),
            "buildings": _group_schema(BUILDINGS, key=_key, name=TRANSLATED),
        }
    )


def _events_schema() -> Schema:
    return mapping(
        {
            "events": _group_schema(EVENTS_OR_NONE, key=_key, name=TRANSLATED, text=TRANSLATED),
            "house_rules": _group_schema(HOUSE_RULES, name=TRANSLATED, text=TRANSLATED),
        }
    )


def _keywords_schema() -> Schema:
    return mapping(
        {
            "keywords": _spellings_schema(KEYWORDS),
            "fields": _spellings_schema(FIELDS),
            "tracking": _spellings_schema([tracking.value for tracking in Tracking]),
            "small_words": _spellings_schema(SMALL_WORD_PLACES),
            "monk_words": TEXTS,
            "simplified": All(text, _parse_character_pairs),
        }
    )


def _group_schema(ids: Collection[str], **required_fields: Any) -> Schema:
    """Return a schema that gives a `Component` for each id, in the engine's order."""

    def build_group(fields_by_id: dict[str, dict[str, Any]]) -> dict[str, Component]:
        group = {id_: Component(**fields_by_id[id_]) for id_ in ids}
        keys = [component.key for component in group.values() if component.key]
        if len(set(keys)) < len(keys):
            raise Invalid("two entries share a key")
        return group

    component_schema = mapping(required_fields, optional={"also": TEXTS})
    return Schema(All(mapping(dict.fromkeys(ids, component_schema)), build_group))


def _spellings_schema(ids: Collection[str]) -> Schema:
    """Return a schema that gives the spellings of each id, in the order of `ids`."""

    def put_in_order(spellings: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        return {id_: spellings[id_] for id_ in ids}

    return Schema(All(mapping(dict.fromkeys(ids, TEXTS)), put_in_order))


def _key(value: object) -> str:
    key = text(value)
    if not is_a_key(key):
        raise Invalid("expected one small letter")
    return key


def _parse_character_pairs(pairs_text: str) -> dict[str, str]:
    pairs = pairs_text.split()
    if any(len(pair) != 2 for pair in pairs):
        raise Invalid("expected pairs of characters")
    return {pair[0]: pair[1] for pair in pairs}
