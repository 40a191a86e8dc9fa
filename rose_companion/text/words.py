"""One language's sentences and names."""

import datetime
import gettext
import io
import re
import string
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import Literal

from ..content.components import Component, building_keys, components
from ..content.files import LANGUAGES, ROOT
from ..engine.pieces import BUILDINGS, Tile
from ..engine.state import State
from ..record.parse.lexicon import Lexicon, lexicon
from ..storage.settings import Settings
from .short_names import short_names

_BABEL_LOCALES = {"en": "en_GB", "zh-TW": "zh_Hant_TW"}
_LATIN_START = re.compile(r"[A-Za-zÀ-ɏ]")
_LATIN_END = re.compile(r"[A-Za-zÀ-ɏ][ 0-9]*(?<! )$")


def message(text: str) -> str:
    """Marks a sentence for the catalogue where it is stored, to be said later."""
    return text


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    source = ROOT / "locales" / language.replace("-", "_") / "LC_MESSAGES" / "messages.po"
    if not source.exists():
        return gettext.GNUTranslations(io.BytesIO(source.with_suffix(".mo").read_bytes()))
    # A checkout compiles its catalogue on the spot: slower, but never stale.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with source.open("rb") as stream:
        write_mo(compiled, read_po(stream))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _fill(template: str, values: Mapping[str, object]) -> str:
    """Chinese puts a space around a Latin name or a number, but none around a Chinese name."""
    if template.isascii() or not values:
        return template.format(**values)
    filled, last = "", ""
    for literal, name, _, _ in string.Formatter().parse(template):
        if _is_han(filled[-1:]) and literal[:1] == " " and _is_han(literal[1:2]):
            literal = literal[1:]
        value = "" if name is None else str(values[name])
        if _is_han(value[:1]) and literal[-1:] == " " and _is_han(literal[-2:-1]):
            literal = literal[:-1]
        filled += _gap(last, literal) + literal
        filled += _gap(literal or last, value) + value
        last = value
    return filled


def _gap(before: str, after: str) -> str:
    """A space where a Latin word would touch a Han character."""
    touches = (_is_han(before[-1:]) and _LATIN_START.match(after)) or (
        _is_han(after[:1]) and _LATIN_END.search(before)
    )
    return " " if touches else ""


