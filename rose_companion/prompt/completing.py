"""The words that a line's last letters may be the start of, and the line once one is picked."""

import re
from collections.abc import Callable

from ..record.faults import Unreadable
from ..record.lexicon import fold
from ..text.words import Words
from .options import Option
from .reading import ParsedLine

_TRAILING_WORD = re.compile(r"([a-z][a-z-]*|[^\0-\x7f]{1,4})$")


def completions(
    text: str, parsed: ParsedLine, words: Words, read_as_picked: Callable[[str], ParsedLine]
) -> tuple[Option, ...]:
    found = _TRAILING_WORD.search(fold(text))
    if found is None or parsed.problem is None:
        return ()
    if len(found[0]) == 1 and not isinstance(parsed.problem, Unreadable):
        return ()
    stems = [found[0]] if found[0].isascii() else [found[0][n:] for n in range(len(found[0]))]
    options: dict[str, Option] = {}
    for vocabulary in words.lexicon.values():
        for parts, item in vocabulary.words.items():
            word = ("" if not parts[0].isascii() else "-" if "-" in item else " ").join(parts)
            stem = next((s for s in stems if word.startswith(s) and word != s), None)
            if stem and item not in options:
                tried = read_as_picked(text[: -len(stem)] + word)
                # It must be read as itself, and not passed over as small words.
                is_read = any(token.item == item for token in tried.tokens.values())
                if is_read and (tried.problem is None or tried.is_unfinished):
                    options[item] = Option(word, word, replaces=len(stem))
    return tuple(options.values())


def completed(text: str, option: Option, parsed: ParsedLine, words: Words) -> str:
    text = text[: len(text) - option.replaces]
    if not option.replaces:
        text = text.rstrip()
        keyword = option.text.partition(" ")[0]
        # "again" or "spend" may have been typed already, whole or as its key.
        if " " in option.text and parsed.question:
            if fold(text).endswith(fold(keyword)):
                text = text[: -len(keyword)].rstrip()
            elif keyword in ("spend", words.spelling("keyword", "spend")):
                text = text[:-1].rstrip()
        text += " " if text and option.text != "," else ""
    return f"{text}{option.text} "
