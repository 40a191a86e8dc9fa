"""Every spelling that is read, by the kind of thing that it names."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache

from ..content.components import Component, components
from ..engine.entries import Pairs
from ..engine.pieces import MONKS
from ..engine.setup import is_invisible

# What every invisible character folds to.
INVISIBLE = "\u200b"
_LOOKALIKES = {
    **dict.fromkeys("−–—‐‑‒―➖", "-"),
    **dict.fromkeys("、;。", ","),
    **dict.fromkeys("‘’‚‛′ʼ", "'"),
    **dict.fromkeys("“”„‟«»「」『』〝〞", '"'),
    **dict.fromkeys("[【〔《〈", "("),
    **dict.fromkeys("]】〕》〉", ")"),
    "➕": "+",
}


class _Folding(dict[int, str]):
    """Maps each character to exactly one, so that positions in a folded line still hold."""

    def __missing__(self, code: int) -> str:
        plain = unicodedata.normalize("NFKC", chr(code)).lower()
        if len(plain) != 1:
            plain = chr(code)
        plain = _LOOKALIKES.get(plain) or components().simplified.get(plain, plain)
        self[code] = " " if plain.isspace() else INVISIBLE if is_invisible(plain) else plain
        return self[code]


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Drop the differences of case, width and script that a reader ignores."""
    return text.translate(_FOLDING)


def parts_of(spelling: str) -> tuple[str, ...]:
    return tuple(fold(spelling).replace(INVISIBLE, "").replace("-", " ").split())


class Vocabulary:
    """The words and keys for one kind of thing."""

    def __init__(
        self, spellings: Mapping[str, Iterable[str]], keys: Mapping[str, str] | None = None
    ) -> None:
        self.keys = keys or {}
        self.words = {
            parts: item
            for item, words in spellings.items()
            for word in (item, *words)
            if (parts := parts_of(word))
        }
        self.by_initial: dict[str, list[tuple[str, ...]]] = {}
        for parts in sorted(self.words, key=lambda parts: -len("".join(parts))):
            self.by_initial.setdefault(parts[0][0], []).append(parts)


def _vocabulary(group: Mapping[str, Component], extra: Mapping[str, Iterable[str]]) -> Vocabulary:
    return Vocabulary(
        {item: (*c.name.values(), *c.also, *extra.get(item, ())) for item, c in group.items()},
        {component.key: item for item, component in group.items() if component.key},
    )


Lexicon = Mapping[str, Vocabulary]


@cache
def lexicon(building_names: Pairs = (), building_keys: Pairs = ()) -> Lexicon:
    """The vocabularies by kind. A table's own names and keys are read only at the prompt."""
    known = components()
    buildings = _vocabulary(known.buildings, {b: [name] for b, name in building_names})
    buildings.keys = {**buildings.keys, **{key: building for building, key in building_keys}}
    monks = {monk: known.figures[monk] for monk in MONKS}
    titled = {
        monk: [
            f"{colour}{gap}{word}"
            for gap in ("", " ")  # A completion offers the first spelling that fits.
            for colour in (*component.name.values(), *component.also)
            if not colour.isascii()
            for word in known.monk_words
        ]
        for monk, component in monks.items()
    }
    return {
        "figure": _vocabulary(known.figures, titled),
        "monk": _vocabulary(monks, titled),
        "building": buildings,
        "event": _vocabulary(known.events, {}),
        "rule": _vocabulary(known.house_rules, {}),
        "keyword": Vocabulary(known.keywords),
        "field": Vocabulary(known.fields),
        "tracking": Vocabulary(known.tracking),
    }


@cache
def small_words(place: str) -> re.Pattern[str]:
    """Matches one word that may be ignored in this place, in folded text."""
    words = sorted(map(fold, components().small_words[place]), key=len, reverse=True)
    whole = (
        f"(?<![a-z]){re.escape(word)}(?![a-z])" if "a" <= word[0] <= "z" else re.escape(word)
        for word in words
    )
    return re.compile("|".join(whole))