def _is_han(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff"


def _variant(variant: str) -> Component:
    return components().events.get(variant) or components().house_rules[variant]


class Words:
    def __init__(
        self,
        language: str,
        building_names: Mapping[str, str] | None = None,
        shorten: Callable[[str], str] = str,
        own_keys: Mapping[str, str] = {},
        order: Sequence[str] = (),
    ) -> None:
        """`shorten` cuts a player's name down to what a front end has room for in a sentence."""
        self._shorten = shorten
        self.language = language
        self.building_names = building_names or {}
        self._own_keys = own_keys
        # In the order of the table's own board.
        self.buildings = tuple(order) or BUILDINGS
        self._catalogue = _catalogue(language)
        # What goes between two sentences.
        self.gap = " " if language == "en" else ""

    @classmethod
    def of(cls, language: str, settings: Settings, shorten: Callable[[str], str] = str) -> "Words":
        """With the buildings as the table's own box has them."""
        keys, order = settings.building_keys, settings.building_order
        return cls(language, settings.buildings, shorten, keys, order)

    @cached_property
    def other(self) -> "Words":
        language = LANGUAGES[1 - LANGUAGES.index(self.language)]
        return Words(language, self.building_names, self._shorten, self._own_keys, self.buildings)

    @cached_property
    def with_default_keys(self) -> "Words":
        return Words(self.language, self.building_names, self._shorten, order=self.buildings)

    @cached_property
    def building_keys(self) -> dict[str, str]:
        keys = building_keys(self._own_keys)
        return {building: keys[building] for building in self.buildings}

    @cached_property
    def lexicon(self) -> Lexicon:
        return lexicon(tuple(self.building_names.items()), tuple(self._own_keys.items()))

    @property
    def locale(self) -> str:
        return _BABEL_LOCALES[self.language]

    def say(self, sentence: str, /, **values: object) -> str:
        return _fill(self._catalogue.gettext(sentence), values)

    def plural(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        return _fill(self._catalogue.ngettext(singular, plural, count), {"count": count, **values})

    def sentences(self, sentences: Iterable[str]) -> str:
        return self.gap.join(filter(None, sentences))

    def all_of(self, items: Iterable[object]) -> str:
        return self._list(items, "standard")

    def any_of(self, items: Iterable[object]) -> str:
        return self._list(items, "or")

    def series(self, items: Iterable[str]) -> str:
        """Items side by side, with no "and"."""
        return (", " if self.language == "en" else "、").join(items)

    def _list(self, items: Iterable[object], style: Literal["standard", "or"]) -> str:
        listed = [str(item) for item in items]
        if len(listed) < 2:
            return "".join(listed)
        from babel.lists import format_list  # Its locale data would slow the first frame.

        joined = format_list(listed, style, self.locale)
        return re.sub(r"(?<=[!-~])([和或])", r" \1", re.sub(r"([和或])(?=[!-~])", r"\1 ", joined))

    def date(self, day: str) -> str:
        """An ISO date with its month spelt out."""
        from babel.dates import format_date

        return format_date(datetime.date.fromisoformat(day), "long", self.locale)

    def names(self, state: State) -> dict[str, str]:
        """Each seat's name as a sentence has room for it."""
        shown = short_names(state.names.values(), self._shorten)
        return {seat: shown[name] for seat, name in state.names.items()}

    def figure(self, figure: str) -> str:
        return components().figures[figure].name[self.language]

    def short(self, figure: str) -> str:
        return components().figures[figure].short[self.language]

    def colour(self, monk: str) -> str:
        return self.figure(monk).lower()

    def tile(self, tile: Tile, gap: str = "") -> str:
        colour = tile.colour if self.language == "en" else self.short(tile.colour)
        return f"{colour}{gap}{tile.value}"

    def building(self, building: str) -> str:
        own = self.building_names.get(building)
        return own or components().buildings[building].name[self.language]

    def with_building_names(self, prose: str) -> str:
        """Prose that was written with our names for the buildings, with the table's own."""
        known, names = components().buildings, self.building_names
        own = {known[building].name[self.language].lower(): names[building] for building in names}
        if not own:
            return prose

        def rename(found: re.Match[str]) -> str:
            name = own[found[0].lower()]
            if self.language == "en":
                return name
            return _gap(prose[: found.start()], name) + name + _gap(name, prose[found.end() :])

        return re.sub(rf"(?<![a-z])({'|'.join(own)})(?![a-z])", rename, prose, flags=re.I | re.A)

    def prose(self, translated: Mapping[str, str]) -> str:
        """A text of data/, in this language."""
        return self.with_building_names(translated[self.language])

    def filled(self, translated: Mapping[str, str], /, **values: object) -> str:
        """A text of data/ with places for values. The table's own names are never taken for one."""
        parts = string.Formatter().parse(translated[self.language])
        return "".join(
            self.with_building_names(text) + (str(values[key]) if key else "")
            for text, key, *_ in parts
        )

    def title(self, variant: str) -> str:
        """Of an event or a house rule."""
        return self.prose(_variant(variant).name)

    def text(self, variant: str) -> str:
        return self.prose(_variant(variant).text)

    def spelling(self, kind: str, item: str) -> str:
        """The word for this item that the reader accepts in this language."""
        if kind == "building" and item in self.building_names:
            return self.building_names[item]
        if self.language == "en":
            return item
        match kind:
            case "figure" | "monk":
                return self.figure(item)
            case "building":
                return self.building(item)
            case "event" | "rule":
                return _variant(item).name[self.language]
        known = components()
        spellings = {"keyword": known.keywords, "tracking": known.tracking}.get(kind, known.fields)
        return next(iter(spellings[item]), item)
