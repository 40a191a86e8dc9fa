"""Offers the whole words that the last letters of a line could be the start of."""

import re
from collections.abc import Callable, Iterator

from ...record.faults import Unreadable
from ...record.parse.lexicon import fold
from ...text.words import Words
from ..parsing.parsed_line import ParsedLine
from .options import Option

# An English word, or up to four Chinese characters.
_TRAILING_WORD = re.compile(r"([a-z][a-z-]*|[^\0-\x7f]{1,4})$")


def find_completions(
    text: str, parsed: ParsedLine, words: Words, parse: Callable[[str], ParsedLine]
) -> tuple[Option, ...]:
    """Return an option for each word that would complete the text and make sense there."""
    prefixes = _prefixes_to_complete(text, parsed)
    if not prefixes:
        return ()
    options: dict[str, Option] = {}
    for word, item in _known_words(words):
        prefix = _first_prefix_of(word, prefixes)
        if prefix is None or item in options:
            continue
        completed = parse(text[: -len(prefix)] + word)
        if _makes_sense(completed, item):
            options[item] = Option(word, word, replaces=len(prefix))
    return tuple(options.values())


def _prefixes_to_complete(text: str, parsed: ParsedLine) -> list[str]:
    """Return the endings of the text that could be half a word, longest first."""
    if parsed.problem is None:
        return []
    match = _TRAILING_WORD.search(fold(text))
    if match is None:
        return []
    ending = match[0]
    if len(ending) == 1 and not isinstance(parsed.problem, Unreadable):
        return []  # It was read as a key, and the rules refused it.
    if ending.isascii():
        return [ending]
    # Chinese has no spaces, so the word may start at any of these characters.
    return [ending[start:] for start in range(len(ending))]


def _known_words(words: Words) -> Iterator[tuple[str, str]]:
    """Yield every spelling in the lexicon, with the id of the item that it names."""
    for vocabulary in words.lexicon.values():
        for parts, item in vocabulary.words.items():
            if not parts[0].isascii():
                separator = ""
            elif "-" in item:
                separator = "-"
            else:
                separator = " "
            yield separator.join(parts), item


def _first_prefix_of(word: str, prefixes: list[str]) -> str | None:
    for prefix in prefixes:
        if word.startswith(prefix) and word != prefix:
            return prefix
    return None


def _makes_sense(completed: ParsedLine, item: str) -> bool:
    # The word must be read as this item, and not skipped as filler.
    is_recognised = any(token.item == item for token in completed.tokens.values())
    return is_recognised and (completed.problem is None or completed.is_unfinished)
