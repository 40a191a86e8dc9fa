"""Every spelling that is read, by the kind of thing that it names."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache

from ...content.components import Component, components
from ...engine.entries import Pairs
from ...engine.pieces import MONKS
from ...engine.setup import is_invisible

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
    """A table for `str.translate` that works out each character when it first meets it."""

    def __missing__(self, code: int) -> str:
        self[code] = _fold_character(chr(code))
        return self[code]


def _fold_character(character: str) -> str:
    """Return exactly one character, so that positions in a folded line still hold."""
    plain = unicodedata.normalize("NFKC", character).lower()
    if len(plain) != 1:
        plain = character
    plain = _LOOKALIKES.get(plain) or components().simplified.get(plain, plain)
    if plain.isspace():
        return " "
    if is_invisible(plain):
        return INVISIBLE
    return plain


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Drop the differences of case, width and script that a reader ignores."""
    return text.translate(_FOLDING)


def parts_of(spelling: str) -> tuple[str, ...]:
    """Fold a spelling and split it at spaces and hyphens."""
    return tuple(fold(spelling).replace(INVISIBLE, "").replace("-", " ").split())


class Vocabulary:
    """The words and keys for one kind of thing, such as buildings."""

    def __init__(
        self, spellings: Mapping[str, Iterable[str]], keys: Mapping[str, str] | None = None
    ) -> None:
        """`spellings` gives the other spellings of each id, and `keys` the id of each key."""
        self.keys = keys or {}
        # The id of each spelling, which is split by `parts_of`.
        self.words: dict[tuple[str, ...], str] = {}
        for item, other_spellings in spellings.items():
            for spelling in (item, *other_spellings):
                if parts := parts_of(spelling):
                    self.words[parts] = item
        # The spellings that begin with each character, the longest first.
        self.by_initial: dict[str, list[tuple[str, ...]]] = {}
        for parts in sorted(self.words, key=lambda parts: len("".join(parts)), reverse=True):
            initial = parts[0][0]
            self.by_initial.setdefault(initial, []).append(parts)


Lexicon = Mapping[str, Vocabulary]


@cache
def lexicon(building_names: Pairs = (), building_keys: Pairs = ()) -> Lexicon:
    """Return the vocabulary of each kind of thing.

    The arguments are a table's own names and keys for buildings. Only the prompt reads those.
    """
    known = components()
    own_names = {building: [name] for building, name in building_names}
    own_keys = {key: building for building, key in building_keys}
    buildings = _vocabulary(known.buildings, own_names)
    buildings.keys = {**buildings.keys, **own_keys}
    monks = {monk: known.figures[monk] for monk in MONKS}
    monk_titles = {monk: _chinese_titles(component) for monk, component in monks.items()}
    return {
        "figure": _vocabulary(known.figures, monk_titles),
        "monk": _vocabulary(monks, monk_titles),
        "building": buildings,
        "event": _vocabulary(known.events, {}),
        "rule": _vocabulary(known.house_rules, {}),
        "keyword": Vocabulary(known.keywords),
        "field": Vocabulary(known.fields),
        "tracking": Vocabulary(known.tracking),
    }


def _vocabulary(
    group: Mapping[str, Component], extra_spellings: Mapping[str, Iterable[str]]
) -> Vocabulary:
    spellings = {
        item: (*component.name.values(), *component.also, *extra_spellings.get(item, ()))
        for item, component in group.items()
    }
    keys = {component.key: item for item, component in group.items() if component.key}
    return Vocabulary(spellings, keys)


def _chinese_titles(monk: Component) -> list[str]:
    """Return each Chinese name of the monk's colour, followed by each word for "monk"."""
    colours = [name for name in (*monk.name.values(), *monk.also) if not name.isascii()]
    pairs = list(itertools.product(colours, components().monk_words))
    unspaced = [f"{colour}{word}" for colour, word in pairs]
    spaced = [f"{colour} {word}" for colour, word in pairs]
    return unspaced + spaced  # A completion offers the first spelling that fits.


@cache
def small_words(place: str) -> re.Pattern[str]:
    """Return a pattern for one word that may be ignored in this place, in folded text."""
    words = [fold(word) for word in components().small_words[place]]
    words.sort(key=len, reverse=True)
    return re.compile("|".join(_whole_word_pattern(word) for word in words))


def _whole_word_pattern(word: str) -> str:
    if "a" <= word[0] <= "z":
        return f"(?<![a-z]){re.escape(word)}(?![a-z])"
    return re.escape(word)
